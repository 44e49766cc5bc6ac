package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayType;

/** How full a table may get, and the sizes that follow from that. */
public enum Load {
    /** The least that takes no more bytes than a table with no control words does at 3/4. */
    PRIMITIVE_KEYS(7),

    /** Lower, because a slot holds only an index and a needless comparison costs more. */
    OBJECT_KEYS(6);

    /** The last step that keeps two array elements per slot within the longest array. */
    private static final int MAX_GROUPS = 7 << 24;

    private final int entriesPerGroup;

    Load(int entriesPerGroup) {
        this.entriesPerGroup = entriesPerGroup;
    }

    /**
     * Starts the layout of a class of table. Part 0 is the control words. The smallest table is
     * charged for an upkeep too, since it may have kept one.
     */
    public StorageLayout controlLayout(Class<?> table) {
        return StorageLayout.of(ObjectSize.of(table, Upkeep.class), MAX_GROUPS * entriesPerGroup)
                .plus(ArrayType.LONG, capacity -> WalkGuide.wordsFor(groupsFor(capacity)));
    }

    /**
     * Returns the first of 0, 1, 2, 4, 7, 14, 28... groups that suffices. With no other sizes, a
     * copy grows exactly as its source does, whatever storage it has. From 7 on, primitive keys
     * grow just after a power-of-two table at 3/4 load would.
     */
    int groupsFor(int capacity) {
        int groups = Math.min(capacity, 1);
        while (groups < MAX_GROUPS && capacityOf(groups) < capacity) {
            groups = groups == 4 ? 7 : groups * 2;
        }
        return groups;
    }

    /** Returns one more than the capacity of the step before. */
    int leastCapacityWith(int groups) {
        return Math.min(groups, 1) + capacityOf(groups == 7 ? 4 : groups / 2);
    }

    int capacityOf(int groups) {
        return groups * entriesPerGroup;
    }

    public int slotsFor(int capacity) {
        return groupsFor(capacity) * Groups.SLOTS;
    }
}
