package dev.coffer.internal;

/**
 * The random numbers behind a shuffle. Saved games and replays depend on them, so they must never
 * change. Each is a hash of the seed and its bound, which leaves no state to allocate.
 */
public final class ShuffleDraws {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private ShuffleDraws() {}

    /** Returns a number from 0 to {@code bound - 1}, with a bias of less than 2^-32. */
    public static int below(int bound, long seed) {
        // Mixing the seed first keeps the draws of neighbouring seeds unrelated.
        long hash = mix(mix(seed) + bound * GOLDEN_RATIO);
        return (int) Math.multiplyHigh(hash >>> 1, 2L * bound);
    }

    /** Uses the constants of SplitMix64. */
    private static long mix(long bits) {
        long once = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        long twice = (once ^ (once >>> 27)) * 0x94d049bb133111ebL;
        return twice ^ (twice >>> 31);
    }
}
