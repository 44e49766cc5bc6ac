package dev.coffer.offheap.internal;

import dev.coffer.memory.ArrayType;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Work on the JDK's views of memory. */
public final class Views {
    private Views() {}

    /** Fills part of a segment. The JDK's own method needs a slice, which is garbage. */
    public static void fill(MemorySegment memory, long from, long count, byte value) {
        long words = count / Long.BYTES;
        long word = inEveryByte(value);
        for (long index = 0; index < words; index++) {
            memory.set(ValueLayout.JAVA_LONG_UNALIGNED, from + index * Long.BYTES, word);
        }
        for (long at = words * Long.BYTES; at < count; at++) {
            memory.set(ValueLayout.JAVA_BYTE, from + at, value);
        }
    }

    public static long inEveryByte(byte value) {
        return Byte.toUnsignedLong(value) * 0x0101010101010101L;
    }

    public static ByteBuffer bufferOf(MemorySegment segment) {
        checkFitsBuffer(segment.byteSize());
        return segment.asByteBuffer().order(ByteOrder.nativeOrder());
    }

    static void checkFitsBuffer(long bytes) {
        if (bytes > ArrayType.MAX_LENGTH) {
            throw new IllegalStateException(
                    "a ByteBuffer cannot hold "
                            + bytes
                            + " bytes: use the segment, or a slice of it");
        }
    }
}
