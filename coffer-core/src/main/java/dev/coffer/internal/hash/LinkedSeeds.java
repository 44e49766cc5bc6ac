package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Picks a new multiplier for a {@link LinkedTable} when its keys collide. Nothing that a program
 * can see depends on the multiplier, so a new one is random, and strangers cannot foresee it.
 */
final class LinkedSeeds {
    /** A random key passes 1.5 slots on average when it goes into a table that is nearly full. */
    private static final int PROBES_ALLOWED = 4;

    /** Random keys practically never form a longer run. */
    private static final int RUN_ALLOWED = 128;

    /** Keys with one code use up all patience well before they are so many. */
    private static final int LONGEST_BY_CHANCE = 128;

    private static final int PATIENCE = 2048;
    private static final int MAX_BACKOFF = 23;
    private static final int MAX_TRIES = 4;

    private LinkedSeeds() {}

    /** Hears how far from its home a new key lies. */
    static void noteProbes(LinkedTable<?> table, int probes) {
        int strain = Math.max(table.strain + probes - (PROBES_ALLOWED << table.backoff), 0);
        table.strain = (short) strain;
        if (strain > PATIENCE) {
            askForReseed(table);
        }
    }

    /** Keys that are all at home can still form a run, which misses and removals must cross. */
    static void noteRun(LinkedTable<?> table, int slot) {
        int allowed = RUN_ALLOWED << table.backoff;
        if (LinkedSlots.isGroupFull(table.links, slot)
                && LinkedSlots.runLength(table.links, slot, table.bits) > allowed) {
            askForReseed(table);
        }
    }

    static boolean isReseedDue(LinkedTable<?> table) {
        return table.strain > PATIENCE;
    }

    /** No seed parts some keys, so each reseed doubles the probes and the runs that are allowed. */
    static void reseed(LinkedTable<?> table) {
        Guards.beforeRewrite(table);
        table.backoff = (byte) Math.min(table.backoff + 1, MAX_BACKOFF);
        replace(table, table.extent());
        spread(table, table.extent());
    }

    /** Does {@link LinkedTable#setSeed}. */
    static void set(LinkedTable<?> table, long seed) {
        Guards.beforeRewrite(table);
        table.multiplier = Seeds.scramble(seed);
        table.recode(table.extent());
        spread(table, table.extent());
    }

    /**
     * Rehashes the entries, which lie below an extent, so that they are spread about as well as
     * random ones. Inserts would notice a poor multiplier, but a table that is only read from now
     * on has none.
     */
    static void spread(LinkedTable<?> table, int extent) {
        table.strain = 0;
        if (table.isSmall()) {
            LinkedArrangement.renewTags(table);
            return;
        }
        for (int tries = 1; !LinkedRehash.plan(table, extent, tries < MAX_TRIES); tries++) {
            replace(table, extent);
        }
        LinkedRehash.carryOut(table, extent);
        table.places = LinkedArrangement.findZero(table);
    }

    /**
     * Counts the keys with its own code that the search for an entry passes, beyond those that a
     * new seed might yet part. So seeds do not decide the result.
     */
    static int excessComparisons(LinkedTable<?> table, int index) {
        long code = table.codeAt(index);
        int home = table.homeOf(code);
        int equal = 0;
        for (int slot = home; slot != index; slot = LinkedSlots.after(slot, table.bits)) {
            equal += table.codeAt(slot) == code ? 1 : 0;
        }
        return Math.max(equal - LONGEST_BY_CHANCE, 0);
    }

    private static void askForReseed(LinkedTable<?> table) {
        table.strain = Short.MAX_VALUE;
        Guards.dropThreshold(table);
    }

    private static void replace(LinkedTable<?> table, int extent) {
        table.partEqualCodes(extent);
        table.multiplier =
                Seeds.scramble(table.multiplier ^ ThreadLocalRandom.current().nextLong());
        table.recode(extent);
    }
}
