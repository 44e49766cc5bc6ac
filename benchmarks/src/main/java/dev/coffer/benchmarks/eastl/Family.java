package dev.coffer.benchmarks.eastl;

import dev.coffer.algorithm.Permutations;
import dev.coffer.benchmarks.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** The rows of one kind of container. Unless a row says otherwise, its time is for one element. */
@OperationsPerInvocation(Family.SIZE)
public abstract class Family extends Settings {
    static final int SIZE = 10_000;

    /** How many times a row repeats an edit that moves much of the container. */
    static final int EDITS = 100;

    /** Keys are even and below this, so that half of all numbers below it are absent. */
    static final int KEY_LIMIT = 2 * SIZE;

    /** Distinct keys, in random order. */
    final int[] keys = shuffledKeys();

    /** Keys to look for, of which about half are present. None is above the greatest key. */
    final int[] probes = new SplittableRandom(2).ints(SIZE, 0, KEY_LIMIT - 2).toArray();

    /** Random indexes below the size. */
    final int[] indexes = new SplittableRandom(3).ints(SIZE, 0, SIZE).toArray();

    /** Fills the containers, once before all calls. */
    public abstract void prepare();

    /** Returns what the chosen library's containers hold, in a form that the libraries share. */
    abstract List<?> contents();

    static List<Integer> boxed(int[] values) {
        return Arrays.stream(values).boxed().toList();
    }

    private static int[] shuffledKeys() {
        int[] keys = IntStream.range(0, SIZE).map(index -> 2 * index).toArray();
        Permutations.shuffle(keys, 0, SIZE, 1);
        return keys;
    }
}
