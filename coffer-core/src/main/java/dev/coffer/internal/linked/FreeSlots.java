package dev.coffer.internal.linked;

import static dev.coffer.internal.linked.NodePool.NONE;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.SlotLedger;

/** Keeps a pool's chain of free slots. The pool itself takes the first, if that is fit for use. */
final class FreeSlots {
    private FreeSlots() {}

    static void add(NodePool<?> pool, int slot) {
        pool.setMark(slot, Marks.FREE);
        pool.forget(slot);
        pool.setNext(slot, pool.firstFree);
        pool.firstFree = slot;
    }

    /** Does the rare part of {@link NodePool#allocate}. */
    static int find(NodePool<?> pool) {
        int slot = pop(pool);
        if (slot == NONE) {
            if (pool.isEmpty() && pool.ledger.replaceRetired()) {
                forgetDropped(pool);
            }
            slot = pool.ledger.newSlot();
            pool.used = slot + 1;
        }
        return slot;
    }

    /** Several readers may ask for this at once. */
    static void sweepOnce(NodePool<?> pool) {
        synchronized (pool) {
            if (pool.swept) {
                return;
            }
            int slot = pool.firstFree;
            for (int left = pool.unswept; left > 0; left--, slot = pool.next[slot]) {
                Guards.require(pool, slot != NONE, "an Unchecked removal was given a wrong count");
                pool.setMark(slot, Marks.FREE);
                pool.forget(slot);
            }
            pool.swept = true;
        }
    }

    /** Takes the slots that the ledger has dropped, none of them live, off the chain. */
    static void forgetDropped(NodePool<?> pool) {
        pool.readLedger();
        // A shrink has swept, and a renumbering leaves no slot.
        pool.forgetUnswept();
        pool.reach = Math.min(pool.reach, pool.used);
        int kept = NONE;
        int slot = pool.firstFree;
        pool.firstFree = NONE;
        // Bounded, since a wrong Unchecked removal can close the chain into a loop.
        for (int left = pool.capacity(); slot != NONE && left > 0; left--, slot = pool.next[slot]) {
            if (slot < pool.used) {
                if (kept == NONE) {
                    pool.firstFree = slot;
                } else {
                    pool.setNext(kept, slot);
                }
                kept = slot;
            }
        }
        if (kept != NONE) {
            pool.setNext(kept, NONE);
        }
    }

    private static int pop(NodePool<?> pool) {
        while (pool.firstFree != NONE) {
            int slot = pool.firstFree;
            pool.firstFree = pool.next[slot];
            if (pool.unswept > 0) {
                pool.forget(slot);
                if (--pool.unswept == 0 || pool.swept) {
                    pool.forgetUnswept();
                }
            }
            if (!SlotLedger.isSpent(pool.states, slot)) {
                return slot;
            }
            pool.ledger.retire(slot);
        }
        return NONE;
    }
}
