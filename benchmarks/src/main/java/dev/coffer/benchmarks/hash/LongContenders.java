package dev.coffer.benchmarks.hash;

import androidx.collection.MutableLongLongMap;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.procedures.LongLongProcedure;
import dev.coffer.Cursor;
import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Total;
import dev.coffer.hash.LongLongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.HashMap;
import org.agrona.collections.Long2LongHashMap;

/** Each library's map from {@code long} to {@code long}, with its default settings. */
final class LongContenders {
    private LongContenders() {}

    static Contender<long[]> empty(Library library) {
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

    static class Coffer implements Contender<long[]> {
        final LongLongMap map = new LongLongMap();

        @Override
        public void put(long[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.getOrDefault(keys[index], 0);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public long walk() {
            long sum = 0;
            for (long c = map.first(); c != Cursor.END; c = map.next(c)) {
                sum += map.keyAt(c) + map.valueAt(c);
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
        public long getAll(long[] keys, int from, int to) {
            long sum = 0;
            for (int start = from; start < to; start += cursors.length) {
                int count = Math.min(cursors.length, to - start);
                map.findAll(keys, start, start + count, cursors, 0);
                for (int at = 0; at < count; at++) {
                    if (cursors[at] != Cursor.END) {
                        sum += map.valueAt(cursors[at]);
                    }
                }
            }
            return sum;
        }
    }

    private static final class Fastutil implements Contender<long[]> {
        private final Long2LongOpenHashMap map = new Long2LongOpenHashMap();

        @Override
        public void put(long[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.long2LongEntrySet()
                    .fastForEach(entry -> total.value += entry.getLongKey() + entry.getLongValue());
            return total.value;
        }

        @Override
        public long walk() {
            long sum = 0;
            for (var entries = map.long2LongEntrySet().fastIterator(); entries.hasNext(); ) {
                var entry = entries.next();
                sum += entry.getLongKey() + entry.getLongValue();
            }
            return sum;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Hppc implements Contender<long[]> {
        private final LongLongHashMap map = new LongLongHashMap();

        @Override
        public void put(long[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((LongLongProcedure) (key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Eclipse implements Contender<long[]> {
        private final org.eclipse.collections.impl.map.mutable.primitive.LongLongHashMap map =
                new org.eclipse.collections.impl.map.mutable.primitive.LongLongHashMap();

        @Override
        public void put(long[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.removeKey(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEachKeyValue((key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Agrona implements Contender<long[]> {
        private final Long2LongHashMap map = new Long2LongHashMap(0);

        @Override
        public void put(long[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEachLong((key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Androidx implements Contender<long[]> {
        private final MutableLongLongMap map = new MutableLongLongMap();

        @Override
        public void put(long[] keys, int index) {
            map.set(keys[index], index + 1);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.getOrDefault(keys[index], 0);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();

            long[] keys = map.keys;
            long[] values = map.values;
            ScatterScan.forEachSlot(map.metadata, slot -> total.value += keys[slot] + values[slot]);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Jdk implements Contender<long[]> {
        private final HashMap<Long, Long> map = new HashMap<>();

        @Override
        public void put(long[] keys, int index) {
            map.put(keys[index], index + 1L);
        }

        @Override
        public long get(long[] keys, int index) {
            return map.getOrDefault(keys[index], 0L);
        }

        @Override
        public void remove(long[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }
}
