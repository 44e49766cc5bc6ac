package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import dev.coffer.memory.BudgetExceededException;

/**
 * What an allocator does when a block fits nowhere in hand: it takes more, tidies, and asks its
 * budget's handler, for as long as any of that helps.
 */
final class Shortage {
    private Shortage() {}

    /** Returns the slot of a block that has been placed, or throws the refusal. */
    static int makeRoomAndPlace(
            RecordedAllocator allocator,
            long size,
            long alignment,
            long alignmentOffset,
            Lifetime lifetime) {
        // The blocks when the handler last ran. They must fall, so the loop ends.
        int blocksWhenAsked = Integer.MAX_VALUE;
        boolean tidied = false;
        while (true) {
            int blocks = allocator.blockCount;
            BudgetExceededException refusal = null;
            try {
                int slot = expandAndPlace(allocator, size, alignment, alignmentOffset, lifetime);
                if (slot != NONE) {
                    return slot;
                }
            } catch (BudgetExceededException refused) {
                refusal = refused;
            }
            allocator.checkOpen();
            // A refusal has run the handler, and what that freed may have come back here, not to
            // the budget.
            int slot =
                    refusal == null
                            ? NONE
                            : allocator.place(size, alignment, alignmentOffset, lifetime);
            if (slot != NONE) {
                return slot;
            }
            if (!tidied && allocator.tidy(size)) {
                tidied = true;
                continue;
            }
            if (blocks >= blocksWhenAsked || (refusal != null && allocator.blockCount >= blocks)) {
                throw refusal != null ? refusal : allocator.full(size, allocator.advice());
            }
            blocksWhenAsked = blocks;
            tidied = false;
            if (refusal == null) {
                allocator.budget().askForRoom(size);
            }
        }
    }

    private static int expandAndPlace(
            RecordedAllocator allocator,
            long size,
            long alignment,
            long alignmentOffset,
            Lifetime lifetime) {
        int slot;
        do {
            allocator.checkOpen();
            allocator.ensureRecords();
            slot = allocator.place(size, alignment, alignmentOffset, lifetime);
        } while (slot == NONE && allocator.expand(size, alignment, alignmentOffset, lifetime));
        return slot;
    }
}
