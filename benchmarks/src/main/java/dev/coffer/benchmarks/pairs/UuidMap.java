package dev.coffer.benchmarks.pairs;

import dev.coffer.hash.LongPairIntMap;
import dev.coffer.hash.LongPairObjectMap;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.UUID;

/** One library's map from UUIDs. Each has loops of its own, so that none calls through this. */
abstract class UuidMap {
    private static final Integer[] OBJECTS = {1, 2, 3, 4};
    private static final Integer ABSENT = 0;

    static UuidMap of(String library, String values) {
        return sized(library, values, 0);
    }

    /** A capacity of zero stands for the library's default. */
    static UuidMap sized(String library, String values, int capacity) {
        return switch (library + " " + values) {
            case "Coffer int" -> new CofferInts(capacity);
            case "Coffer Object" -> new CofferObjects(capacity);
            case "fastutil int" -> new FastutilInts(capacity);
            case "fastutil Object" -> new FastutilObjects(capacity);
            default -> throw new IllegalArgumentException(library + " " + values);
        };
    }

    /** Gives each key a value above zero that follows from its place. */
    abstract void putAll(UUID[] keys);

    /** Adds up the values of those keys that are present. */
    abstract long sumOf(UUID[] keys);

    /** Removes keys that are present, and adds up their values. */
    abstract long removeAll(UUID[] keys);

    abstract int size();

    abstract void clear();

    private static final class CofferInts extends UuidMap {
        private final LongPairIntMap map;

        CofferInts(int capacity) {
            map = new LongPairIntMap();
            map.ensureCapacity(capacity);
        }

        @Override
        void putAll(UUID[] keys) {
            for (int i = 0; i < keys.length; i++) {
                map.put(keys[i], i + 1);
            }
        }

        @Override
        long sumOf(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                sum += map.getOrDefault(key, 0);
            }
            return sum;
        }

        @Override
        long removeAll(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                sum += map.removeOrDefault(key, 0);
            }
            return sum;
        }

        @Override
        int size() {
            return map.size();
        }

        @Override
        void clear() {
            map.clear();
        }
    }

    private static final class FastutilInts extends UuidMap {
        private final Object2IntOpenHashMap<UUID> map;

        FastutilInts(int capacity) {
            map =
                    capacity == 0
                            ? new Object2IntOpenHashMap<>()
                            : new Object2IntOpenHashMap<>(capacity);
        }

        @Override
        void putAll(UUID[] keys) {
            for (int i = 0; i < keys.length; i++) {
                map.put(keys[i], i + 1);
            }
        }

        @Override
        long sumOf(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                sum += map.getInt(key);
            }
            return sum;
        }

        @Override
        long removeAll(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                sum += map.removeInt(key);
            }
            return sum;
        }

        @Override
        int size() {
            return map.size();
        }

        @Override
        void clear() {
            map.clear();
        }
    }

    private static final class CofferObjects extends UuidMap {
        private final LongPairObjectMap<Integer> map;

        CofferObjects(int capacity) {
            map = new LongPairObjectMap<>();
            map.ensureCapacity(capacity);
        }

        @Override
        void putAll(UUID[] keys) {
            for (int i = 0; i < keys.length; i++) {
                map.put(keys[i], OBJECTS[i & 3]);
            }
        }

        @Override
        long sumOf(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                sum += map.getOrDefault(key, ABSENT);
            }
            return sum;
        }

        @Override
        long removeAll(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                sum += map.removeOrDefault(key, ABSENT);
            }
            return sum;
        }

        @Override
        int size() {
            return map.size();
        }

        @Override
        void clear() {
            map.clear();
        }
    }

    private static final class FastutilObjects extends UuidMap {
        private final Object2ObjectOpenHashMap<UUID, Integer> map;

        FastutilObjects(int capacity) {
            map =
                    capacity == 0
                            ? new Object2ObjectOpenHashMap<>()
                            : new Object2ObjectOpenHashMap<>(capacity);
        }

        @Override
        void putAll(UUID[] keys) {
            for (int i = 0; i < keys.length; i++) {
                map.put(keys[i], OBJECTS[i & 3]);
            }
        }

        @Override
        long sumOf(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                sum += map.getOrDefault(key, ABSENT);
            }
            return sum;
        }

        @Override
        long removeAll(UUID[] keys) {
            long sum = 0;
            for (UUID key : keys) {
                Integer old = map.remove(key);
                sum += old == null ? 0 : old;
            }
            return sum;
        }

        @Override
        int size() {
            return map.size();
        }

        @Override
        void clear() {
            map.clear();
        }
    }
}
