package dev.coffer.benchmarks.deque;

import androidx.collection.CircularIntArray;
import com.badlogic.gdx.utils.LongQueue;
import com.carrotsearch.hppc.IntArrayDeque;
import com.carrotsearch.hppc.procedures.IntProcedure;
import dev.coffer.benchmarks.Total;
import dev.coffer.sequence.ByteDeque;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.ShortDeque;
import it.unimi.dsi.fastutil.bytes.ByteArrayFIFOQueue;
import it.unimi.dsi.fastutil.ints.IntArrayFIFOQueue;
import it.unimi.dsi.fastutil.shorts.ShortArrayFIFOQueue;
import java.util.ArrayDeque;
import org.agrona.collections.IntArrayQueue;

/**
 * One library's deque of {@code int}. A JVM sees only one implementation, so these calls inline.
 */
interface DequeContender {
    static DequeContender empty(String library) {
        return switch (library) {
            case "Coffer" -> new Coffer();
            case "fastutil" -> new Fastutil();
            case "HPPC" -> new Hppc();
            case "Agrona" -> new Agrona();
            case "androidx" -> new Androidx();
            case "libGDX" -> new Gdx();
            case "JDK" -> new Jdk();
            default -> throw new IllegalArgumentException("no deque from " + library);
        };
    }

    /** Returns a deque of {@code short} or {@code byte}, which narrows the values that it takes. */
    static DequeContender narrow(String library, String type) {
        return switch (library + " " + type) {
            case "Coffer short" -> new CofferShorts();
            case "Coffer byte" -> new CofferBytes();
            case "fastutil short" -> new FastutilShorts();
            case "fastutil byte" -> new FastutilBytes();
            default -> throw new IllegalArgumentException("no " + type + " deque from " + library);
        };
    }

    void addLast(int value);

    int removeFirst();

    default int removeLast() {
        throw new UnsupportedOperationException("this library has only a queue");
    }

    default int get(int index) {
        throw new UnsupportedOperationException("this library's deque has no indexes");
    }

    /** Adds up the elements, by the library's fastest walk. */
    default long sum() {
        throw new UnsupportedOperationException("this library's deque cannot be walked");
    }

    final class Coffer implements DequeContender {
        private final IntDeque deque = new IntDeque();

        @Override
        public void addLast(int value) {
            deque.addLast(value);
        }

        @Override
        public int removeFirst() {
            return deque.removeFirst();
        }

        @Override
        public int removeLast() {
            return deque.removeLast();
        }

        @Override
        public int get(int index) {
            return deque.get(index);
        }

        @Override
        public long sum() {
            Total total = new Total();
            deque.forEach(value -> total.value += value);
            return total.value;
        }
    }

    final class Fastutil implements DequeContender {
        private final IntArrayFIFOQueue deque = new IntArrayFIFOQueue();

        @Override
        public void addLast(int value) {
            deque.enqueue(value);
        }

        @Override
        public int removeFirst() {
            return deque.dequeueInt();
        }

        @Override
        public int removeLast() {
            return deque.dequeueLastInt();
        }
    }

    final class CofferShorts implements DequeContender {
        private final ShortDeque deque = new ShortDeque();

        @Override
        public void addLast(int value) {
            deque.addLast((short) value);
        }

        @Override
        public int removeFirst() {
            return deque.removeFirst();
        }
    }

    final class FastutilShorts implements DequeContender {
        private final ShortArrayFIFOQueue deque = new ShortArrayFIFOQueue();

        @Override
        public void addLast(int value) {
            deque.enqueue((short) value);
        }

        @Override
        public int removeFirst() {
            return deque.dequeueShort();
        }
    }

    final class CofferBytes implements DequeContender {
        private final ByteDeque deque = new ByteDeque();

        @Override
        public void addLast(int value) {
            deque.addLast((byte) value);
        }

        @Override
        public int removeFirst() {
            return deque.removeFirst();
        }
    }

    final class FastutilBytes implements DequeContender {
        private final ByteArrayFIFOQueue deque = new ByteArrayFIFOQueue();

        @Override
        public void addLast(int value) {
            deque.enqueue((byte) value);
        }

        @Override
        public int removeFirst() {
            return deque.dequeueByte();
        }
    }

    final class Hppc implements DequeContender {
        private final IntArrayDeque deque = new IntArrayDeque();

        @Override
        public void addLast(int value) {
            deque.addLast(value);
        }

        @Override
        public int removeFirst() {
            return deque.removeFirst();
        }

        @Override
        public int removeLast() {
            return deque.removeLast();
        }

        @Override
        public long sum() {
            Total total = new Total();
            deque.forEach((IntProcedure) value -> total.value += value);
            return total.value;
        }
    }

    final class Agrona implements DequeContender {
        private final IntArrayQueue deque = new IntArrayQueue();

        @Override
        public void addLast(int value) {
            deque.addInt(value);
        }

        @Override
        public int removeFirst() {
            return deque.pollInt();
        }

        @Override
        public long sum() {
            Total total = new Total();
            deque.forEachInt(value -> total.value += value);
            return total.value;
        }
    }

    final class Androidx implements DequeContender {
        private final CircularIntArray deque = new CircularIntArray();

        @Override
        public void addLast(int value) {
            deque.addLast(value);
        }

        @Override
        public int removeFirst() {
            return deque.popFirst();
        }

        @Override
        public int removeLast() {
            return deque.popLast();
        }

        @Override
        public int get(int index) {
            return deque.get(index);
        }

        @Override
        public long sum() {
            long sum = 0;
            for (int index = 0, size = deque.size(); index < size; index++) {
                sum += deque.get(index);
            }
            return sum;
        }
    }

    /** Its only deque of primitives holds {@code long} values. */
    final class Gdx implements DequeContender {
        private final LongQueue deque = new LongQueue();

        @Override
        public void addLast(int value) {
            deque.addLast(value);
        }

        @Override
        public int removeFirst() {
            return (int) deque.removeFirst();
        }

        @Override
        public int removeLast() {
            return (int) deque.removeLast();
        }

        @Override
        public int get(int index) {
            return (int) deque.get(index);
        }

        @Override
        public long sum() {
            long sum = 0;
            for (int index = 0, size = deque.size; index < size; index++) {
                sum += deque.get(index);
            }
            return sum;
        }
    }

    final class Jdk implements DequeContender {
        private final ArrayDeque<Integer> deque = new ArrayDeque<>();

        @Override
        public void addLast(int value) {
            deque.addLast(value);
        }

        @Override
        public int removeFirst() {
            return deque.removeFirst();
        }

        @Override
        public int removeLast() {
            return deque.removeLast();
        }

        @Override
        public long sum() {
            Total total = new Total();
            deque.forEach(value -> total.value += value);
            return total.value;
        }
    }
}
