package dev.coffer.benchmarks.programs.cache;

import com.carrotsearch.hppc.LongIntHashMap;
import org.eclipse.collections.api.map.primitive.MutableLongIntMap;
import org.eclipse.collections.impl.factory.primitive.LongIntMaps;
import org.jspecify.annotations.Nullable;

/**
 * The cache for a library that has none: its map leads from an id to a slot, and the slots are
 * linked by hand in a ring, in the order of their use. Empty slots wait at the old end of the ring.
 */
abstract class LinkedRowCache implements RowCache {
    /** The slot that closes the ring. It holds no row, so it also stands for an absent id. */
    static final int HEAD = 0;

    private final long[] ids;
    private final @Nullable Row[] rows;
    private final int[] older;
    private final int[] newer;

    LinkedRowCache(int capacity) {
        ids = new long[capacity + 1];
        rows = new Row[capacity + 1];
        older = new int[capacity + 1];
        newer = new int[capacity + 1];
        for (int slot = 1; slot <= capacity; slot++) {
            linkAfter(HEAD, slot);
        }
    }

    abstract int slotOf(long id);

    abstract void putSlot(long id, int slot);

    abstract int removeSlot(long id);

    @Override
    public final @Nullable Row use(long id) {
        int slot = slotOf(id);
        if (slot == HEAD) {
            return null;
        }
        unlink(slot);
        linkAfter(older[HEAD], slot);
        return rows[slot];
    }

    @Override
    public final void add(long id, Row row) {
        int slot = newer[HEAD];
        if (rows[slot] != null) {
            removeSlot(ids[slot]);
        }
        ids[slot] = id;
        rows[slot] = row;
        putSlot(id, slot);
        unlink(slot);
        linkAfter(older[HEAD], slot);
    }

    @Override
    public final void invalidate(long id) {
        int slot = removeSlot(id);
        if (slot != HEAD) {
            rows[slot] = null;
            unlink(slot);
            linkAfter(HEAD, slot);
        }
    }

    private void unlink(int slot) {
        newer[older[slot]] = newer[slot];
        older[newer[slot]] = older[slot];
    }

    private void linkAfter(int before, int slot) {
        int after = newer[before];
        older[slot] = before;
        newer[slot] = after;
        newer[before] = slot;
        older[after] = slot;
    }

    static final class OnHppc extends LinkedRowCache {
        private final LongIntHashMap slots;

        OnHppc(int capacity) {
            super(capacity);
            slots = new LongIntHashMap(capacity, 0.5);
        }

        @Override
        int slotOf(long id) {
            return slots.get(id);
        }

        @Override
        void putSlot(long id, int slot) {
            slots.put(id, slot);
        }

        @Override
        int removeSlot(long id) {
            return slots.remove(id);
        }
    }

    static final class OnEclipse extends LinkedRowCache {
        private final MutableLongIntMap slots;

        OnEclipse(int capacity) {
            super(capacity);
            slots = LongIntMaps.mutable.withInitialCapacity(capacity);
        }

        @Override
        int slotOf(long id) {
            return slots.get(id);
        }

        @Override
        void putSlot(long id, int slot) {
            slots.put(id, slot);
        }

        @Override
        int removeSlot(long id) {
            return slots.removeKeyIfAbsent(id, HEAD);
        }
    }
}
