package dev.coffer.algorithm;

import java.util.Random;
import java.util.stream.IntStream;

/** Orders of input that sorts are known to stumble over. */
enum Shape {
    RANDOM,
    SORTED,
    REVERSED,
    REVERSED_WITH_TIES,
    ALL_EQUAL,
    FEW_VALUES,
    SPACED_OUT,
    ORGAN_PIPE,
    SAWTOOTH,
    LEAST_LAST,
    INTERLEAVED,
    /** Runs that rise and fall by turns, each about two thirds as long as the one before. */
    SHRINKING_RUNS;

    int[] numbers(int size) {
        Random random = new Random(size);
        return IntStream.range(0, size).map(index -> numberAt(index, size, random)).toArray();
    }

    private int numberAt(int index, int size, Random random) {
        return switch (this) {
            case RANDOM -> random.nextInt();
            case SORTED -> index - size / 2;
            case REVERSED -> size / 2 - index;
            case REVERSED_WITH_TIES -> -index / 3;
            case ALL_EQUAL -> 7;
            case FEW_VALUES -> random.nextInt(5) - 2;
            case SPACED_OUT -> random.nextInt(100) << 24;
            case ORGAN_PIPE -> Math.min(index, size - index);
            case SAWTOOTH -> index % 37;
            case LEAST_LAST -> (index + 1) % size;
            case INTERLEAVED -> index % 2 == 0 ? index : size - index;
            case SHRINKING_RUNS -> inShrinkingRun(index, size);
        };
    }

    private static int inShrinkingRun(int index, int size) {
        int offset = index;
        int direction = 1;
        for (int run = size / 3 + 1; offset >= run; run = run * 2 / 3 + 1) {
            offset -= run;
            direction = -direction;
        }
        return direction * offset;
    }
}
