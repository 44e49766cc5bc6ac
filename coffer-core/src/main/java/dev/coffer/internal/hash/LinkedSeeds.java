package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Rehashes a {@link LinkedTable}, and picks a new multiplier when its keys collide. Nothing that a
 * program can see depends on the multiplier, so a new one is random, and strangers cannot foresee
 * it.
 */
final class LinkedSeeds {
    /** Random keys that meet a chain of two or more seldom meet a longer one than this. */
    private static final int LENGTH_ALLOWED = 3;

    /** Inserts into one chain use up all patience well before it has this length. */
    static final int LONGEST_BY_CHANCE = 128;

    private static final int MAX_PATIENCE = 2048;
    private static final int MAX_BACKOFF = 28;
    private static final int MAX_TRIES = 4;

    private LinkedSeeds() {}

    /** Ends an insert into a chain that had two or more entries, from this stub on. */
    static void noteChain(LinkedTable<?> table, int stub) {
        int length = LinkedBuckets.length(table.buckets, table.bits, stub);
        int strain = table.strain + length - (LENGTH_ALLOWED << table.backoff);
        table.strain = (short) Math.min(Math.max(strain, 0), Short.MAX_VALUE);
        if (isReseedDue(table)) {
            Guards.dropThreshold(table);
        }
    }

    static boolean isReseedDue(LinkedTable<?> table) {
        return table.strain > Math.min(1 << table.bits, MAX_PATIENCE);
    }

    /** No seed parts some keys, so each reseed doubles the length that a chain is allowed. */
    static void reseed(LinkedTable<?> table) {
        Guards.beforeRewrite(table);
        if (LinkedBuckets.hasEqualHashes(table.buckets, table.bits)) {
            table.partEqualCodes();
        }
        table.backoff = (byte) Math.min(table.backoff + 1, MAX_BACKOFF);
        replace(table);
        spread(table);
    }

    /** Does {@link LinkedTable#setSeed}. */
    static void set(LinkedTable<?> table, long seed) {
        Guards.beforeRewrite(table);
        table.multiplier = Seeds.scramble(seed);
        table.recode();
        spread(table);
    }

    /**
     * Rehashes until the keys are spread about as well as random ones. Inserts would notice a poor
     * multiplier, but a table that is only read from now on has none.
     */
    static void spread(LinkedTable<?> table) {
        for (int tries = 1; !rehash(table) && tries < MAX_TRIES; tries++) {
            replace(table);
        }
        table.strain = 0;
    }

    private static void replace(LinkedTable<?> table) {
        table.multiplier =
                Seeds.scramble(table.multiplier ^ ThreadLocalRandom.current().nextLong());
        table.recode();
    }

    /** At a load of x, under x / 2 of random keys find their slot taken. */
    private static boolean rehash(LinkedTable<?> table) {
        if (!table.isSmall()) {
            Arrays.fill(table.buckets, 0, 1 << table.bits, 0);
        }
        long size = table.entries();
        return table.refileAll()
                <= ((size * size) >>> (table.bits + 1)) + (long) Math.sqrt((double) size) + 2;
    }
}
