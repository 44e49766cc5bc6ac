package dev.coffer.internal.save;

import dev.coffer.internal.platform.Backports;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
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

    /** The cells that {@link #batch} holds. */
    private static final int BATCH = 1024;

    /** Where a caller gathers the bits of cells for {@link #batchedCells}. */
    public final long[] batch = new long[BATCH];

    /** The spare bytes take the CRC, and what a bulk write puts past its cells. */
    private final byte[] bytes = new byte[BODY_END + Long.BYTES];

    private final ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    private final ShortBuffer shorts = view.asShortBuffer();
    private final CharBuffer units = view.asCharBuffer();
    private final IntBuffer ints = view.asIntBuffer();
    private final LongBuffer longs = view.asLongBuffer();
    private final FloatBuffer floats = view.asFloatBuffer();
    private final DoubleBuffer doubles = view.asDoubleBuffer();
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

    /** Writes a range of an array of a primitive type as cells. */
    public final void cells(CellType type, Object array, int from, int count) {
        int width = type.bytes;
        for (int done = 0; done < count; ) {
            int start = take(width);
            int fitting = Math.min(count - done, (BODY_END - start) / width);
            // A view can write only at a multiple of its width, and a new view would be garbage.
            int index = (start + width - 1) / width;
            putAligned(type, index, array, from + done, fitting);
            if (index * width != start) {
                System.arraycopy(bytes, index * width, bytes, start, fitting * width);
            }
            at = start + fitting * width;
            done += fitting;
        }
    }

    /** Writes the first cells of the {@link #batch}, which have two widths in turn: 4 or 8. */
    public final void batchedCells(int count, int evenBytes, int oddBytes) {
        if (evenBytes == Long.BYTES && oddBytes == Long.BYTES) {
            cells(CellType.LONG, batch, 0, count);
            return;
        }
        // Four cells fill whole words, which take their place in the batch.
        int packed = count & -4;
        int words = 0;
        for (int cell = 0; cell < packed; cell += 4) {
            long first = batch[cell];
            long second = batch[cell + 1];
            long third = batch[cell + 2];
            long fourth = batch[cell + 3];
            if (evenBytes == oddBytes) {
                batch[words++] = halves(first, second);
                batch[words++] = halves(third, fourth);
            } else if (evenBytes == Integer.BYTES) {
                batch[words++] = halves(first, second);
                batch[words++] = halves(second >>> Integer.SIZE, third);
                batch[words++] = fourth;
            } else {
                batch[words++] = first;
                batch[words++] = halves(second, third);
                batch[words++] = halves(third >>> Integer.SIZE, fourth);
            }
        }
        cells(CellType.LONG, batch, 0, words);
        for (int cell = packed; cell < count; cell++) {
            view.putLong(take(cell % 2 == 0 ? evenBytes : oddBytes), batch[cell]);
        }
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

    /** Writes each char of a text as {@link #unsigned} would. */
    public final void chars(CharSequence text) {
        int next = at;
        for (int index = 0, length = text.length(); index < length; index++) {
            char unit = text.charAt(index);
            if (unit < 0x80 && next <= BODY_END - LONGEST_NUMBER) {
                bytes[next++] = (byte) unit;
            } else {
                at = next;
                unsigned(unit);
                next = at;
            }
        }
        at = next;
    }

    final void signed(long value) {
        unsigned(value << 1 ^ value >> 63);
    }

    private static long halves(long low, long high) {
        return (low & 0xffffffffL) | high << Integer.SIZE;
    }

    private void putAligned(CellType type, int index, Object array, int from, int count) {
        switch (type) {
            case BYTE -> System.arraycopy(array, from, bytes, index, count);
            case SHORT -> Backports.at(shorts, index).put((short[]) array, from, count);
            case CHAR -> Backports.at(units, index).put((char[]) array, from, count);
            case INT -> Backports.at(ints, index).put((int[]) array, from, count);
            case LONG -> Backports.at(longs, index).put((long[]) array, from, count);
            case FLOAT -> Backports.at(floats, index).put((float[]) array, from, count);
            case DOUBLE -> Backports.at(doubles, index).put((double[]) array, from, count);
            case OBJECT -> throw new AssertionError("an object has no fixed width");
        }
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
