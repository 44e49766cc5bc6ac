package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Scalars;

/**
 * What a {@link HashTable} must remember to tidy, reseed and guide itself. Few searches read any of
 * it, so it lies outside the table's own object.
 *
 * <p>A table of the smallest size has nothing to remember. Growable ones share {@link #NONE}, and
 * get their own as they grow.
 */
public final class Upkeep {
    /** Never written. */
    static final Upkeep NONE = new Upkeep();

    /** A tidy covers about this many groups, so that its pause does not grow with the table. */
    static final int TIDY_GROUPS = 64;

    static final int MAX_BACKOFF = 19;

    /** The multiplier that a release goes back to, which a caller's seed decides. */
    long firstMultiplier;

    /**
     * What a table with no groups arranges itself for at least: the fixed capacity of one that was
     * released. It goes with a copy, so that a rollback to that moment grows in the same way.
     */
    int firstCapacity;

    /** The groups from a full one to the next that a key tries. */
    public int step = 1;

    /** Probing beyond what random keys need. */
    int strain;

    /** False if no overflow bit is set, so that removing the entries leaves every word zero. */
    boolean overflowed;

    /** Counts down removals that leave overflow bits behind; at zero a tidy is due. */
    int untilTidy = 1;

    /** The group where the next tidy starts to look. */
    int tidyFrom;

    /** Counts down the removals until the table may be sparse. It is not positive while guided. */
    int untilLook;

    /**
     * Counts down the inserts until one asks whether the {@link WalkGuide} is still wanted; zero
     * while that is off. The wait pays for building it, should the next removals need it again.
     */
    int untilReview;

    /**
     * A slot before which none is in use. Readers set it, and the next insert or rehash zeroes it.
     */
    int firstInUse;

    /** Reseeds at this size. Each doubles the patience, in case no seed can help. */
    byte backoff;

    // These two are statistics, which a copy leaves alone.
    short reseedCount;
    long extraProbes;

    Upkeep() {}

    @SuppressWarnings("ReferenceEquality")
    boolean isShared() {
        return this == NONE;
    }

    /**
     * Starts a rehash over so many groups. Under a plain hash the full groups lie side by side, so
     * a key jumps clear of them. Otherwise it tries the next, which is likely in the cache.
     */
    void restart(int groups, boolean isPlain, boolean resized) {
        if (!isShared()) {
            step = isPlain ? Seats.goldenStep(groups) : 1;
            overflowed = false;
            tidyFrom = 0;
            untilTidy = Math.max(Math.min(groups, TIDY_GROUPS), 1);
            backoff = resized ? 0 : backoff;
        }
    }

    /** Ends a rehash, whose own probing is no strain. */
    void relax() {
        if (!isShared()) {
            strain = 0;
        }
    }

    /** Starts a reseed, which may be futile unless it also parts equal codes. */
    void backOff(boolean mayBeFutile) {
        backoff = (byte) Math.min(backoff + (mayBeFutile ? 1 : 0), MAX_BACKOFF);
    }

    void countReseed() {
        reseedCount = (short) Math.min(reseedCount + 1, Short.MAX_VALUE);
    }

    void copyFrom(Upkeep that, long theirFirstMultiplier) {
        if (!isShared()) {
            firstMultiplier = theirFirstMultiplier;
            firstCapacity = that.firstCapacity;
            step = that.step;
            strain = that.strain;
            overflowed = that.overflowed;
            untilTidy = that.untilTidy;
            tidyFrom = that.tidyFrom;
            untilLook = that.untilLook;
            untilReview = that.untilReview;
            backoff = that.backoff;
        }
    }

    /** A table that is large enough to be logged has an upkeep of its own. */
    void passScalars(Scalars scalars) {
        firstMultiplier = scalars.pass(firstMultiplier);
        firstCapacity = scalars.pass(firstCapacity);
        step = scalars.pass(step);
        strain = scalars.pass(strain);
        overflowed = scalars.pass(overflowed);
        untilTidy = scalars.pass(untilTidy);
        tidyFrom = scalars.pass(tidyFrom);
        untilLook = scalars.pass(untilLook);
        untilReview = scalars.pass(untilReview);
        backoff = (byte) scalars.pass(backoff);
        firstInUse = scalars.isRestoring() ? 0 : firstInUse;
    }

    /** Returns whether {@link #NONE} is as it was made. */
    static boolean isNoneIntact() {
        long others = NONE.firstMultiplier | NONE.firstCapacity | NONE.tidyFrom | NONE.untilLook;
        return NONE.untilTidy == 1
                && !NONE.overflowed
                && (others | NONE.extraProbes | NONE.firstInUse | NONE.strain | NONE.reseedCount)
                        == 0;
    }
}
