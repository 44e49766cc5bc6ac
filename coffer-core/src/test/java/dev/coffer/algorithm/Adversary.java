package dev.coffer.algorithm;

import java.util.Arrays;

/**
 * A consistent order on the numbers below a size that is made up as a quicksort asks about it,
 * after McIlroy. A number stays undecided, and greater than all decided ones, for as long as it
 * can; so every pivot turns out to be among the least.
 */
public final class Adversary {
    private static final int UNDECIDED = Integer.MAX_VALUE;

    private final int[] ranks;
    private int decided;
    private int likelyPivot;
    private long comparisons;

    public Adversary(int size) {
        ranks = new int[size];
        Arrays.fill(ranks, UNDECIDED);
        // A turn at the very start, or a scan for sorted input would talk it into being sorted.
        ranks[1] = decided++;
        ranks[0] = decided++;
    }

    public int compare(int a, int b) {
        comparisons++;
        if (ranks[a] == UNDECIDED && ranks[b] == UNDECIDED) {
            ranks[a == likelyPivot ? a : b] = decided++;
        }
        if (ranks[a] == UNDECIDED) {
            likelyPivot = a;
        } else if (ranks[b] == UNDECIDED) {
            likelyPivot = b;
        }
        return Integer.compare(ranks[a], ranks[b]);
    }

    public long comparisons() {
        return comparisons;
    }

    /** Returns the input that leads the same algorithm down the same path in natural order. */
    int[] killerInput() {
        return Arrays.stream(ranks).map(rank -> Math.min(rank, decided)).toArray();
    }
}
