package dev.coffer.internal.save;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/** Reads a save's header and blocks. It takes memory only for bytes that have arrived. */
public final class Blocks {
    private final InputStream in;
    private final Loading load;
    private final CRC32 crc = new CRC32();
    private final ByteBuffer word = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private byte[] body = {};
    private int length;

    private Blocks(InputStream in, Loading load) {
        this.in = in;
        this.load = load;
    }

    /**
     * Returns the body of a save.
     *
     * @param isWhole whether the input must end with it
     */
    public static ByteBuffer read(InputStream in, boolean isWhole, Loading load)
            throws IOException {
        Blocks blocks = new Blocks(in, load);
        blocks.readHeader();
        boolean isLast = false;
        while (!isLast) {
            isLast = blocks.readBlock(isWhole);
        }
        Refusal.unless(!isWhole || in.read() < 0, "more bytes follow its end");
        return ByteBuffer.wrap(blocks.body, 0, blocks.length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void readHeader() throws IOException {
        int count = in.readNBytes(word.array(), 0, Long.BYTES);
        if (count == 0) {
            throw new Refusal("it is empty");
        }
        long wrong = (word.getLong(0) ^ Format.MAGIC) & -1L >>> (Long.SIZE - count * Byte.SIZE);
        if (wrong != 0) {
            boolean hasLetters = (wrong & 0xffffff00L) == 0 && count == Long.BYTES;
            throw new Refusal(
                    hasLetters
                            ? "it was changed as if it were text, as by a conversion of line ends:"
                                    + " copy and store saves as binary"
                            : "it is not a Coffer save");
        }
        crc.update(word.array(), 0, count);
        int version = readInt();
        Refusal.unless(version > 0, "it has no version");
        if (version > Format.VERSION) {
            throw new Refusal(
                    "it is from a newer Coffer: its format is version "
                            + version
                            + ", and this one reads up to "
                            + Format.VERSION);
        }
        crc.update(word.array(), 0, Integer.BYTES);
    }

    /** Returns whether it was the last. */
    private boolean readBlock(boolean isWhole) throws IOException {
        int start = readInt();
        crc.update(word.array(), 0, Integer.BYTES);
        int count = start & ~Format.LAST_BLOCK;
        Refusal.unless(
                count > 0 && count <= Format.MOST_IN_BLOCK && count <= Format.MOST_BYTES - length,
                "a block has an impossible length");
        if (count > body.length - length) {
            grow(length + count, isWhole ? in.available() : 0);
        }
        fill(body, length, count);
        crc.update(body, length, count);
        length += count;
        Refusal.unless(readInt() == (int) crc.getValue(), "a checksum does not match");
        return start < 0;
    }

    private void grow(int needed, int known) {
        long wanted = known > 0 ? (long) length + known : 2L * body.length;
        long allowed = Math.min(body.length + load.left(), Format.MOST_BYTES);
        int capacity = (int) Math.max(needed, Math.min(wanted, allowed));
        load.claim(capacity - (long) body.length);
        body = Arrays.copyOf(body, capacity);
    }

    private int readInt() throws IOException {
        fill(word.array(), 0, Integer.BYTES);
        return word.getInt(0);
    }

    private void fill(byte[] into, int at, int count) throws IOException {
        if (in.readNBytes(into, at, count) < count) {
            throw new Refusal("the save is cut short");
        }
    }
}
