package dev.coffer.config;

import static dev.coffer.config.PagedFile.PAYLOAD_BYTES;

import dev.coffer.memory.ArrayType;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a stream of subtrees, in memory or in a file. They never change. {@link Records}
 * reads them.
 */
final class Image {
    static final int LONGEST_VARINT = 5;

    /** An array in memory is so much longer than its stream, so that a number is one read. */
    static final int PADDING = 1;

    static final int BYTES = 72;

    private static final VarHandle INTS =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    final int length;

    /** The bytes of a reference, a name or a count: 3, or 4 in a large stream. */
    final int width;

    /** A value's reference from this on is one of the {@link SmallNumbers}. */
    int firstSmallNumber;

    /** Tells it from every other image and pool that its store has had lately. */
    int number;

    /** The stubs that point here. At zero the image is freed. */
    int users;

    /** While it is in memory: the weight that was packed, and that of the stubs that point here. */
    int packedWeight;

    long usedWeight;

    /** Whether over half of what was packed is no longer used. */
    boolean sparse;

    /** Whether a read has failed. Stepping down then leaves alone whatever would need one. */
    boolean unreadable;

    /** Null unless this is a store file's. */
    @Nullable FileNames names;

    byte @Nullable [] memory;

    /** Where the pages are, if not in memory. */
    @Nullable PagedFile file;

    long position;

    private @Nullable PageCache cache;

    Image(int length, int width) {
        this.length = length;
        this.width = width;
        this.firstSmallNumber = longest(width);
    }

    /** Returns the length that a stream of a width must stay below. */
    static int longest(int width) {
        return SmallNumbers.FIRST & maskFor(width);
    }

    static int maskFor(int width) {
        return Integer.MAX_VALUE >>> (7 * (4 - width));
    }

    /** Reads a number of an image in memory. */
    static int numberIn(byte[] bytes, int offset, int mask) {
        return (int) INTS.get(bytes, offset) & mask;
    }

    void readFrom(PagedFile pagedFile, long start, PageCache pageCache) {
        file = pagedFile;
        position = start;
        cache = pageCache;
        memory = null;
    }

    void detach() {
        cache = null;
    }

    long heapBytes() {
        return BYTES
                + (names == null ? 0 : names.heapBytes())
                + (memory == null ? 0 : ArrayType.BYTE.bytesFor(memory.length));
    }

    int byteAt(int offset) {
        byte[] bytes = memory;
        if (bytes != null) {
            return bytes[offset] & 0xff;
        }
        return storedNumberAt(offset, 1);
    }

    /** Reads a little-endian number of {@link #width} bytes. */
    int numberAt(int offset) {
        byte[] bytes = memory;
        if (bytes == null) {
            return storedNumberAt(offset, width) & Integer.MAX_VALUE;
        }
        return numberIn(bytes, offset, maskFor(width));
    }

    /** Reads a number in groups of seven bits, lowest first. */
    int varintAt(int offset) {
        int number = 0;
        for (int shift = 0; ; shift += 7) {
            int next = byteAt(offset + shift / 7);
            require(shift < 28 || next < 8, "a number is too long");
            number |= (next & 0x7f) << shift;
            if (next < 0x80) {
                return number;
            }
        }
    }

    int afterVarint(int offset) {
        int end = offset;
        while (byteAt(end) >= 0x80) {
            end++;
        }
        return end + 1;
    }

    void copy(int offset, byte[] into, int count) {
        if (memory != null) {
            System.arraycopy(memory, offset, into, 0, count);
            return;
        }
        for (int done = 0; done < count; ) {
            int inPage = (offset + done) % PAYLOAD_BYTES;
            int run = Math.min(count - done, PAYLOAD_BYTES - inPage);
            Objects.requireNonNull(cache)
                    .copy(this, (offset + done) / PAYLOAD_BYTES, inPage, into, done, run);
            done += run;
        }
    }

    void readPage(int number, byte[] page) {
        try {
            Objects.requireNonNull(file)
                    .read(
                            position + (long) number * PagedFile.PAGE_BYTES,
                            page,
                            Math.min(PAYLOAD_BYTES, length - number * PAYLOAD_BYTES));
        } catch (StoreFileException failure) {
            unreadable = true;
            throw failure;
        }
    }

    /**
     * Checksums find damage. This is for a file that has the right ones and was still not written
     * by Coffer.
     */
    void require(boolean wellFormed, String otherwise) {
        if (!wellFormed) {
            throw malformed(otherwise);
        }
    }

    StoreFileException malformed(String cause) {
        unreadable = true;
        return new StoreFileException(
                file == null ? "a packed subtree" : file.name, "the file is damaged: " + cause);
    }

    private int storedNumberAt(int offset, int bytes) {
        require(offset >= 0 && offset <= length - bytes, "a record lies outside the stream");
        int inPage = offset % PAYLOAD_BYTES;
        int here = PAYLOAD_BYTES - inPage;
        if (here < bytes) {
            return storedNumberAt(offset, here)
                    | storedNumberAt(offset + here, bytes - here) << (8 * here);
        }
        return Objects.requireNonNull(cache).numberAt(this, offset / PAYLOAD_BYTES, inPage, bytes);
    }
}
