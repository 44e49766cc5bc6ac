package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayType;

/**
 * How full a table may get, and the sizes that follow from that. With no sizes between the steps, a
 * copy grows exactly as its source does, whatever storage it has.
 *
 * <p>A table on {@link Seats} is the faster the emptier it is. So it grows when a power-of-two
 * table at 3/4 load would, and has as many slots as fit, with their control words, in that one's
 * bytes. Its first step is one group for three keys, and its second has 32 slots. A search in so
 * small a table costs little but a mispredicted branch for each guest, and a step between would
 * make too many.
 */
public enum Load {
    /** For entries of up to 12 bytes: 48 in 56 slots, and doublings of that. */
    SEATED(Groups.SLOTS, 56, 48, 7 << 27, 49 << 24),

    /** For entries of 16 bytes, beside which a control byte is less: 96 in 120 slots, and so on. */
    SEATED_WIDE(Groups.SLOTS, 120, 96, 15 << 26, 49 << 24),

    /**
     * For {@link Buckets}, whose slots are only an {@code int} each: 8 entries in 16, and so on.
     */
    CHAINED(16, 16, 8, 1 << 30, 42 << 24);

    private static final int SECOND_STEP = 32;

    /** A table of so few slots has no use for an {@link Upkeep}. */
    final int leastSlots;

    // The step from which on each doubles the last.
    private final int regularSlots;
    private final int regularCapacity;

    // The last step whose arrays a JVM can make. It may get fuller than the others.
    private final int mostSlots;
    private final int maxCapacity;

    Load(int leastSlots, int regularSlots, int regularCapacity, int mostSlots, int maxCapacity) {
        this.leastSlots = leastSlots;
        this.regularSlots = regularSlots;
        this.regularCapacity = regularCapacity;
        this.mostSlots = mostSlots;
        this.maxCapacity = maxCapacity;
    }

    /**
     * Starts the layout of a class of table. Part 0 is the control words. The smallest table is
     * charged for an upkeep too, since it may have kept one.
     */
    public StorageLayout controlLayout(Class<?> table) {
        return StorageLayout.of(ObjectSize.of(table, Upkeep.class), maxCapacity)
                .plus(ArrayType.LONG, capacity -> controlWordsFor(slotsFor(capacity)));
    }

    /** Returns the slots of the first step that suffices. */
    public int slotsFor(int capacity) {
        if (capacity > regularCapacity) {
            int doublings =
                    Integer.SIZE - Integer.numberOfLeadingZeros((capacity - 1) / regularCapacity);
            return (int) Math.min((long) regularSlots << doublings, mostSlots);
        }
        int slots = 0;
        while (capacityOf(slots) < capacity) {
            slots =
                    slots == 0
                            ? leastSlots
                            : Math.min(Math.max(2 * slots, SECOND_STEP), regularSlots);
        }
        return slots;
    }

    /** Returns one more than the capacity of the step before. */
    int leastCapacityWith(int slots) {
        if (slots <= leastSlots) {
            return Math.min(slots, 1);
        }
        if (slots > regularSlots) {
            return capacityOf(slots / 2) + 1;
        }
        return capacityOf(slots == SECOND_STEP ? leastSlots : Integer.highestOneBit(slots - 1)) + 1;
    }

    int capacityOf(int slots) {
        if (slots < regularSlots) {
            return slots == leastSlots ? 3 : slots / 4 * 3;
        }
        return slots == mostSlots ? maxCapacity : slots / regularSlots * regularCapacity;
    }

    /** Returns how many control words describe slots. A {@link WalkGuide}'s words follow them. */
    int groupsIn(int slots) {
        return this == CHAINED ? 0 : slots / Groups.SLOTS;
    }

    int controlWordsFor(int slots) {
        return groupsIn(slots) + WalkGuide.wordsFor(slots);
    }
}
