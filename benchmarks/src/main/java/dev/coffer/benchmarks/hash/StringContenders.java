package dev.coffer.benchmarks.hash;

import androidx.collection.MutableScatterMap;
import com.carrotsearch.hppc.ObjectObjectHashMap;
import com.carrotsearch.hppc.procedures.ObjectObjectProcedure;
import dev.coffer.Cursor;
import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Total;
import dev.coffer.hash.ObjectObjectMap;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.HashMap;
import org.agrona.collections.Object2ObjectHashMap;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;

/** Each library's map from {@code String} to an object, with its default settings. */
final class StringContenders {
    private StringContenders() {}

    static Contender<String[]> empty(Library library) {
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

    private static int digest(String key, String value) {
        return key.length() + value.length();
    }

    static class Coffer implements Contender<String[]> {
        final ObjectObjectMap<String, String> map = new ObjectObjectMap<>();

        @Override
        public void put(String[] keys, int index) {
            map.put(keys[index], keys[index]);
        }

        @Override
        public long get(String[] keys, int index) {
            return map.get(keys[index]) == null ? 0 : 1;
        }

        @Override
        public void remove(String[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((key, value) -> total.value += digest(key, value));
            return total.value;
        }

        @Override
        public long walk() {
            long sum = 0;
            for (long c = map.first(); c != Cursor.END; c = map.next(c)) {
                sum += digest(map.keyAt(c), map.valueAt(c));
            }
            return sum;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    static final class Batched extends Coffer {
        private final long[] cursors = new long[128];

        @Override
        public long getAll(String[] keys, int from, int to) {
            long sum = 0;
            for (int start = from; start < to; start += cursors.length) {
                int count = Math.min(cursors.length, to - start);
                map.findAll(keys, start, start + count, cursors, 0);
                for (int at = 0; at < count; at++) {
                    if (cursors[at] != Cursor.END) {
                        sum += map.valueAt(cursors[at]) == null ? 0 : 1;
                    }
                }
            }
            return sum;
        }
    }

    private static final class Fastutil implements Contender<String[]> {
        private final Object2ObjectOpenHashMap<String, String> map =
                new Object2ObjectOpenHashMap<>();

        @Override
        public void put(String[] keys, int index) {
            map.put(keys[index], keys[index]);
        }

        @Override
        public long get(String[] keys, int index) {
            return map.get(keys[index]) == null ? 0 : 1;
        }

        @Override
        public void remove(String[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.object2ObjectEntrySet()
                    .fastForEach(entry -> total.value += digest(entry.getKey(), entry.getValue()));
            return total.value;
        }

        @Override
        public long walk() {
            long sum = 0;
            for (var entries = map.object2ObjectEntrySet().fastIterator(); entries.hasNext(); ) {
                var entry = entries.next();
                sum += digest(entry.getKey(), entry.getValue());
            }
            return sum;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Hppc implements Contender<String[]> {
        private final ObjectObjectHashMap<String, String> map = new ObjectObjectHashMap<>();

        @Override
        public void put(String[] keys, int index) {
            map.put(keys[index], keys[index]);
        }

        @Override
        public long get(String[] keys, int index) {
            return map.get(keys[index]) == null ? 0 : 1;
        }

        @Override
        public void remove(String[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach(
                    (ObjectObjectProcedure<String, String>)
                            (key, value) -> total.value += digest(key, value));
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Eclipse implements Contender<String[]> {
        private final UnifiedMap<String, String> map = new UnifiedMap<>();

        @Override
        public void put(String[] keys, int index) {
            map.put(keys[index], keys[index]);
        }

        @Override
        public long get(String[] keys, int index) {
            return map.get(keys[index]) == null ? 0 : 1;
        }

        @Override
        public void remove(String[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEachKeyValue((key, value) -> total.value += digest(key, value));
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Agrona implements Contender<String[]> {
        private final Object2ObjectHashMap<String, String> map = new Object2ObjectHashMap<>();

        @Override
        public void put(String[] keys, int index) {
            map.put(keys[index], keys[index]);
        }

        @Override
        public long get(String[] keys, int index) {
            return map.get(keys[index]) == null ? 0 : 1;
        }

        @Override
        public void remove(String[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((key, value) -> total.value += digest(key, value));
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Androidx implements Contender<String[]> {
        private final MutableScatterMap<String, String> map = new MutableScatterMap<>();

        @Override
        public void put(String[] keys, int index) {
            map.set(keys[index], keys[index]);
        }

        @Override
        public long get(String[] keys, int index) {
            return map.get(keys[index]) == null ? 0 : 1;
        }

        @Override
        public void remove(String[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();

            Object[] keys = map.keys;
            Object[] values = map.values;
            ScatterScan.forEachSlot(
                    map.metadata,
                    slot -> total.value += digest((String) keys[slot], (String) values[slot]));
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Jdk implements Contender<String[]> {
        private final HashMap<String, String> map = new HashMap<>();

        @Override
        public void put(String[] keys, int index) {
            map.put(keys[index], keys[index]);
        }

        @Override
        public long get(String[] keys, int index) {
            return map.get(keys[index]) == null ? 0 : 1;
        }

        @Override
        public void remove(String[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((key, value) -> total.value += digest(key, value));
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }
}
