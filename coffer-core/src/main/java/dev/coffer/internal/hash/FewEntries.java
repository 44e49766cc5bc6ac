package dev.coffer.internal.hash;

/**
 * The two words that a {@link LinkedTable} of up to eight entries has in place of slots and links.
 * Nothing here branches, so the place of a key costs a processor no wrong guess.
 *
 * <p>The <em>tags</em> have a byte for each index: zero if it is free, and otherwise a set high bit
 * and seven bits of its key's hash. The <em>order</em> lists the indexes in use from its low end,
 * each as four bits of which the highest is set. A negative index stands for none.
 */
public final class FewEntries {
    public static final int MOST = 8;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long TAGS_IN_USE = 0x8080808080808080L;
    private static final int EACH_DIGIT = 0x11111111;
    private static final int DIGITS_IN_USE = 0x88888888;

    private FewEntries() {}

    /** Returns a bit for each index in use that may hold a key with this code. */
    public static long candidates(long tags, long code) {
        long differences = (tags ^ hash(code) * EACH_BYTE) | TAGS_IN_USE;
        return ~(differences - EACH_BYTE) & tags & TAGS_IN_USE;
    }

    /** Returns the index of the lowest of some {@link #candidates}. */
    public static int lowest(long candidates) {
        return Long.numberOfTrailingZeros(candidates) >>> 3;
    }

    static int lowestFree(long tags) {
        return lowest(~tags & TAGS_IN_USE);
    }

    /** Returns one more than the highest index in use. */
    static int extent(long tags) {
        return MOST - (Long.numberOfLeadingZeros(tags) >>> 3);
    }

    static boolean inUse(long tags, int index) {
        return (byte) (tags >>> (8 * index)) != 0;
    }

    /** Tags an index that is free. */
    static long tagged(long tags, int index, long code) {
        return tags | (hash(code) | 0x80) << (8 * index);
    }

    static long untagged(long tags, int index) {
        return tags & ~(0xffL << (8 * index));
    }

    static int first(int order) {
        return (order & 15) - 8;
    }

    static int last(int order, int count) {
        return first(order >>> (4 * (count - 1)));
    }

    static int withoutFirst(int order) {
        return order >>> 4;
    }

    static int after(int order, int index) {
        return first(order >>> 4 >>> shiftOf(order, index));
    }

    static int before(int order, int index) {
        return first(order << 4 >>> shiftOf(order, index));
    }

    static int prepended(int order, int index) {
        return order << 4 | 8 | index;
    }

    static int appended(int order, int count, int index) {
        return order | (8 | index) << (4 * count);
    }

    static int without(int order, int index) {
        int earlier = (1 << shiftOf(order, index)) - 1;
        return (order & earlier) | (order >>> 4 & ~earlier);
    }

    static int replaced(int order, int index, int newIndex) {
        return order ^ (index ^ newIndex) << shiftOf(order, index);
    }

    /** It needs no seed, since so few keys cannot make a search long. */
    private static long hash(long code) {
        return (code * Seeds.UNSEEDED) >>> 57;
    }

    /** Unused digits pass for index 0, but lie above the one in use that is sought. */
    private static int shiftOf(int order, int index) {
        int differences = (order ^ index * EACH_DIGIT) | DIGITS_IN_USE;
        return Integer.numberOfTrailingZeros(~(differences - EACH_DIGIT) & DIGITS_IN_USE) - 3;
    }
}
