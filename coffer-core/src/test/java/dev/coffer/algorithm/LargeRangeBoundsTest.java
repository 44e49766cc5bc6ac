package dev.coffer.algorithm;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

/** Large ranges of primitives are searched by another loop than small ones. */
class LargeRangeBoundsTest {
    private static final int FROM = 3;
    private static final int RUN = 700;
    private static final int RUNS = 100;
    private static final int TO = FROM + RUN * RUNS;

    @Test
    void everyTypeFindsBothEndsOfEachRun() {
        int[] ints = new int[TO + 1];
        Arrays.setAll(ints, index -> index < FROM ? 127 : index < TO ? (index - FROM) / RUN : -9);
        byte[] bytes = new byte[ints.length];
        short[] shorts = new short[ints.length];
        char[] chars = new char[ints.length];
        float[] floats = new float[ints.length];
        for (int index = 0; index < ints.length; index++) {
            bytes[index] = (byte) ints[index];
            shorts[index] = bytes[index];
            chars[index] = (char) ints[index];
            floats[index] = ints[index];
        }
        long[] longs = Arrays.stream(ints).asLongStream().toArray();
        double[] doubles = Arrays.stream(ints).asDoubleStream().toArray();

        check(
                (to, key) -> Searches.lowerBound(bytes, FROM, to, (byte) key),
                (to, key) -> Searches.upperBound(bytes, FROM, to, (byte) key));
        check(
                (to, key) -> Searches.lowerBound(shorts, FROM, to, (short) key),
                (to, key) -> Searches.upperBound(shorts, FROM, to, (short) key));
        check(
                (to, key) -> Searches.lowerBound(chars, FROM, to, (char) key),
                (to, key) -> Searches.upperBound(chars, FROM, to, (char) key));
        check(
                (to, key) -> Searches.lowerBound(ints, FROM, to, key),
                (to, key) -> Searches.upperBound(ints, FROM, to, key));
        check(
                (to, key) -> Searches.lowerBound(longs, FROM, to, key),
                (to, key) -> Searches.upperBound(longs, FROM, to, key));
        check(
                (to, key) -> Searches.lowerBound(floats, FROM, to, key),
                (to, key) -> Searches.upperBound(floats, FROM, to, key));
        check(
                (to, key) -> Searches.lowerBound(doubles, FROM, to, key),
                (to, key) -> Searches.upperBound(doubles, FROM, to, key));
    }

    private static void check(IntBinaryOperator lowerBound, IntBinaryOperator upperBound) {
        for (int to : new int[] {FROM, FROM + (1 << 16), FROM + (1 << 16) + 1, TO}) {
            for (int key = 0; key <= RUNS; key++) {
                assertEquals(Math.min(FROM + key * RUN, to), lowerBound.applyAsInt(to, key));
                assertEquals(Math.min(FROM + (key + 1) * RUN, to), upperBound.applyAsInt(to, key));
            }
        }
    }
}
