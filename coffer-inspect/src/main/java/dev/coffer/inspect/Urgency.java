package dev.coffer.inspect;

/** What the page asks its reader to do about a fixed container, the most pressing first. */
enum Urgency {
    /** It has spilled, or it has been full in a budget that has refused something. */
    ENLARGE,
    SHRINK,
    /** It is tight, or was never used. */
    WATCH,
    LEAVE,
    /** It is full, but nothing was refused. Most such containers were made to measure. */
    EXACT;

    static Urgency of(SizeAdvice advice, boolean budgetHasRefused) {
        return switch (advice.verdict()) {
            case SPILLED -> ENLARGE;
            case FULL -> budgetHasRefused ? ENLARGE : EXACT;
            case OVERSIZED -> SHRINK;
            case TIGHT, UNUSED -> WATCH;
            case FITS, EVICTS -> LEAVE;
        };
    }
}
