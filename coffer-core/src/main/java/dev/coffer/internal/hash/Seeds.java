package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;

/** Picks the multiplier of a {@link HashTable}'s hash, anew whenever inserts probe too far. */
final class Seeds {
    static final long FIRST_MULTIPLIER = 0x9e3779b97f4a7c15L;

    private static final int MAX_PATIENCE = 2048;

    /** No seed parts keys whose hash codes are equal, so the search for one must end. */
    private static final int MAX_TRIES = 4;

    private Seeds() {}

    /** Does {@link HashTable#setSeed}. */
    static void set(HashTable<?> table, long seed) {
        Upkeep upkeep = table.upkeep;
        if (!upkeep.isShared()) {
            upkeep.firstMultiplier = scramble(seed);
        }
        // One multiplier in a hundred crowds keys that differ only in their high bits. Inserts
        // would notice that, but a table that is only read from now on has none.
        long candidate = seed;
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            long passedBefore = upkeep.groupsPassed;
            table.useMultiplier(scramble(candidate));
            if (upkeep.groupsPassed - passedBefore <= table.size() / 2 + Groups.SLOTS) {
                return;
            }
            candidate = table.multiplier;
        }
    }

    /** Returns the multiplier that a release goes back to. A table of one group never reseeds. */
    static long firstMultiplier(HashTable<?> table) {
        return table.upkeep.isShared() ? table.multiplier : table.upkeep.firstMultiplier;
    }

    static boolean isReseedDue(HashTable<?> table) {
        long patience = Math.min((long) table.groups * Groups.SLOTS, MAX_PATIENCE);
        return table.strain > patience << table.upkeep.backoff;
    }

    static void reseed(HashTable<?> table) {
        table.upkeep.noteReseed(!table.partEqualCodes());
        table.useMultiplier(scramble(table.multiplier));
    }

    /** Turns any seed, however plain, into an odd multiplier with well-mixed bits. */
    private static long scramble(long seed) {
        long bits = seed + FIRST_MULTIPLIER;
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ bits >>> 29) * FIRST_MULTIPLIER + round;
        }
        return (bits ^ bits >>> 32) | 1;
    }
}
