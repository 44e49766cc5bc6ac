package dev.coffer.algorithm;

import java.util.Arrays;
import java.util.stream.IntStream;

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

    /**
     * Returns an input that leads the same algorithm down the same path in natural order. The later
     * half of the ranks is shuffled, as otherwise the fallback would find its work done.
     */
    int[] killerInput() {
        int half = ranks.length / 2;
        int[] input = ranks.clone();
        int[] later = IntStream.range(half, ranks.length).toArray();
        Permutations.shuffle(later, 0, later.length, 1);
        int undecided = decided;
        for (int index = 0; index < input.length; index++) {
            int rank = input[index] == UNDECIDED ? undecided++ : input[index];
            input[index] = rank < half ? rank : later[rank - half];
        }
        return input;
    }
}
