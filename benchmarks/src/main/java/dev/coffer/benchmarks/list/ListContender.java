package dev.coffer.benchmarks.list;

import androidx.collection.MutableIntList;
import dev.coffer.benchmarks.Library;
import dev.coffer.sequence.IntList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;

/** One library's list of {@code int}. A JVM sees only one implementation, so these calls inline. */
interface ListContender {
    static ListContender empty(Library library) {
        return switch (library) {
            case COFFER -> new Coffer();
            case FASTUTIL -> new Fastutil();
            case HPPC -> new Hppc();
            case ECLIPSE -> new Eclipse();
            case AGRONA -> new Agrona();
            case ANDROIDX -> new Androidx();
            case JDK -> new Jdk();
        };
    }

    /** Adds the values below count. It loops on a local, as a caller with no wrapper would. */
    void append(int count);

    int get(int index);

    int indexOf(int value);

    void insert(int index, int value);

    int removeAt(int index);

    /** Empties the list and keeps its storage. */
    void clear();

    final class Coffer implements ListContender {
        private final IntList list = new IntList();

        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.get(index);
        }

        @Override
        public int indexOf(int value) {
            return list.indexOf(value);
        }

        @Override
        public void insert(int index, int value) {
            list.add(index, value);
        }

        @Override
        public int removeAt(int index) {
            return list.removeAt(index);
        }

        @Override
        public void clear() {
            list.clear();
        }
    }

    final class Fastutil implements ListContender {
        private final IntArrayList list = new IntArrayList();

        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.getInt(index);
        }

        @Override
        public int indexOf(int value) {
            return list.indexOf(value);
        }

        @Override
        public void insert(int index, int value) {
            list.add(index, value);
        }

        @Override
        public int removeAt(int index) {
            return list.removeInt(index);
        }

        @Override
        public void clear() {
            list.clear();
        }
    }

    final class Hppc implements ListContender {
        private final com.carrotsearch.hppc.IntArrayList list =
                new com.carrotsearch.hppc.IntArrayList();

        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.get(index);
        }

        @Override
        public int indexOf(int value) {
            return list.indexOf(value);
        }

        @Override
        public void insert(int index, int value) {
            list.insert(index, value);
        }

        @Override
        public int removeAt(int index) {
            return list.removeAt(index);
        }

        @Override
        public void clear() {
            // Its fastest way: clear() would also wipe the array.
            list.elementsCount = 0;
        }
    }

    final class Eclipse implements ListContender {
        private final org.eclipse.collections.impl.list.mutable.primitive.IntArrayList list =
                new org.eclipse.collections.impl.list.mutable.primitive.IntArrayList();

        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.get(index);
        }

        @Override
        public int indexOf(int value) {
            return list.indexOf(value);
        }

        @Override
        public void insert(int index, int value) {
            list.addAtIndex(index, value);
        }

        @Override
        public int removeAt(int index) {
            return list.removeAtIndex(index);
        }

        @Override
        public void clear() {
            list.clear();
        }
    }

    final class Agrona implements ListContender {
        private final org.agrona.collections.IntArrayList list =
                new org.agrona.collections.IntArrayList();

        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.addInt(value);
            }
        }

        @Override
        public int get(int index) {
            return list.getInt(index);
        }

        @Override
        public int indexOf(int value) {
            return list.indexOf(value);
        }

        @Override
        public void insert(int index, int value) {
            list.addInt(index, value);
        }

        @Override
        public int removeAt(int index) {
            return list.removeAt(index);
        }

        @Override
        public void clear() {
            list.clear();
        }
    }

    final class Androidx implements ListContender {
        private final MutableIntList list = new MutableIntList();

        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.get(index);
        }

        @Override
        public int indexOf(int value) {
            return list.indexOf(value);
        }

        @Override
        public void insert(int index, int value) {
            list.add(index, value);
        }

        @Override
        public int removeAt(int index) {
            return list.removeAt(index);
        }

        @Override
        public void clear() {
            list.clear();
        }
    }

    final class Jdk implements ListContender {
        private final ArrayList<Integer> list = new ArrayList<>();

        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.get(index);
        }

        @Override
        public int indexOf(int value) {
            return list.indexOf(value);
        }

        @Override
        public void insert(int index, int value) {
            list.add(index, value);
        }

        @Override
        public int removeAt(int index) {
            return list.remove(/* index */ index);
        }

        @Override
        public void clear() {
            list.clear();
        }
    }
}
