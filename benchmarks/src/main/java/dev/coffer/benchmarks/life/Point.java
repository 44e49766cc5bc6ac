package dev.coffer.benchmarks.life;

import org.jspecify.annotations.Nullable;

/** The baselines' key: both coordinates in one {@code long}, with a class per hash function. */
abstract class Point {
    /** What to add to a packed position to reach each of its neighbours. */
    static final long[] NEIGHBOURS = {
        offset(-1, -1), offset(-1, 0), offset(-1, 1), offset(0, -1),
        offset(0, 1), offset(1, -1), offset(1, 0), offset(1, 1)
    };

    /** Keeps both halves positive, so that a step in y never borrows from x. */
    private static final int ORIGIN = 1 << 30;

    final long packed;

    Point(long packed) {
        this.packed = packed;
    }

    static long pack(int x, int y) {
        return offset(ORIGIN + x, ORIGIN + y);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Point that && packed == that.packed;
    }

    @Override
    public final int hashCode() {
        return hash();
    }

    abstract int hash();

    private static long offset(int x, int y) {
        return ((long) x << 32) + y;
    }

    /** The article's choice. */
    static final class ModuloPrime extends Point {
        ModuloPrime(long packed) {
            super(packed);
        }

        @Override
        int hash() {
            return (int) (packed % 946_840_871);
        }
    }

    static final class ThreeFive extends Point {
        ThreeFive(long packed) {
            super(packed);
        }

        @Override
        int hash() {
            return 3 * (int) (packed >>> 32) + 5 * (int) packed;
        }
    }

    static final class ElevenSeventeen extends Point {
        ElevenSeventeen(long packed) {
            super(packed);
        }

        @Override
        int hash() {
            return 11 * (int) (packed >>> 32) + 17 * (int) packed;
        }
    }

    /** CRC-32 of the eight bytes, low byte first, by table in plain Java. */
    static final class Crc extends Point {
        private static final int[] REMAINDERS = new int[256];

        static {
            for (int index = 0; index < REMAINDERS.length; index++) {
                int remainder = index;
                for (int bit = 0; bit < Byte.SIZE; bit++) {
                    remainder = remainder >>> 1 ^ (-(remainder & 1) & 0xedb88320);
                }
                REMAINDERS[index] = remainder;
            }
        }

        Crc(long packed) {
            super(packed);
        }

        @Override
        int hash() {
            int crc = -1;
            for (int shift = 0; shift < Long.SIZE; shift += Byte.SIZE) {
                crc = crc >>> Byte.SIZE ^ REMAINDERS[(crc ^ (int) (packed >>> shift)) & 0xff];
            }
            return ~crc;
        }
    }
}
