package dev.coffer.internal.save;

/**
 * Reads the numbers of {@link SavedRows} in order, a batch at a time, into words. A loop over an
 * array is several times as fast as one over a buffer's getters.
 */
public final class RowWords {
    /** The bytes of a batch, lowest first, and a word to spare for {@link #bitsAt}. */
    public final long[] words;

    private final Body in;
    private final int bytesInRow;

    RowWords(Body in, int bytesInRow, int mostRows) {
        this.in = in;
        this.bytesInRow = bytesInRow;
        this.words = new long[mostRows * bytesInRow / Long.BYTES + 2];
    }

    /** Returns the eight bytes from any offset on. A cast cuts a narrower cell out of them. */
    public static long bitsAt(long[] words, int offset) {
        int shift = offset << 3;
        return words[offset >>> 3] >>> shift | words[(offset >>> 3) + 1] << 1 << ~shift;
    }

    /** Replaces the batch with the next rows. */
    public void read(int rows) {
        int count = rows * bytesInRow;
        in.get(CellType.LONG, words, count / Long.BYTES);
        words[count / Long.BYTES] = in.getBits(count % Long.BYTES);
    }
}
