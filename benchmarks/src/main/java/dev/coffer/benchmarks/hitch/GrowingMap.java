package dev.coffer.benchmarks.hitch;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.LongLongSegmentedMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.HashMap;
import java.util.Map;

/**
 * One library's map from {@code long} to {@code long}, with its default settings and no size given.
 * A JVM sees only one implementation, so these calls inline.
 */
interface GrowingMap {
    String SEGMENTED = "Coffer, segmented";

    static GrowingMap of(String library) {
        return switch (library) {
            case SEGMENTED -> {
                // With one seed every run does the same work at each put, as the rivals' runs do.
                LongLongSegmentedMap map = new LongLongSegmentedMap();
                map.setSeed(1);
                yield new Segmented(map);
            }
            case "Coffer" -> new Flat(new LongLongMap());
            case "fastutil" -> new Fastutil(new Long2LongOpenHashMap());
            case "HPPC" -> new Hppc(new LongLongHashMap());
            case "JDK" -> new Jdk(new HashMap<>());
            default -> throw new IllegalArgumentException("no library " + library);
        };
    }

    void put(long key, long value);

    /** Returns a key's value, or 0 if it is absent. */
    long get(long key);

    record Segmented(LongLongSegmentedMap map) implements GrowingMap {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.getOrDefault(key, 0);
        }
    }

    record Flat(LongLongMap map) implements GrowingMap {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.getOrDefault(key, 0);
        }
    }

    record Fastutil(Long2LongOpenHashMap map) implements GrowingMap {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.get(key);
        }
    }

    record Hppc(LongLongHashMap map) implements GrowingMap {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.get(key);
        }
    }

    record Jdk(Map<Long, Long> map) implements GrowingMap {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            Long value = map.get(key);
            return value == null ? 0 : value;
        }
    }
}
