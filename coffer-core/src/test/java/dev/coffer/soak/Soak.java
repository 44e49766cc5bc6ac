package dev.coffer.soak;

/** What lets the model tests run again and again on new seeds, and counts their operations. */
public final class Soak {
    /** The tag of a model test. It takes its seeds from here, and counts each step. */
    public static final String MODEL = "model";

    /** Zero in an ordinary build. */
    static long round;

    static long operations;

    private Soak() {}

    /** Returns the seed itself in an ordinary build, and another in each later round. */
    public static long seed(long seed) {
        return seed + round * 0xbf58476d1ce4e5b9L;
    }

    /** Returns whether the seeds are the usual ones, which are known to reach the rare cases. */
    public static boolean hasUsualSeeds() {
        return round == 0;
    }

    public static void countOperation() {
        operations++;
    }
}
