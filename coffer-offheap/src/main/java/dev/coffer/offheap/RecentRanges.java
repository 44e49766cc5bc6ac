package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import java.util.Arrays;

/**
 * Small temporary blocks that were freed lately, kept whole for the next request of their size.
 * Most frees are soon followed by such a request, and merging only to split again costs several
 * times as much. {@link Ranges} still takes them for blocks.
 */
final class RecentRanges {
    static final long LARGEST = 32 << 10;

    /** Sizes go up by a granule, and then by an eighth of a doubling. */
    private static final int STEP_BITS = 3;

    private static final int BINS = binOf(LARGEST) + 1;

    static final int BYTES = BINS * 2 * Integer.BYTES;

    private static final int MOST_IN_A_BIN = 256;

    private final Records records;
    private final Ranges ranges;
    private final int[] heads = new int[BINS];
    private final int[] counts = new int[BINS];
    private final long mostBytes;
    private long bytes;

    RecentRanges(Records records, Ranges ranges, long mostBytes) {
        this.records = records;
        this.ranges = ranges;
        this.mostBytes = mostBytes;
        clear();
    }

    /**
     * Returns the length that a block of at most {@link #LARGEST} is given. If a range could serve
     * a smaller request, the short ones would pile up unused and splinter the heap.
     */
    static long rounded(long size) {
        long last = Math.max(size, 1) - 1;
        return (last | (1L << stepShift(last)) - 1) + 1;
    }

    /** Keeps a block whose handle has ended, or returns false. */
    boolean keep(int slot) {
        long length = ranges.lengthOf(slot);
        if (length > LARGEST
                || bytes + length > mostBytes
                || !ranges.isLow(slot)
                || records.isSpent(slot)) {
            return false;
        }
        int bin = binOf(length);
        if (counts[bin] == MOST_IN_A_BIN || length != rounded(length)) {
            return false;
        }
        records.setNext(slot, heads[bin]);
        heads[bin] = slot;
        counts[bin]++;
        bytes += length;
        return true;
    }

    /** Returns a slot whose range has a {@link #rounded} length, or NONE. */
    int take(long length) {
        int bin = binOf(length);
        int slot = heads[bin];
        if (slot == NONE) {
            return NONE;
        }
        heads[bin] = records.next(slot);
        counts[bin]--;
        bytes -= length;
        records.setAddress(slot, records.start(slot));
        return slot;
    }

    /** Frees them all in earnest, and returns whether there was any. */
    boolean merge() {
        if (bytes == 0) {
            return false;
        }
        for (int head : heads) {
            for (int slot = head; slot != NONE; ) {
                int next = records.next(slot);
                ranges.release(slot);
                slot = next;
            }
        }
        clear();
        return true;
    }

    void clear() {
        Arrays.fill(heads, NONE);
        Arrays.fill(counts, 0);
        bytes = 0;
    }

    private static int binOf(long length) {
        int shift = stepShift(length - 1);
        return (shift << STEP_BITS) + (int) ((length - 1) >>> shift);
    }

    private static int stepShift(long last) {
        return Long.SIZE
                - 1
                - STEP_BITS
                - Long.numberOfLeadingZeros(last | Bins.GRANULE << STEP_BITS);
    }
}
