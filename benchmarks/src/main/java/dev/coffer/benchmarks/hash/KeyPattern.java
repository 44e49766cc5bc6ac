package dev.coffer.benchmarks.hash;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.LongStream;

/** The shapes that programs' numeric keys have. Each turns distinct numbers into distinct keys. */
enum KeyPattern {
    RANDOM("random"),

    /** From a counter that starts at one. */
    IDS("ids"),

    /** The survivors of such ids, each of which had a third's chance to be gone. */
    GAPS("ids with gaps"),

    /** Ids in a map that has dropped its oldest for each new one, several times over. */
    WINDOW("sliding window"),

    /** A square around the origin, with each coordinate in half of the key's bits. */
    PLANE("2D"),

    /** A cube around the origin, with each coordinate in a third of them. */
    SPACE("3D");

    private final String title;

    KeyPattern(String title) {
        this.title = title;
    }

    static KeyPattern titled(String title) {
        return Arrays.stream(values())
                .filter(pattern -> pattern.title.equals(title))
                .findAny()
                .orElseThrow();
    }

    /** Returns whether new keys must go on rising, where others may come round again. */
    boolean isCounted() {
        return this == IDS || this == WINDOW;
    }

    /**
     * Returns the keys for some numbers, in a map that holds those below a size.
     *
     * @param bits the width of a key; the result's higher bits mean nothing
     */
    LongStream keys(int[] numbers, int size, int bits) {
        long[] survivors =
                this == GAPS ? survivors(Arrays.stream(numbers).max().orElse(0) + 1) : new long[0];
        int squareSide = (int) Math.ceil(Math.sqrt(size));
        int cubeSide = (int) Math.ceil(Math.cbrt(size));
        return Arrays.stream(numbers)
                .mapToLong(
                        number ->
                                switch (this) {
                                    case RANDOM ->
                                            (long) scramble(~number) << 32
                                                    | (scramble(number) & 0xffffffffL);
                                    case IDS, WINDOW -> number + 1L;
                                    case GAPS -> survivors[number];
                                    case PLANE -> packed(number, squareSide, 2, bits);
                                    case SPACE -> packed(number, cubeSide, 3, bits);
                                });
    }

    /** Every step can be undone, so distinct numbers stay distinct. */
    static int scramble(int number) {
        int bits = number + 0x3c6ef372;
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ bits >>> 15) * 0x2c1b3c6d;
        }
        return bits ^ bits >>> 16;
    }

    private static long[] survivors(int count) {
        SplittableRandom fate = new SplittableRandom(3);
        return LongStream.iterate(1, id -> id + 1)
                .filter(_ -> fate.nextInt(3) > 0)
                .limit(count)
                .toArray();
    }

    /** The first coordinate takes the highest bits, and grows past the side for later numbers. */
    private static long packed(int number, int side, int dimensions, int bits) {
        int width = bits / dimensions;
        long key = 0;
        int rest = number;
        for (int axis = 0; axis < dimensions - 1; axis++, rest /= side) {
            key |= ((rest % side - side / 2) & ((1L << width) - 1)) << (axis * width);
        }
        return key | (long) (rest - side / 2) << ((dimensions - 1) * width);
    }
}
