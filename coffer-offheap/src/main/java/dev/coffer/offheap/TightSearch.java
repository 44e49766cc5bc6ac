package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

/**
 * Tries the free ranges that may or may not hold a block, in place of a refusal or a spill. There
 * may be a great many, so it remembers what it learns: which requests no range can hold, and how
 * far a long search has come.
 */
final class TightSearch {
    private static final int REMEMBERED = 4;

    // A miss says that no free range holds so many bytes at an alignment and an offset.
    private static final int SIZE = 0;
    private static final int ALIGNMENT = 1;
    private static final int OFFSET = 2;
    private static final int FIELDS = 3;

    /** A search that passes fewer ranges than this is not worth remembering. */
    private static final int LONG_SEARCH = 32;

    private final Ranges ranges;
    private final Bins bins;
    private final Records records;
    private final long[] misses = new long[REMEMBERED * FIELDS];

    /** The least size of any miss. A shorter range cannot disprove one. */
    private long leastMiss = Long.MAX_VALUE;

    private int nextMiss;

    /** The range after the last that a long search found. It may be anything by now. */
    private int resumeAt = NONE;

    // What the search under way has seen.
    private int passed;
    private long mostRoom;

    TightSearch(Ranges ranges, Bins bins, Records records) {
        this.ranges = ranges;
        this.bins = bins;
        this.records = records;
    }

    /** Returns a free range that holds a block, or NONE. No range may be sure to hold it. */
    int find(long size, long alignment, long alignmentOffset) {
        long bytes = Math.max(size, 1);
        long offset = alignmentOffset & (alignment - 1);
        // Every range starts at a granule, so all the lesser alignments are one case.
        long unit = offset == 0 ? Math.max(alignment, Bins.GRANULE) : alignment;
        if (isKnownMiss(bytes, unit, offset)) {
            return NONE;
        }
        int first = Bins.of(0, bytes);
        int sure = Bins.surelyHolding(Ranges.neededFor(size, alignment, alignmentOffset));
        passed = 0;
        mostRoom = Bins.leastBytes(first) - 1;
        int found = ranges.isFree(resumeAt) ? walk(resumeAt, bytes, unit, offset) : NONE;
        boolean resumed = found != NONE;
        for (int zone = 0; zone < Bins.ZONES && found == NONE; zone++) {
            for (int bin = first; bin < sure && found == NONE; bin++) {
                found = walk(bins.head((zone << Bins.ZONE_SHIFT) + bin), bytes, unit, offset);
            }
        }
        boolean wasLong = resumed || passed >= LONG_SEARCH;
        resumeAt = wasLong && found != NONE ? records.next(found) : NONE;
        if (wasLong && found == NONE) {
            remember(mostRoom + 1, unit, offset);
        }
        return found;
    }

    /** Takes note of a free range that is new, or has grown. */
    void noteFree(int slot) {
        if (leastMiss != Long.MAX_VALUE && ranges.lengthOf(slot) >= leastMiss) {
            for (int at = 0; at < misses.length; at += FIELDS) {
                if (misses[at + SIZE] > 0) {
                    long room = roomIn(slot, misses[at + ALIGNMENT], misses[at + OFFSET]);
                    misses[at + SIZE] = room < misses[at + SIZE] ? misses[at + SIZE] : 0;
                }
            }
            findLeastMiss();
        }
    }

    /** Runs when all ranges are gone. */
    void forgetPlace() {
        resumeAt = NONE;
    }

    private int walk(int from, long bytes, long alignment, long offset) {
        for (int slot = from; slot != NONE; slot = records.next(slot)) {
            long room = roomIn(slot, alignment, offset);
            if (room >= bytes) {
                return slot;
            }
            mostRoom = Math.max(mostRoom, room);
            passed++;
        }
        return NONE;
    }

    private long roomIn(int slot, long alignment, long offset) {
        long start = records.start(slot);
        return start + ranges.lengthOf(slot) - Source.alignUp(start, alignment, offset);
    }

    private boolean isKnownMiss(long bytes, long alignment, long offset) {
        for (int at = 0; bytes >= leastMiss && at < misses.length; at += FIELDS) {
            if (misses[at + SIZE] > 0
                    && bytes >= misses[at + SIZE]
                    && alignment >= misses[at + ALIGNMENT]
                    && (offset & (misses[at + ALIGNMENT] - 1)) == misses[at + OFFSET]) {
                return true;
            }
        }
        return false;
    }

    private void remember(long bytes, long alignment, long offset) {
        misses[nextMiss + SIZE] = Math.max(bytes, 1);
        misses[nextMiss + ALIGNMENT] = alignment;
        misses[nextMiss + OFFSET] = offset;
        nextMiss = (nextMiss + FIELDS) % misses.length;
        findLeastMiss();
    }

    private void findLeastMiss() {
        leastMiss = Long.MAX_VALUE;
        for (int at = 0; at < misses.length; at += FIELDS) {
            if (misses[at + SIZE] > 0) {
                leastMiss = Math.min(leastMiss, misses[at + SIZE]);
            }
        }
    }
}
