package dev.coffer.internal.hash;

/**
 * Moves the entries of a {@link LinkedTable} to other slots in place, and keeps their order. It
 * goes through the slots in sequence, since to follow the links would wait for memory at each step.
 *
 * <p>Except in a growth, first comes a <em>plan</em>, which moves nothing and so can be given up.
 * It lies where the {@link LinkedRing} has its backward links, which follow from the others. For
 * each slot it has the destination of any entry there, and a sign bit that says whether the slot is
 * a destination.
 *
 * <p>An {@code extent} is a multiple of 32 above the indexes in use before the move.
 */
final class LinkedRehash {
    private static final int CLAIMED = Integer.MIN_VALUE;

    /** Random keys hardly ever fill so many slots in a row. */
    private static final int LONG_RUN = 64;

    private LinkedRehash() {}

    /**
     * Rehashes over more slots under the same multiplier, in one pass. Returns whether the keys are
     * spread about as well as random ones.
     *
     * <p>Nearly all entries move up, so from the top down they meet none that is yet to move. Those
     * that end lower may have passed such a one, so the lowest slots get a second pass.
     */
    static boolean widen(LinkedTable<?> table, int extent) {
        long probes = 0;
        int highestInDoubt = -1;
        for (int base = extent - Integer.SIZE; base >= 0; base -= Integer.SIZE) {
            int used = Integer.reverse(LinkedRing.usedFrom(table.links, base));
            for (int left = used; left != 0; left &= left - 1) {
                int index = base + 31 - Integer.numberOfTrailingZeros(left);
                int home = table.homeOf(table.codeAt(index));
                int slot = reseat(table, index, home);
                probes += LinkedSlots.distance(home, slot, table.bits);
                highestInDoubt = Math.max(highestInDoubt, slot <= index ? index : -1);
            }
        }
        for (int index = 0; index <= highestInDoubt || table.inUse(index); index++) {
            if (table.inUse(index)) {
                reseat(table, index, table.homeOf(table.codeAt(index)));
            }
        }
        return probes <= probesAllowed(table.entries(), 1 << table.bits);
    }

    /**
     * Plans for the table's bits and multiplier. If it may, it gives up and returns false as soon
     * as the keys prove to be spread worse than random ones.
     */
    static boolean plan(LinkedTable<?> table, int extent, boolean mayGiveUp) {
        int[] links = table.links;
        int bits = table.bits;
        for (int slot = Math.max(extent, 1 << bits) - 1; slot >= 0; slot--) {
            links[2 * slot] = 0;
        }
        long probesLeft = mayGiveUp ? probesAllowed(table.entries(), 1 << bits) : Long.MAX_VALUE;
        for (int index = 0; index < extent; index++) {
            if (LinkedRing.inUse(links, index)) {
                int slot = table.homeOf(table.codeAt(index));
                for (; links[2 * slot] < 0; slot = LinkedSlots.after(slot, bits)) {
                    if (--probesLeft < 0) {
                        return false;
                    }
                }
                links[2 * slot] |= CLAIMED;
                links[2 * index] |= slot;
            }
        }
        return !mayGiveUp || !plansLongRun(links, 1 << bits);
    }

    /** Carries out a whole plan. */
    static void carryOut(LinkedTable<?> table, int extent) {
        int[] links = table.links;
        for (int index = 0; index < extent; index++) {
            if (LinkedRing.inUse(links, index)) {
                links[2 * index + 1] = destination(links, LinkedRing.next(links, index));
            }
        }
        table.order = table.order < 0 ? -1 : destination(links, table.order);
        moveEntries(table, extent);
        for (int index = 0; index < 1 << table.bits; index++) {
            if (LinkedRing.inUse(links, index)) {
                links[2 * LinkedRing.next(links, index)] = index;
            }
        }
    }

    /** Moves the entries of a large table to the lowest indexes, in order. It spoils the links. */
    static void pack(LinkedTable<?> table) {
        int index = table.order;
        for (int place = 0; place < table.entries(); place++) {
            table.links[2 * index] = place;
            index = LinkedRing.next(table.links, index);
        }
        moveEntries(table, table.extent());
    }

    /** Moves an entry to the first slot from its home that is free or its own, and returns that. */
    private static int reseat(LinkedTable<?> table, int index, int home) {
        int[] links = table.links;
        int slot = home;
        while (LinkedRing.inUse(links, slot)) {
            if (slot == index) {
                return slot;
            }
            slot = LinkedSlots.after(slot, table.bits);
        }
        table.swapColumns(index, slot);
        table.relink(index, slot);
        return slot;
    }

    private static void moveEntries(LinkedTable<?> table, int extent) {
        int[] links = table.links;
        for (int index = 0; index < extent; index++) {
            if (LinkedRing.inUse(links, index)) {
                settle(table, links, index);
            }
        }
    }

    /** Swaps the entry in a slot to its destination, and so any that comes in its place. */
    private static void settle(LinkedTable<?> table, int[] links, int index) {
        int next = LinkedRing.next(links, index);
        int to = destination(links, index);
        while (next >= 0 && to != index) {
            int theirNext = LinkedRing.next(links, to);
            int theirDestination = destination(links, to);
            table.swapColumns(index, to);
            LinkedRing.set(links, to, to, next);
            next = theirNext;
            to = theirDestination;
        }
        LinkedRing.set(links, index, index, next);
    }

    private static int destination(int[] links, int index) {
        return links[2 * index] & ~CLAIMED;
    }

    /** At a load of x, a random key lies x / (2 - 2x) slots from its home on average. */
    private static long probesAllowed(long size, int slots) {
        return 5 * size * size / (8 * (slots - size)) + 4 * (long) Math.sqrt((double) size) + 8;
    }

    private static boolean plansLongRun(int[] links, int slots) {
        for (int base = 0; base + LONG_RUN <= slots; base += LONG_RUN) {
            int claimed = 0;
            while (claimed < LONG_RUN && links[2 * (base + claimed)] < 0) {
                claimed++;
            }
            if (claimed == LONG_RUN) {
                return true;
            }
        }
        return false;
    }
}
