package dev.coffer.testing;

import java.util.stream.IntStream;

/**
 * A value of each type for each small number, without allocating. The first few are the ones that
 * libraries reserve or mishandle. For {@code int}, {@code long} and objects all are distinct.
 */
public final class Samples {
    public static final int COUNT = 1 << 16;

    private static final long[] LONGS = {0, -1, Long.MIN_VALUE, Long.MAX_VALUE, 1};
    private static final int[] INTS = {0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE, 1};
    private static final double[] DOUBLES = {
        0.0,
        -0.0,
        Double.NaN,
        Double.MAX_VALUE,
        Double.NEGATIVE_INFINITY,
        -1,
        Double.MIN_VALUE,
        Double.longBitsToDouble(0xfff8000000000123L)
    };
    private static final float[] FLOATS = {
        0f,
        -0f,
        Float.NaN,
        Float.MAX_VALUE,
        Float.NEGATIVE_INFINITY,
        -1,
        Float.MIN_VALUE,
        Float.intBitsToFloat(0xffc00123)
    };
    private static final Item[] FIRST_ITEMS = items(2048);

    /** Made on first use, since they would slow each collection of a test that fills the heap. */
    private static final class Later {
        static final Item[] ITEMS = items(COUNT);
    }

    private Samples() {}

    public static byte ofByte(int id) {
        return (byte) (id < INTS.length ? INTS[id] >> 24 | (INTS[id] & 1) : id * 37);
    }

    public static short ofShort(int id) {
        return (short) (id < INTS.length ? INTS[id] >> 16 | (INTS[id] & 1) : id * 4099);
    }

    public static char ofChar(int id) {
        return (char) ofShort(id);
    }

    public static int ofInt(int id) {
        return id < INTS.length ? INTS[id] : id * 0x2c1b3c6d;
    }

    public static long ofLong(int id) {
        return id < LONGS.length ? LONGS[id] : id * 0x2c1b3c6d5a17e9f3L;
    }

    public static float ofFloat(int id) {
        return id < FLOATS.length ? FLOATS[id] : ofInt(id) / 1024f;
    }

    public static double ofDouble(int id) {
        return id < DOUBLES.length ? DOUBLES[id] : ofInt(id) / 1024.0;
    }

    public static Item ofObject(int id) {
        return id < FIRST_ITEMS.length ? FIRST_ITEMS[id] : Later.ITEMS[id];
    }

    private static Item[] items(int count) {
        return IntStream.range(0, count).mapToObj(id -> new Item(ofInt(id))).toArray(Item[]::new);
    }
}
