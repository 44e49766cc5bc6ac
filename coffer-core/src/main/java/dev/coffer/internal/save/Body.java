package dev.coffer.internal.save;

import dev.coffer.internal.platform.Backports;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A place in the body of a save, which moves on as it is read. The body may still lie in its
 * blocks, so that a save which is already in memory needs no copy.
 */
public final class Body {
    /** Shared with other places in the body, so its position and limit never change. */
    private final ByteBuffer bytes;

    private int at;
    private int blockEnd;

    /** How much of the body lies in later blocks. */
    private int beyond;

    /** Any blocks after the first must have been checked. */
    Body(ByteBuffer bytes, int at, int blockEnd, int beyond) {
        this.bytes = bytes;
        this.at = at;
        this.blockEnd = blockEnd;
        this.beyond = beyond;
    }

    /** Returns the start of a body that lies in one piece. */
    static Body of(byte[] bytes, int length) {
        return new Body(wrap(bytes), 0, length, 0);
    }

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Returns this place, to be read apart from this one. */
    Body fork() {
        return new Body(bytes, at, blockEnd, beyond);
    }

    int remaining() {
        return blockEnd - at + beyond;
    }

    byte get() {
        if (at == blockEnd) {
            enterNextBlock();
        }
        return bytes.get(at++);
    }

    int getInt() {
        return (int) getBits(Integer.BYTES);
    }

    long getLong() {
        return getBits(Long.BYTES);
    }

    /** Reads a number of up to eight bytes, with zeros above those. */
    long getBits(int count) {
        if (count > 0 && blockEnd - at >= Long.BYTES) {
            long word = bytes.getLong(at);
            at += count;
            return word & -1L >>> (Long.SIZE - count * Byte.SIZE);
        }
        long bits = 0;
        for (int shift = 0; shift < count * Byte.SIZE; shift += Byte.SIZE) {
            bits |= (get() & 0xffL) << shift;
        }
        return bits;
    }

    /** Reads so many bytes as text if all are ASCII. Otherwise it stays here and returns null. */
    @Nullable String getAscii(int count) {
        byte[] units = new byte[count];
        fork().get(CellType.BYTE, units, count);
        int all = 0;
        for (byte unit : units) {
            all |= unit;
        }
        if (all < 0) {
            return null;
        }
        skip(count);
        return new String(units, StandardCharsets.ISO_8859_1);
    }

    /** Reads cells into the start of an array of their primitive type. */
    void get(CellType type, Object array, int count) {
        for (int done = 0; done < count; ) {
            int whole = Math.min(count - done, (blockEnd - at) / type.bytes);
            if (whole > 0) {
                type.read(rest(), array, done, whole);
                at += whole * type.bytes;
                done += whole;
            } else {
                // A block may end within a cell.
                ByteBuffer cell = wrap(new byte[Long.BYTES]).putLong(0, getBits(type.bytes));
                type.read(cell, array, done++, 1);
            }
        }
    }

    void skip(int count) {
        int left = count;
        while (left > blockEnd - at) {
            left -= blockEnd - at;
            enterNextBlock();
        }
        at += left;
    }

    /**
     * Returns a buffer that starts with the next bytes, and stays here. It copies them only if they
     * lie in several blocks.
     */
    ByteBuffer peek(int count) {
        if (count <= blockEnd - at) {
            return rest();
        }
        byte[] joined = new byte[count];
        fork().get(CellType.BYTE, joined, count);
        return wrap(joined);
    }

    private ByteBuffer rest() {
        return Backports.at(bytes.duplicate(), at).slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    private void enterNextBlock() {
        if (beyond == 0) {
            throw new BufferUnderflowException();
        }
        int count = bytes.getInt(blockEnd + Integer.BYTES) & ~Format.LAST_BLOCK;
        Refusal.unless(count > 0 && count <= beyond, "its bytes changed during the load");
        at = blockEnd + 2 * Integer.BYTES;
        blockEnd = at + count;
        beyond -= count;
    }
}
