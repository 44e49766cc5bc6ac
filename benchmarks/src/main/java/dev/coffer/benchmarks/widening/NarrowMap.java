package dev.coffer.benchmarks.widening;

import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.LongIntMap;
import it.unimi.dsi.fastutil.longs.Long2ByteOpenHashMap;
import it.unimi.dsi.fastutil.shorts.Short2ObjectOpenHashMap;

/** One library's map with narrow keys or values. A JVM sees only one, so these calls inline. */
interface NarrowMap {
    String VALUE = "block";

    static NarrowMap empty(String library, String of) {
        return switch (library + " " + of) {
            case "Coffer short keys" -> new CofferKeys();
            case "fastutil short keys" -> new FastutilKeys();
            case "Coffer byte values" -> new CofferValues();
            case "fastutil byte values" -> new FastutilValues();
            default -> throw new IllegalArgumentException("no map of " + of + " from " + library);
        };
    }

    /** Adds a key, narrowed if the keys are, with a value that follows from it. */
    void put(long key);

    /** Returns a number for a key's value, and zero if the key is absent. */
    int get(long key);

    final class CofferKeys implements NarrowMap {
        private final IntObjectMap<String> map = new IntObjectMap<>();

        @Override
        public void put(long key) {
            map.put((short) key, VALUE);
        }

        @Override
        public int get(long key) {
            return map.getOrNull((short) key) == null ? 0 : 1;
        }
    }

    final class FastutilKeys implements NarrowMap {
        private final Short2ObjectOpenHashMap<String> map = new Short2ObjectOpenHashMap<>();

        @Override
        public void put(long key) {
            map.put((short) key, VALUE);
        }

        @Override
        public int get(long key) {
            return map.get((short) key) == null ? 0 : 1;
        }
    }

    final class CofferValues implements NarrowMap {
        private final LongIntMap map = new LongIntMap();

        @Override
        public void put(long key) {
            map.put(key, (byte) key);
        }

        @Override
        public int get(long key) {
            return (byte) map.getOrDefault(key, 0);
        }
    }

    final class FastutilValues implements NarrowMap {
        private final Long2ByteOpenHashMap map = new Long2ByteOpenHashMap();

        @Override
        public void put(long key) {
            map.put(key, (byte) key);
        }

        @Override
        public int get(long key) {
            return map.get(key);
        }
    }
}
