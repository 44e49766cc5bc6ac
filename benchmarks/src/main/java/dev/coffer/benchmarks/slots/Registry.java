package dev.coffer.benchmarks.slots;

import dev.coffer.pool.SlotMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;

/** Objects under ids that are never given out twice. A JVM loads one of these, so calls inline. */
interface Registry {
    long insert(Object value);

    Object get(long id);

    Object remove(long id);

    int size();

    static Registry withRoomFor(String library, int size) {
        return switch (library) {
            case "Coffer" -> new Coffer(size);
            case "fastutil" -> new Fastutil(size);
            default -> throw new IllegalArgumentException(library);
        };
    }

    final class Coffer implements Registry {
        private final SlotMap<Object> map = new SlotMap<>();

        Coffer(int size) {
            map.ensureCapacity(size);
        }

        @Override
        public long insert(Object value) {
            return map.add(value);
        }

        @Override
        public Object get(long id) {
            return map.get(id);
        }

        @Override
        public Object remove(long id) {
            return map.remove(id);
        }

        @Override
        public int size() {
            return map.size();
        }
    }

    /** A map that is made for a size never shrinks below it, so removals cause no rehash. */
    final class Fastutil implements Registry {
        private final Long2ObjectOpenHashMap<Object> map;
        private long lastId;

        Fastutil(int size) {
            map = new Long2ObjectOpenHashMap<>(size);
        }

        @Override
        public long insert(Object value) {
            map.put(++lastId, value);
            return lastId;
        }

        @Override
        public Object get(long id) {
            return map.get(id);
        }

        @Override
        public Object remove(long id) {
            return map.remove(id);
        }

        @Override
        public int size() {
            return map.size();
        }
    }
}
