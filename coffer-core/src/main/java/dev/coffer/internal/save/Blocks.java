package dev.coffer.internal.save;

import dev.coffer.internal.platform.Backports;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * Reads and checks a save's header and blocks. It takes memory only for bytes that have arrived.
 */
public abstract class Blocks {
    private static final String CUT_SHORT = "the save is cut short";
    private static final String TOO_LONG = "more bytes follow its end";

    final Loading load;
    final CRC32 crc = new CRC32();

    /** The bytes of the body so far. */
    int length;

    private final ByteBuffer word = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);

    private Blocks(Loading load) {
        this.load = load;
    }

    /**
     * Returns the body of a save.
     *
     * @param isWhole whether the input must end with it
     */
    public static Body read(InputStream in, boolean isWhole, Loading load) throws IOException {
        Streamed blocks = new Streamed(in, isWhole, load);
        blocks.readAll();
        Refusal.unless(!isWhole || in.read() < 0, TOO_LONG);
        return Body.of(blocks.body, blocks.length);
    }

    /** Does the same for a buffer, whose position it moves on. The body stays in the buffer. */
    public static Body read(ByteBuffer in, boolean isWhole, Loading load) throws IOException {
        ByteBuffer bytes = in.slice().order(ByteOrder.LITTLE_ENDIAN);
        InPlace blocks = new InPlace(in, load);
        blocks.readAll();
        Refusal.unless(!isWhole || !in.hasRemaining(), TOO_LONG);
        int start = Format.HEADER_BYTES + Integer.BYTES;
        int first = bytes.getInt(Format.HEADER_BYTES) & ~Format.LAST_BLOCK;
        return new Body(bytes, start, start + first, blocks.length - first);
    }

    /** Reads so many bytes, or all that are left, and returns their count. */
    abstract int readUpTo(byte[] into, int count) throws IOException;

    /** Takes a block's part of the body into the CRC, and returns whether it was all there. */
    abstract boolean take(int count) throws IOException;

    final void readAll() throws IOException {
        readHeader();
        boolean isLast = false;
        while (!isLast) {
            isLast = readBlock();
        }
    }

    private void readHeader() throws IOException {
        int count = readUpTo(word.array(), Long.BYTES);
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
    private boolean readBlock() throws IOException {
        int start = readInt();
        crc.update(word.array(), 0, Integer.BYTES);
        int count = start & ~Format.LAST_BLOCK;
        Refusal.unless(
                count > 0 && count <= Format.MOST_IN_BLOCK && count <= Format.MOST_BYTES - length,
                "a block has an impossible length");
        if (!take(count)) {
            throw new Refusal(CUT_SHORT);
        }
        length += count;
        Refusal.unless(readInt() == (int) crc.getValue(), "a checksum does not match");
        return start < 0;
    }

    private int readInt() throws IOException {
        if (readUpTo(word.array(), Integer.BYTES) < Integer.BYTES) {
            throw new Refusal(CUT_SHORT);
        }
        return word.getInt(0);
    }

    private static final class Streamed extends Blocks {
        private final InputStream in;
        private final boolean isWhole;
        private byte[] body = {};

        Streamed(InputStream in, boolean isWhole, Loading load) {
            super(load);
            this.in = in;
            this.isWhole = isWhole;
        }

        @Override
        int readUpTo(byte[] into, int count) throws IOException {
            return Backports.readUpTo(in, into, 0, count);
        }

        @Override
        boolean take(int count) throws IOException {
            if (count > body.length - length) {
                grow(length + count, isWhole ? in.available() : 0);
            }
            int arrived = Backports.readUpTo(in, body, length, count);
            crc.update(body, length, arrived);
            return arrived == count;
        }

        private void grow(int needed, int known) {
            long wanted = known > 0 ? (long) length + known : 2L * body.length;
            long allowed = Math.min(body.length + load.left(), Format.MOST_BYTES);
            int capacity = (int) Math.max(needed, Math.min(wanted, allowed));
            load.claim(capacity - (long) body.length);
            body = Arrays.copyOf(body, capacity);
        }
    }

    private static final class InPlace extends Blocks {
        private final ByteBuffer in;

        InPlace(ByteBuffer in, Loading load) {
            super(load);
            this.in = in;
        }

        @Override
        int readUpTo(byte[] into, int count) {
            int there = Math.min(count, in.remaining());
            in.get(into, 0, there);
            return there;
        }

        @Override
        boolean take(int count) {
            if (count > in.remaining()) {
                return false;
            }
            // This pays for rows that must be joined, and gives a limit one meaning for all inputs.
            load.claim(count);
            int limit = in.limit();
            crc.update(Backports.upTo(in, in.position() + count));
            Backports.upTo(in, limit);
            return true;
        }
    }
}
