package dev.coffer.hash;

import dev.coffer.memory.ArrayType;
import dev.coffer.memory.StorageLayout;

/** How full a table may get, and the sizes that follow from that. */
enum Load {
    /** The least that takes no more bytes than a table with no control words does at 3/4. */
    PRIMITIVE_KEYS(7, 128),

    /** Lower, because a slot holds only an index and a needless comparison costs more. */
    OBJECT_KEYS(6, 152);

    /** Keeps two array elements per slot within the longest array. */
    private static final int MAX_GROUPS = (1 << 27) - 1;

    private final int entriesPerGroup;
    private final int objectBytes;

    Load(int entriesPerGroup, int objectBytes) {
        this.entriesPerGroup = entriesPerGroup;
        this.objectBytes = objectBytes;
    }

    /** Starts a layout whose part 0 is the control words. */
    StorageLayout controlLayout() {
        return StorageLayout.of(objectBytes, MAX_GROUPS * entriesPerGroup)
                .plus(ArrayType.LONG, this::groupsFor);
    }

    int groupsFor(int capacity) {
        return (int) ((capacity + (entriesPerGroup - 1L)) / entriesPerGroup);
    }

    int slotsFor(int capacity) {
        return groupsFor(capacity) * Groups.SLOTS;
    }

    /**
     * Returns the first capacity that suffices among those of 1, 2, 4, 7, 14, 28... groups. From 7
     * on, primitive keys then grow just after a power-of-two table at 3/4 load would.
     */
    long grownCapacity(int needed) {
        long groups = 1;
        while (groups * entriesPerGroup < needed) {
            groups = groups == 4 ? 7 : groups * 2;
        }
        return groups * entriesPerGroup;
    }
}
