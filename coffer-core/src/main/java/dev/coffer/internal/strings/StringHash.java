package dev.coffer.internal.strings;

import static dev.coffer.internal.text.PackedBytes.PAIR;

import dev.coffer.internal.text.PackedBytes;

/**
 * One seeded hash of a string's UTF-8, computed from bytes, from characters or from a pool's
 * blocks. It takes whole pairs of words, then the rest padded with zeros, then the length.
 *
 * <p>The seed enters both factors of every step, so strings that collide under one seed part under
 * the next. It is not a cryptographic hash.
 */
public final class StringHash {
    public static final long FIRST_SEED = scramble(0);

    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private StringHash() {}

    /** Hashes a string that is shorter than a pair, given as two words padded with zeros. */
    static long ofShort(long seed, long low, long high, int length) {
        return spread(step(seed, seed, low, high), length);
    }

    public static long of(long seed, byte[] bytes, int from, int length) {
        long state = seed;
        int rest = from + (length & -PAIR);
        for (int at = from; at != rest; at += PAIR) {
            long low = PackedBytes.word(bytes, at);
            state = step(seed, state, low, PackedBytes.word(bytes, at + Long.BYTES));
        }
        long low = PackedBytes.paddedWord(bytes, rest, 0);
        return finish(seed, state, low, PackedBytes.paddedWord(bytes, rest, Long.BYTES), length);
    }

    public static long of(long seed, StringBlocks blocks, int start, int length) {
        if (StringBlocks.isInOneBlock(start, length)) {
            return of(seed, blocks.blockAt(start), StringBlocks.offset(start), length);
        }
        long state = seed;
        int rest = start + (length & -PAIR);
        for (int at = start; at != rest; at += PAIR) {
            state = step(seed, state, blocks.word(at), blocks.word(at + Long.BYTES));
        }
        return finish(seed, state, blocks.word(rest), blocks.word(rest + Long.BYTES), length);
    }

    public static long of(long seed, CharSequence text, int from, int to) {
        long state = seed;
        long low = 0;
        long word = 0;
        int length = 0;
        for (int index = from; index < to; ) {
            int codePoint = StringCoding.codePointAt(text, index, to);
            index += Character.charCount(codePoint);
            int bytes = StringCoding.encode(codePoint);
            do {
                word |= (bytes & 0xffL) << (length << 3);
                if ((++length & (Long.BYTES - 1)) == 0) {
                    if ((length & Long.BYTES) == 0) {
                        state = step(seed, state, low, word);
                    }
                    low = word;
                    word = 0;
                }
                bytes >>>= Byte.SIZE;
            } while (bytes != 0);
        }
        return finish(seed, state, (length & Long.BYTES) == 0 ? word : low, word, length);
    }

    /** Turns any number, however plain, into a seed with well-mixed bits. */
    static long scramble(long number) {
        long bits = number;
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ bits >>> 31) * GOLDEN + GOLDEN;
        }
        return bits ^ bits >>> 31;
    }

    /** Returns what a step mixes into the first word of each pair. */
    static long key(long seed) {
        return Long.rotateLeft(seed, 29);
    }

    private static long finish(long seed, long state, long low, long high, int length) {
        long keptLow = low & PackedBytes.lowMask(length);
        long keptHigh = high & PackedBytes.highMask(length);
        return spread(step(seed, state, keptLow, keptHigh), length);
    }

    /** An index uses only the high bits, which one more multiplication mixes well. */
    private static long spread(long state, int length) {
        return (state ^ length) * GOLDEN;
    }

    private static long step(long seed, long state, long low, long high) {
        return fold(low ^ key(seed), high ^ state);
    }

    private static long fold(long a, long b) {
        return (a * b) ^ Math.multiplyHigh(a, b);
    }
}
