package dev.coffer.config;

import java.util.Comparator;
import java.util.TreeSet;

/** Finds room in the temporary file, in logarithmic time. */
final class Extents {
    /** A gap, and its entry in each set. */
    private static final int GAP_BYTES = 112;

    private final TreeSet<Gap> byStart = new TreeSet<>(Comparator.comparingLong(Gap::start));
    private final TreeSet<Gap> bySize =
            new TreeSet<>(Comparator.comparingLong(Gap::bytes).thenComparingLong(Gap::start));
    private long end;
    private long usedBytes;

    private record Gap(long start, long bytes) {}

    /** Returns where the last extent ends. */
    long end() {
        return end;
    }

    long usedBytes() {
        return usedBytes;
    }

    long heapBytes() {
        return (long) GAP_BYTES * byStart.size();
    }

    /** Returns the start of the smallest gap that is large enough, or else the end. */
    long roomFor(long bytes) {
        Gap gap = bySize.ceiling(new Gap(0, bytes));
        return gap == null ? end : gap.start;
    }

    /** Takes at most as many bytes as {@link #roomFor} has just found. */
    void take(long start, long bytes) {
        usedBytes += bytes;
        Gap gap = byStart.ceiling(new Gap(start, 0));
        if (gap == null) {
            end += bytes;
        } else {
            remove(gap);
            add(start + bytes, gap.bytes - bytes);
        }
    }

    void giveBack(long start, long bytes) {
        usedBytes -= bytes;
        long from = start;
        long to = start + bytes;
        Gap before = byStart.lower(new Gap(from, 0));
        if (before != null && before.start + before.bytes == from) {
            remove(before);
            from = before.start;
        }
        Gap after = byStart.ceiling(new Gap(to, 0));
        if (after != null && after.start == to) {
            remove(after);
            to += after.bytes;
        }
        if (to == end) {
            end = from;
        } else {
            add(from, to - from);
        }
    }

    private void add(long start, long bytes) {
        if (bytes > 0) {
            Gap gap = new Gap(start, bytes);
            byStart.add(gap);
            bySize.add(gap);
        }
    }

    private void remove(Gap gap) {
        byStart.remove(gap);
        bySize.remove(gap);
    }
}
