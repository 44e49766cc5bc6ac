package dev.coffer.internal.hash;

/**
 * What a {@link HashTable} must remember to tidy, reseed and guide itself. A search reads none of
 * it, so it lies outside the table's own object.
 *
 * <p>A table of one group never overflows, and so has nothing to remember. Growable ones share
 * {@link #NONE}, and get their own as they grow.
 */
final class Upkeep {
    /** Never written. */
    static final Upkeep NONE = new Upkeep();

    /** A tidy covers about this many groups, so that its pause does not grow with the table. */
    static final int TIDY_GROUPS = 64;

    private static final int MAX_BACKOFF = 19;

    /** The multiplier that a release goes back to, which a caller's seed decides. */
    long firstMultiplier;

    /**
     * What a table with no groups arranges itself for at least: the fixed capacity of one that was
     * released. It goes with a copy, so that a rollback to that moment grows in the same way.
     */
    int firstCapacity;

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

    /** Reseeds at this size. Each doubles the patience, in case no seed can help. */
    byte backoff;

    // These two are statistics, which a copy leaves alone.
    short reseedCount;
    long groupsPassed;

    @SuppressWarnings("ReferenceEquality")
    boolean isShared() {
        return this == NONE;
    }

    /** Starts a rehash over so many groups. */
    void restart(int groups, boolean resized) {
        if (!isShared()) {
            overflowed = false;
            tidyFrom = 0;
            untilTidy = Math.min(groups, TIDY_GROUPS);
            backoff = resized ? 0 : backoff;
        }
    }

    /** Counts a reseed, which is futile unless it also parts equal codes. */
    void noteReseed(boolean mayBeFutile) {
        backoff = (byte) Math.min(backoff + (mayBeFutile ? 1 : 0), MAX_BACKOFF);
        reseedCount = (short) Math.min(reseedCount + 1, Short.MAX_VALUE);
    }

    void copyFrom(Upkeep that, long theirFirstMultiplier) {
        if (!isShared()) {
            firstMultiplier = theirFirstMultiplier;
            firstCapacity = that.firstCapacity;
            overflowed = that.overflowed;
            untilTidy = that.untilTidy;
            tidyFrom = that.tidyFrom;
            untilLook = that.untilLook;
            untilReview = that.untilReview;
            backoff = that.backoff;
        }
    }

    /** Returns whether {@link #NONE} is as it was made. */
    static boolean isNoneIntact() {
        long others = NONE.firstMultiplier | NONE.firstCapacity | NONE.tidyFrom | NONE.untilLook;
        return NONE.untilTidy == 1 && !NONE.overflowed && (others | NONE.groupsPassed) == 0;
    }
}
