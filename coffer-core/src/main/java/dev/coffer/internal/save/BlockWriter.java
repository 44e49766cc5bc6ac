package dev.coffer.internal.save;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes a save's header, and its body as checked blocks, to one stream or buffer after another.
 */
class BlockWriter {
    /** The header lies before the first block, so that a small save is one write. */
    private static final int BLOCK_START = Format.HEADER_BYTES;

    private static final int BODY_START = BLOCK_START + Integer.BYTES;
    private static final int BODY_END = BODY_START + Format.MOST_IN_BLOCK;
    private static final int LONGEST_NUMBER = 10;

    private final byte[] bytes = new byte[BODY_END + Integer.BYTES];
    private final ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32 crc = new CRC32();

    /** An {@link OutputStream} or a {@link ByteBuffer} while a save is under way. */
    private @Nullable Object sink;

    private int at;
    private long written;

    final boolean isBusy() {
        return sink != null;
    }

    final void start(Object newSink) {
        sink = newSink;
        view.putLong(0, Format.MAGIC).putInt(Long.BYTES, Format.VERSION);
        crc.reset();
        at = BODY_START;
        written = 0;
    }

    final void finish() {
        flush(Format.LAST_BLOCK);
    }

    final void letGo() {
        sink = null;
    }

    public final void cell(byte value) {
        bytes[take(Byte.BYTES)] = value;
    }

    public final void cell(short value) {
        view.putShort(take(Short.BYTES), value);
    }

    public final void cell(char value) {
        view.putChar(take(Character.BYTES), value);
    }

    public final void cell(int value) {
        view.putInt(take(Integer.BYTES), value);
    }

    public final void cell(long value) {
        view.putLong(take(Long.BYTES), value);
    }

    public final void cell(float value) {
        cell(Float.floatToRawIntBits(value));
    }

    public final void cell(double value) {
        cell(Double.doubleToRawLongBits(value));
    }

    /** Writes seven bits a byte, lowest first. */
    final void unsigned(long value) {
        int next = take(LONGEST_NUMBER);
        long left = value;
        for (; left >>> 7 != 0; left >>>= 7) {
            bytes[next++] = (byte) (left | 0x80);
        }
        bytes[next] = (byte) left;
        at = next + 1;
    }

    final void signed(long value) {
        unsigned(value << 1 ^ value >> 63);
    }

    private int take(int count) {
        if (at > BODY_END - count) {
            flush(0);
        }
        int taken = at;
        at = taken + count;
        return taken;
    }

    private void flush(int flag) {
        int from = written == 0 ? 0 : BLOCK_START;
        view.putInt(BLOCK_START, (at - BODY_START) | flag);
        crc.update(bytes, from, at - from);
        view.putInt(at, (int) crc.getValue());
        int count = at + Integer.BYTES - from;
        written += count;
        if (written > Format.MOST_BYTES) {
            throw new IllegalArgumentException(
                    "a save may have at most 2 GB: save the parts of this state one by one");
        }
        at = BODY_START;
        if (sink instanceof ByteBuffer buffer) {
            buffer.put(bytes, from, count);
        } else if (sink instanceof OutputStream stream) {
            try {
                stream.write(bytes, from, count);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
