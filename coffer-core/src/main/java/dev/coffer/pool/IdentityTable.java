package dev.coffer.pool;

import java.util.Arrays;
import java.util.Objects;

/**
 * Finds the index of one of an {@link ObjectPool}'s objects. A slot of the pool's table holds one
 * more than an index, and is probed linearly from the object's identity hash. At most a third of
 * the slots are in use, so a probe ends. Nothing else depends on their order.
 */
final class IdentityTable {
    static final int SLOTS_PER_OBJECT = 3;

    private IdentityTable() {}

    /** Returns the index of one of a pool's objects, or -1. */
    static int indexOf(ObjectPool<?> pool, Object object) {
        return pool.listed == 0 ? -1 : pool.table[slotOf(pool, object)] - 1;
    }

    /** Enters the object at an index, or notes that it has been copied there from another. */
    static void enter(ObjectPool<?> pool, int index) {
        Object object = Objects.requireNonNull(pool.objects[index]);
        pool.table[slotOf(pool, object)] = index + 1;
    }

    /** Takes the object at an index out of the table, and out of the pool's array. */
    static void remove(ObjectPool<?> pool, int index) {
        int[] table = pool.table;
        int slot = slotOf(pool, Objects.requireNonNull(pool.objects[index]));
        table[slot] = 0;
        pool.objects[index] = null;
        // The probes for the rest of this run may have led through that slot.
        for (slot = slotAfter(pool, slot); table[slot] != 0; slot = slotAfter(pool, slot)) {
            int displaced = table[slot] - 1;
            table[slot] = 0;
            enter(pool, displaced);
        }
    }

    static void rebuild(ObjectPool<?> pool, int capacity) {
        pool.tableLength = SLOTS_PER_OBJECT * capacity;
        Arrays.fill(pool.table, 0, pool.tableLength, 0);
        for (int index = 0, end = Lineup.extent(pool); index < end; index++) {
            if (pool.objects[index] != null) {
                enter(pool, index);
            }
        }
    }

    /** Returns the slot of an object, or else the empty one where it belongs. */
    @SuppressWarnings("ReferenceEquality")
    private static int slotOf(ObjectPool<?> pool, Object object) {
        long hash = Integer.toUnsignedLong(System.identityHashCode(object) * 0x9e3779b9);
        int slot = (int) ((hash * pool.tableLength) >>> Integer.SIZE);
        while (pool.table[slot] != 0 && pool.objects[pool.table[slot] - 1] != object) {
            slot = slotAfter(pool, slot);
        }
        return slot;
    }

    private static int slotAfter(ObjectPool<?> pool, int slot) {
        return slot + 1 == pool.tableLength ? 0 : slot + 1;
    }
}
