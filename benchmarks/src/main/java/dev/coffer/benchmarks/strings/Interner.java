package dev.coffer.benchmarks.strings;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.HashMap;

/**
 * One library's way to give dense ids to ranges of bytes. The maps keep no list from id to string,
 * so they do a little less than a pool.
 */
interface Interner {
    int intern(byte[] utf8, int from, int to);

    /** Returns the id without adding one, or -1. */
    int idOf(byte[] utf8, int from, int to);

    int size();

    /** Gives back spare storage, if the library can. */
    void trim();

    /** Returns a checksum of the ids in order. */
    default long internAll(Tokens tokens) {
        byte[] bytes = tokens.bytes;
        int[] bounds = tokens.bounds;
        long checksum = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            checksum = 31 * checksum + intern(bytes, bounds[i], bounds[i + 1]);
        }
        return checksum;
    }

    /** Returns a checksum of the ids in order. */
    default long lookUpAll(byte[] bytes, int[] bounds) {
        long checksum = 0;
        for (int i = 0; i < bounds.length; i += 2) {
            checksum = 31 * checksum + idOf(bytes, bounds[i], bounds[i + 1]);
        }
        return checksum;
    }

    static Interner of(String library) {
        return switch (library) {
            case "Coffer" -> new Pool(new StringPool());
            case "Coffer, chains" -> pool(StringPoolIndex.MOVE_TO_FRONT);
            case "Coffer, cuckoo" -> pool(StringPoolIndex.CUCKOO);
            case "JDK" -> new Jdk(new HashMap<>());
            case "fastutil" -> new Fastutil(new Object2IntOpenHashMap<>());
            default -> throw new IllegalArgumentException("no such library: " + library);
        };
    }

    private static Interner pool(StringPoolIndex index) {
        return new Pool(new StringPool(ArrayAllocator.plain(), index));
    }

    record Pool(StringPool pool) implements Interner {
        @Override
        public int intern(byte[] utf8, int from, int to) {
            return pool.intern(utf8, from, to);
        }

        @Override
        public int idOf(byte[] utf8, int from, int to) {
            return pool.idOf(utf8, from, to);
        }

        @Override
        public int size() {
            return pool.size();
        }

        @Override
        public void trim() {
            pool.trim();
        }
    }

    /** Most tokens are hits, so {@code get} comes first: it boxes nothing. */
    record Jdk(HashMap<String, Integer> ids) implements Interner {
        @Override
        public int intern(byte[] utf8, int from, int to) {
            String text = new String(utf8, from, to - from, UTF_8);
            Integer known = ids.get(text);
            if (known != null) {
                return known;
            }
            int id = ids.size();
            ids.put(text, id);
            return id;
        }

        @Override
        public int idOf(byte[] utf8, int from, int to) {
            return ids.getOrDefault(new String(utf8, from, to - from, UTF_8), -1);
        }

        @Override
        public int size() {
            return ids.size();
        }

        @Override
        public void trim() {
            // A HashMap cannot shrink, and one that has only grown has the least table it allows.
        }
    }

    record Fastutil(Object2IntOpenHashMap<String> ids) implements Interner {
        public Fastutil {
            ids.defaultReturnValue(-1);
        }

        @Override
        public int intern(byte[] utf8, int from, int to) {
            int next = ids.size();
            int known = ids.putIfAbsent(new String(utf8, from, to - from, UTF_8), next);
            return known < 0 ? next : known;
        }

        @Override
        public int idOf(byte[] utf8, int from, int to) {
            return ids.getInt(new String(utf8, from, to - from, UTF_8));
        }

        @Override
        public int size() {
            return ids.size();
        }

        @Override
        public void trim() {
            ids.trim();
        }
    }
}
