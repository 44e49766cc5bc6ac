package dev.coffer.config;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Takes records a number at a time, and writes each distinct one once. It forgets what it has
 * written whenever that takes more heap than a window, so a stream of any size can be written
 * within a budget.
 */
final class RecordStream {
    private static final VarHandle LONGS =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    // The fields of a slot.
    private static final int HASH = 0;
    private static final int LENGTH = 1;
    private static final int COPY = 2;
    private static final int OFFSET = 3;
    private static final int FIELDS = 4;

    /** What a record takes in a table that has just doubled. */
    private static final int ENTRY_BYTES = 4 * FIELDS * Integer.BYTES;

    final int width;

    private final OutputStream out;
    private final long window;

    /** Secret, so that no input can be made to collide. It never shows in the stream. */
    private final long multiplier = ThreadLocalRandom.current().nextLong() | 1;

    private int[] slots = new int[32 * FIELDS];
    private int entries;

    /** Copies of the records that are remembered, and then the one that is being put together. */
    private byte[] copies = new byte[256];

    private int start;
    private int end;
    private int length;

    /** The stream has outgrown numbers of three bytes. */
    static final class TooLong extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    RecordStream(OutputStream out, int width, long window) {
        this.out = out;
        this.width = width;
        this.window = window;
    }

    int length() {
        return length;
    }

    void putNumber(int number) {
        put(number, width);
    }

    void put(int number, int bytes) {
        makeRoom(0);
        LONGS.set(copies, end, (long) number);
        end += bytes;
    }

    void putVarint(int number) {
        makeRoom(0);
        int rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            copies[end++] = (byte) (rest | 0x80);
        }
        copies[end++] = (byte) rest;
    }

    void putString(byte[] bytes, int count) {
        putVarint(count);
        makeRoom(count);
        System.arraycopy(bytes, 0, copies, end, count);
        end += count;
    }

    /** Ends a string or a shape. It refers to nothing, so any equal bytes will do. */
    int endLeaf() {
        return endRecord(end - start);
    }

    /** Ends a node. A leaf with the same bytes will not do, as it may lie before the children. */
    int endNode() {
        return endRecord(start - end);
    }

    /** Ends a store file's names, which come last. No number refers to them, or past them. */
    int endNames() {
        int offset = append();
        end = start;
        return offset;
    }

    private int endRecord(int signedLength) {
        int hash = hashOfRecord();
        int mask = slots.length - FIELDS;
        int slot = hash & mask;
        for (; slots[slot + LENGTH] != 0; slot = (slot + FIELDS) & mask) {
            if (slots[slot + HASH] == hash
                    && slots[slot + LENGTH] == signedLength
                    && equalsRecord(slots[slot + COPY])) {
                end = start;
                return slots[slot + OFFSET];
            }
        }
        return remember(slot, hash, signedLength);
    }

    private int remember(int slot, int hash, int signedLength) {
        if (end - start >= Image.longest(width) - length) {
            throw new TooLong();
        }
        int offset = append();
        slots[slot + HASH] = hash;
        slots[slot + LENGTH] = signedLength;
        slots[slot + COPY] = start;
        slots[slot + OFFSET] = offset;
        start = end;
        if (2L * end + (long) ++entries * ENTRY_BYTES > window) {
            Arrays.fill(slots, 0);
            entries = 0;
            start = 0;
            end = 0;
        } else if (2 * FIELDS * entries > slots.length) {
            growTable();
        }
        return offset;
    }

    private int hashOfRecord() {
        makeRoom(0);
        LONGS.set(copies, end, 0L);
        long hash = (long) end - start;
        for (int at = start; at < end; at += Long.BYTES) {
            long mixed = (hash ^ (long) LONGS.get(copies, at)) + multiplier;
            hash = (mixed * multiplier) ^ Math.multiplyHigh(mixed, multiplier);
        }
        return (int) ((hash * 0x9E3779B97F4A7C15L) >>> Integer.SIZE);
    }

    private boolean equalsRecord(int copy) {
        return Arrays.equals(copies, copy, copy + end - start, copies, start, end);
    }

    private void growTable() {
        int[] old = slots;
        slots = new int[2 * old.length];
        int mask = slots.length - FIELDS;
        for (int from = 0; from < old.length; from += FIELDS) {
            if (old[from + LENGTH] != 0) {
                int slot = old[from + HASH] & mask;
                while (slots[slot + LENGTH] != 0) {
                    slot = (slot + FIELDS) & mask;
                }
                System.arraycopy(old, from, slots, slot, FIELDS);
            }
        }
    }

    /** Leaves room for one whole word after so many bytes. */
    private void makeRoom(int bytes) {
        long needed = (long) end + bytes + Long.BYTES;
        if (needed > copies.length) {
            copies = Arrays.copyOf(copies, Math.toIntExact(Math.max(needed, 2L * end)));
        }
    }

    private int append() {
        int offset = length;
        length = Math.addExact(length, end - start);
        try {
            out.write(copies, start, end - start);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return offset;
    }
}
