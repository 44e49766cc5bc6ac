package dev.coffer.internal.hash;

import org.jspecify.annotations.Nullable;

/** The arithmetic of a segmented map's storage, where each kind of data has a spine of chunks. */
public final class Segments {
    /**
     * Every access reads its chunk's header, so chunks are few enough for those to stay cached. The
     * largest, at 256 KiB, is still an ordinary object to G1.
     */
    static final int SHIFT = 14;

    /** The entries that one chunk of each spine serves. */
    public static final int ENTRIES = 1 << SHIFT;

    private Segments() {}

    @SuppressWarnings("NullAway") // Every index below the capacity has a chunk.
    public static Object chunk(@Nullable Object[] spine, int index) {
        return spine[index >>> SHIFT];
    }

    public static int offset(int index) {
        return index & (ENTRIES - 1);
    }

    /** Copies the start of one spine's chunks to another's, for a full chunk of this length. */
    public static void copy(
            @Nullable Object[] from, @Nullable Object[] to, int chunkLength, long length) {
        int index = 0;
        for (long left = length; left > 0; left -= chunkLength, index += ENTRIES) {
            int run = (int) Math.min(left, chunkLength);
            System.arraycopy(chunk(from, index), 0, chunk(to, index), 0, run);
        }
    }
}
