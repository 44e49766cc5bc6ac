package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;

/**
 * Picks the multiplier of a {@link HashTable}'s hash: at each resize, and whenever keys collide too
 * often. A table of primitive keys takes a {@link PlainHash} if its keys suit one, unless the
 * caller has given it a seed. Strangers could otherwise work out its layout.
 */
final class Seeds {
    /**
     * The first mixing multiplier. As a table's first multiplier, it says that there is no seed.
     */
    static final long UNSEEDED = 0x9e3779b97f4a7c15L;

    private static final int MAX_PATIENCE = 2048;

    /** No seed parts keys whose hash codes are equal, so the search for one must end. */
    private static final int MAX_TRIES = 4;

    /** So many guests are no reason to rehash a table of any size. */
    private static final int FEW_GUESTS = 16;

    private Seeds() {}

    /** Does {@link HashTable#setSeed}. */
    static void set(HashTable<?> table, long seed) {
        Guards.beforeRewrite(table);
        long multiplier = scramble(seed);
        if (!table.upkeep.isShared()) {
            table.upkeep.firstMultiplier = multiplier;
        }
        spread(table, table.slots, multiplier);
    }

    /** Rehashes a table over another number of slots. */
    static void resize(HashTable<?> table, int slots) {
        if (slots == 0) {
            table.rehash(slots, table.multiplier);
            return;
        }
        long plain = mayBePlain(table) ? plainFor(table, slots) : PlainHash.NONE;
        spread(table, slots, plain != PlainHash.NONE ? plain : mixing(table.multiplier));
    }

    /** Rehashes a table whose keys collide. */
    static void reseed(HashTable<?> table) {
        Guards.beforeRewrite(table);
        table.upkeep.backOff(!table.partEqualCodes());
        // Keys of two strides could take turns to spoil each other's plain hash for ever.
        boolean mayTryStride = mayBePlain(table) && table.upkeep.backoff == 1;
        long plain =
                mayTryStride
                        ? PlainHash.forKeysOf(table, table.slots, table.slots)
                        : PlainHash.NONE;
        spread(table, table.slots, plain != PlainHash.NONE ? plain : replacement(table));
    }

    /** Returns the multiplier that a release goes back to. */
    static long firstMultiplier(HashTable<?> table) {
        return table.upkeep.isShared() ? mixing(table.multiplier) : table.upkeep.firstMultiplier;
    }

    /** Returns whether a table with no upkeep of its own would lose this one's seed in a copy. */
    static boolean needsUpkeep(HashTable<?> table) {
        return firstMultiplier(table) != mixing(table.multiplier);
    }

    /** Counts the probes of a write beyond those that random keys need, which may be negative. */
    static void addStrain(HashTable<?> table, long excess) {
        Upkeep upkeep = table.upkeep;
        upkeep.strain = (int) Math.min(Math.max(upkeep.strain + excess, 0), Integer.MAX_VALUE);
        if (isReseedDue(table)) {
            Guards.dropThreshold(table);
        }
    }

    /** Ends an insert that may have made a guest. */
    static void watchGuests(HashTable<?> table) {
        if (table.guests > FEW_GUESTS) {
            int excess = table.guests - guestsAllowed(table, table.entries());
            // The first test spares nearly every insert a read of the upkeep.
            if (excess > 0 && excess > FEW_GUESTS << table.upkeep.backoff) {
                addStrain(table, Integer.MAX_VALUE);
            }
        }
    }

    /**
     * Returns whether random keys might have so many collisions in a table that was just rehashed.
     * At a load of x, under x / 2 of them find their slot taken, give or take a third of a root.
     */
    static boolean areFew(int collisions, HashTable<?> table) {
        long size = table.entries();
        return collisions <= size * size / (2L * table.slots) + (long) Math.sqrt((double) size) + 2;
    }

    static boolean isReseedDue(HashTable<?> table) {
        return table.upkeep.strain > Math.min(table.slots, MAX_PATIENCE) << table.upkeep.backoff;
    }

    /** Returns the plain multiplier that suits a table's keys in so many slots, if any does. */
    private static long plainFor(HashTable<?> table, int slots) {
        // A few odd keys among ids widen their range, but do the layout no harm.
        if (table.isPlain() && table.size() > 0 && table.guests <= table.size() / 4) {
            return PlainHash.rescaled(table.multiplier, table.slots, slots);
        }
        long even = PlainHash.forKeysOf(table, slots, slots + slots / 4);
        // Runs overflow their groups sooner than random keys, so they need more room than a growth
        // gives.
        boolean isLargeAndRoomy =
                table.slots > Seats.MANY_SLOTS / 2
                        && table.size() <= slots / 8 * 3
                        && slots > table.slots;
        return even == PlainHash.NONE && isLargeAndRoomy ? PlainHash.forRunsOf(table, slots) : even;
    }

    /**
     * Up to a third of random keys are guests, and nearly half after much churn. A plain hash must
     * do about as well as the former. Keys that collide while it is nearly empty are no ids, and
     * mixing them now spares a table that was sized in advance from a long pause later.
     */
    private static int guestsAllowed(HashTable<?> table, int size) {
        if (table.isPlain()) {
            return size < table.slots >>> 4 ? 0 : (size >>> 2) + (size >>> 3);
        }
        return (size >>> 1) + (size >>> 3);
    }

    /**
     * Rehashes until the keys are spread as well as random ones. One multiplication spreads a grid
     * better than that under most multipliers, and much worse under some. Inserts would notice the
     * latter, but a table that is only read from now on has none.
     */
    private static void spread(HashTable<?> table, int slots, long multiplier) {
        boolean isSpread = table.rehash(slots, multiplier);
        for (int tries = 1; !isSpread && tries < MAX_TRIES; tries++) {
            isSpread = table.rehash(slots, replacement(table));
        }
    }

    /** Returns the mixing multiplier to try next, and counts a reseed if it follows another. */
    private static long replacement(HashTable<?> table) {
        if (table.isPlain()) {
            return UNSEEDED;
        }
        table.upkeep.countReseed();
        return scramble(table.multiplier);
    }

    private static boolean mayBePlain(HashTable<?> table) {
        return table.load() != Load.CHAINED && firstMultiplier(table) == UNSEEDED;
    }

    private static long mixing(long multiplier) {
        return PlainHash.isPlain(multiplier) ? UNSEEDED : multiplier;
    }

    /**
     * Turns any seed, however simple, into an odd multiplier with well-mixed bits. Its two highest
     * differ, so that the keys 0 and 1 never have the same own slot.
     */
    static long scramble(long seed) {
        long bits = seed + UNSEEDED;
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ bits >>> 29) * UNSEEDED + round;
        }
        bits ^= bits >>> 32;
        return (bits >>> 1 | (~bits & Long.MIN_VALUE)) | 1;
    }
}
