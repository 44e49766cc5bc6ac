package dev.coffer.benchmarks.hash;

import androidx.collection.MutableIntIntMap;
import com.carrotsearch.hppc.IntIntHashMap;
import com.carrotsearch.hppc.procedures.IntIntProcedure;
import dev.coffer.Cursor;
import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Total;
import dev.coffer.hash.IntIntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.HashMap;
import org.agrona.collections.Int2IntHashMap;

/** Each library's map from {@code int} to {@code int}, with its default settings. */
final class IntContenders {
    private IntContenders() {}

    static Contender<int[]> empty(Library library) {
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

    private static final class Coffer implements Contender<int[]> {
        private final IntIntMap map = new IntIntMap();

        @Override
        public void put(int[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(int[] keys, int index) {
            return map.getOrDefault(keys[index], 0);
        }

        @Override
        public void remove(int[] keys, int index) {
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

    private static final class Fastutil implements Contender<int[]> {
        private final Int2IntOpenHashMap map = new Int2IntOpenHashMap();

        @Override
        public void put(int[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(int[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(int[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.int2IntEntrySet()
                    .fastForEach(entry -> total.value += entry.getIntKey() + entry.getIntValue());
            return total.value;
        }

        @Override
        public long walk() {
            long sum = 0;
            for (var entries = map.int2IntEntrySet().fastIterator(); entries.hasNext(); ) {
                var entry = entries.next();
                sum += entry.getIntKey() + entry.getIntValue();
            }
            return sum;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Hppc implements Contender<int[]> {
        private final IntIntHashMap map = new IntIntHashMap();

        @Override
        public void put(int[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(int[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(int[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEach((IntIntProcedure) (key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Eclipse implements Contender<int[]> {
        private final org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap map =
                new org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap();

        @Override
        public void put(int[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(int[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(int[] keys, int index) {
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

    private static final class Agrona implements Contender<int[]> {
        private final Int2IntHashMap map = new Int2IntHashMap(0);

        @Override
        public void put(int[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(int[] keys, int index) {
            return map.get(keys[index]);
        }

        @Override
        public void remove(int[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();
            map.forEachInt((key, value) -> total.value += key + value);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Androidx implements Contender<int[]> {
        private final MutableIntIntMap map = new MutableIntIntMap();

        @Override
        public void put(int[] keys, int index) {
            map.set(keys[index], index + 1);
        }

        @Override
        public long get(int[] keys, int index) {
            return map.getOrDefault(keys[index], 0);
        }

        @Override
        public void remove(int[] keys, int index) {
            map.remove(keys[index]);
        }

        @Override
        public long scan() {
            Total total = new Total();

            int[] keys = map.keys;
            int[] values = map.values;
            ScatterScan.forEachSlot(map.metadata, slot -> total.value += keys[slot] + values[slot]);
            return total.value;
        }

        @Override
        public Object map() {
            return map;
        }
    }

    private static final class Jdk implements Contender<int[]> {
        private final HashMap<Integer, Integer> map = new HashMap<>();

        @Override
        public void put(int[] keys, int index) {
            map.put(keys[index], index + 1);
        }

        @Override
        public long get(int[] keys, int index) {
            return map.getOrDefault(keys[index], 0);
        }

        @Override
        public void remove(int[] keys, int index) {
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
