package dev.coffer.benchmarks.life;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The same algorithm on a table that is written for it alone, with linear probing. A state is one
 * byte, so the scan tests eight at once. A cell whose state falls to zero keeps its slot until the
 * next rebuild, because it is likely to come back.
 */
final class HandWrittenBoard extends PackedBoard {
    private static final VarHandle EIGHT_STATES =
            MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
    private static final int LEAST_SLOTS = 64;

    /** Its halves are the fractions of the R2 sequence, which spreads a plane's points evenly. */
    private static final long SPREAD = 0xC13FA9A9_91E10DA5L;

    /** Zero marks an empty slot: no packed position is zero. */
    private long[] cells = new long[LEAST_SLOTS];

    private byte[] states = new byte[LEAST_SLOTS];
    private int shift = Long.numberOfLeadingZeros(LEAST_SLOTS - 1);
    private int slotsUsed;

    @Override
    int size() {
        return slotsUsed;
    }

    @Override
    void scan() {
        byte[] scanned = states;
        for (int first = 0; first < scanned.length; first += Long.SIZE) {
            // Bit w of byte b stands for byte b of word w. One loop for 64 slots mispredicts less.
            long changing = 0;
            for (int word = 0; word < Long.BYTES; word++) {
                changing |=
                        changing((long) EIGHT_STATES.get(scanned, first + Long.BYTES * word))
                                << word;
            }
            for (; changing != 0; changing &= changing - 1) {
                int bit = Long.numberOfTrailingZeros(changing);
                int slot = first + Long.BYTES * (bit & 7) + (bit >>> 3);
                collect(cells[slot], scanned[slot]);
            }
        }
    }

    @Override
    void increase(long cell, int amount) {
        int slot = slotOf(cell);
        states[slot] = (byte) (states[slot] + amount);
        if (cells[slot] == 0) {
            cells[slot] = cell;
            if (++slotsUsed > cells.length / 2) {
                rebuild();
            }
        }
    }

    @Override
    void decrease(long cell, int amount) {
        int slot = slotOf(cell);
        states[slot] = (byte) (states[slot] - amount);
    }

    /** Sets the low bit of each byte whose state is changing. */
    private static long changing(long eight) {
        // States 4 to 7 have two or three neighbours. Any other carries into bit 5 here.
        long lonelyOrCrowded =
                (((eight & (0x1C * EACH_BYTE)) ^ (0x04 * EACH_BYTE)) + 0x1F * EACH_BYTE) >>> 5;
        long dying = eight & lonelyOrCrowded;
        long born = ~(eight | lonelyOrCrowded) & (eight >>> 1);
        return (dying | born) & EACH_BYTE;
    }

    /** Returns the slot that holds a cell, or the empty one where it belongs. */
    private int slotOf(long cell) {
        int slot = (int) ((cell * SPREAD) >>> shift);
        while (cells[slot] != cell && cells[slot] != 0) {
            slot = (slot + 1) & (cells.length - 1);
        }
        return slot;
    }

    /**
     * Drops the cells of state zero, and doubles the table if the rest would soon fill it again.
     */
    private void rebuild() {
        long[] oldCells = cells;
        byte[] oldStates = states;
        slotsUsed = 0;
        for (byte state : oldStates) {
            slotsUsed += state == 0 ? 0 : 1;
        }
        int slots = slotsUsed > 3 * oldCells.length / 8 ? 2 * oldCells.length : oldCells.length;
        cells = new long[slots];
        states = new byte[slots];
        shift = Long.numberOfLeadingZeros(slots - 1);
        for (int old = 0; old < oldCells.length; old++) {
            if (oldStates[old] != 0) {
                int slot = slotOf(oldCells[old]);
                cells[slot] = oldCells[old];
                states[slot] = oldStates[old];
            }
        }
    }
}
