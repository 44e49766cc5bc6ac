package dev.coffer.benchmarks.programs.cache;

import dev.coffer.hash.LongLruCache;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One library's LRU cache. A JVM sees only one implementation, so these calls inline. */
interface RowCache {
    static RowCache of(String library, int capacity) {
        return switch (library) {
            case "Coffer" -> new OnCoffer(LongLruCache.fixed(capacity));
            case "fastutil" -> new OnFastutil(capacity);
            case "HPPC" -> new LinkedRowCache.OnHppc(capacity);
            case "Eclipse" -> new LinkedRowCache.OnEclipse(capacity);
            case "JDK" -> new OnJdk(capacity);
            default -> throw new IllegalArgumentException("no cache on " + library);
        };
    }

    /** Returns a row and marks it as used, or returns null. */
    @Nullable Row use(long id);

    /** Adds a row that is absent. A full cache drops its least recently used row. */
    void add(long id, Row row);

    void invalidate(long id);

    record OnCoffer(LongLruCache<Row> rows) implements RowCache {
        @Override
        public @Nullable Row use(long id) {
            return rows.getOrNull(id);
        }

        @Override
        public void add(long id, Row row) {
            rows.put(id, row);
        }

        @Override
        public void invalidate(long id) {
            rows.remove(id);
        }
    }

    final class OnFastutil implements RowCache {
        private final int capacity;
        private final Long2ObjectLinkedOpenHashMap<Row> rows;

        OnFastutil(int capacity) {
            this.capacity = capacity;
            rows = new Long2ObjectLinkedOpenHashMap<>(capacity, Hash.FAST_LOAD_FACTOR);
        }

        @Override
        public @Nullable Row use(long id) {
            return rows.getAndMoveToLast(id);
        }

        @Override
        public void add(long id, Row row) {
            if (rows.size() == capacity) {
                rows.removeFirst();
            }
            rows.put(id, row);
        }

        @Override
        public void invalidate(long id) {
            rows.remove(id);
        }
    }

    final class OnJdk implements RowCache {
        private final Map<Long, Row> rows;

        OnJdk(int capacity) {
            rows =
                    new LinkedHashMap<>(2 * capacity, 0.75f, true) {
                        @Override
                        protected boolean removeEldestEntry(Map.Entry<Long, Row> eldest) {
                            return size() > capacity;
                        }
                    };
        }

        @Override
        public @Nullable Row use(long id) {
            return rows.get(id);
        }

        @Override
        public void add(long id, Row row) {
            rows.put(id, row);
        }

        @Override
        public void invalidate(long id) {
            rows.remove(id);
        }
    }
}
