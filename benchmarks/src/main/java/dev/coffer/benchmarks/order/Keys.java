package dev.coffer.benchmarks.order;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Distinct random keys of each type, by number. */
@SuppressWarnings("ArrayRecordComponent") // Keys are never compared.
record Keys(int[] ints, long[] longs, String[] strings) {
    static Keys random(int count) {
        int[] ints = new SplittableRandom(1).ints().distinct().limit(count).toArray();
        return new Keys(
                ints,
                new SplittableRandom(2).longs(count).toArray(),
                Arrays.stream(ints).mapToObj(number -> "unit " + number).toArray(String[]::new));
    }

    /** Returns the keys with these numbers, numbered anew from zero. */
    Keys picked(int[] numbers) {
        return new Keys(
                Arrays.stream(numbers).map(number -> ints[number]).toArray(),
                Arrays.stream(numbers).mapToLong(number -> longs[number]).toArray(),
                Arrays.stream(numbers).mapToObj(number -> strings[number]).toArray(String[]::new));
    }
}
