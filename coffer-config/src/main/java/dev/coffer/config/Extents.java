package dev.coffer.config;

import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;

/** Finds room in the temporary file, in logarithmic time. */
final class Extents {
    /** A gap, its entry in each tree, and a boxed key. */
    private static final int GAP_BYTES = 136;

    private final TreeMap<Long, Gap> byStart = new TreeMap<>();
    private final TreeSet<Gap> bySize = new TreeSet<>();
    private long end;
    private long usedBytes;

    /** No record, and no lambda to compare it, since JOL cannot measure a store that holds one. */
    private static final class Gap implements Comparable<Gap> {
        final long start;
        final long bytes;

        Gap(long start, long bytes) {
            this.start = start;
            this.bytes = bytes;
        }

        @Override
        public int compareTo(Gap other) {
            return bytes != other.bytes
                    ? Long.compare(bytes, other.bytes)
                    : Long.compare(start, other.start);
        }
    }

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
        Gap gap = byStart.get(start);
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
        Map.Entry<Long, Gap> before = byStart.lowerEntry(from);
        if (before != null && before.getKey() + before.getValue().bytes == from) {
            from = before.getKey();
            remove(before.getValue());
        }
        Gap after = byStart.get(to);
        if (after != null) {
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
            byStart.put(start, gap);
            bySize.add(gap);
        }
    }

    private void remove(Gap gap) {
        byStart.remove(gap.start);
        bySize.remove(gap);
    }
}
