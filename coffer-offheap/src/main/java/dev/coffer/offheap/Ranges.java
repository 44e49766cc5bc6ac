package dev.coffer.offheap;

import static dev.coffer.offheap.Bins.GRANULE;
import static dev.coffer.offheap.Records.NONE;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Chunks cut into ranges, each a block or free, by TLSF. Neighbours are linked, and two free ones
 * always merge.
 *
 * <p>In a chunk all {@link #LOW} blocks lie below all {@link #HIGH} ones. So a free range is among
 * the low, among the high, or the {@link #GAP} between them, and its neighbours tell which.
 * Temporary blocks try those zones from the bottom up, and permanent ones from the top down.
 */
final class Ranges {
    static final int BYTES_PER_RECORD = Long.BYTES + 4 * Integer.BYTES;

    private static final int LOW = 0;
    private static final int GAP = 1;
    private static final int HIGH = 2;

    // The links of a slot. Its next in a bin is the record's own link.
    private static final int PREVIOUS = 0;
    private static final int BELOW = 1;
    private static final int ABOVE = 2;

    /** A free range's bin, or the complement of a block's zone. */
    private static final int STATE = 3;

    private final Records records;
    private final Bins bins = new Bins();
    private final TightSearch tight;

    /** Is told of a free range that has become all of its chunk. */
    private final IntConsumer emptied;

    private long[] ends = {};
    private int[] links = {};
    private long freeBytes;

    Ranges(Records records, IntConsumer emptied) {
        this.records = records;
        this.emptied = emptied;
        this.tight = new TightSearch(this, bins, records);
    }

    void resize(int capacity) {
        ends = Arrays.copyOf(ends, capacity);
        links = Arrays.copyOf(links, 4 * capacity);
    }

    long freeBytes() {
        return freeBytes;
    }

    /** Forgets every range. */
    void clear() {
        bins.clear();
        tight.forgetPlace();
        freeBytes = 0;
    }

    /** Makes a whole chunk one free range. It takes a record. */
    void add(Chunk chunk) {
        int slot = records.take();
        records.setChunk(slot, chunk.number);
        records.setStart(slot, chunk.address);
        ends[slot] = chunk.end();
        links[4 * slot + BELOW] = NONE;
        links[4 * slot + ABOVE] = NONE;
        list(slot, Bins.of(GAP, chunk.size));
        freeBytes += chunk.size;
        tight.noteFree(slot);
        emptied.accept(slot);
    }

    /** Returns whether a slot, whatever it is now, is a free range that is all of a chunk. */
    boolean isAllOf(int slot, Chunk chunk) {
        return isFree(slot) && records.chunk(slot) == chunk.number && lengthOf(slot) == chunk.size;
    }

    /** Forgets such a range, once its chunk is gone. */
    void remove(int whole) {
        unlist(whole);
        drop(whole);
        freeBytes -= lengthOf(whole);
    }

    /** Returns the bytes of a range that surely holds a block. */
    static long neededFor(long size, long alignment, long alignmentOffset) {
        long padded = Math.max(size, 1) + Source.mostPadding(GRANULE, alignment, alignmentOffset);
        return (padded + GRANULE - 1) & -GRANULE;
    }

    /** Finds room for a block and returns its slot, or NONE. It takes up to two records. */
    int place(long size, long alignment, long alignmentOffset, boolean permanent) {
        int bin = Bins.surelyHolding(neededFor(size, alignment, alignmentOffset));
        int nearest = permanent ? HIGH : LOW;
        int hole = bins.firstFrom(nearest, bin);
        if (hole == NONE) {
            hole = bins.firstFrom(GAP, bin);
        }
        if (hole == NONE) {
            hole = bins.firstFrom(HIGH - nearest, bin);
        }
        if (hole == NONE) {
            hole = tight.find(size, alignment, alignmentOffset);
        }
        return hole == NONE ? NONE : carve(hole, size, alignment, alignmentOffset, permanent);
    }

    /** Makes a block's range free, and returns the free range that it is then part of. */
    int release(int slot) {
        freeBytes += lengthOf(slot);
        int below = links[4 * slot + BELOW];
        int above = links[4 * slot + ABOVE];
        int hole = slot;
        if (isFree(above)) {
            hole = above;
            records.setStart(hole, records.start(slot));
            join(below, hole);
            records.give(slot);
        }
        if (isFree(below)) {
            if (hole == above) {
                unlist(above);
            }
            ends[below] = ends[hole];
            join(below, links[4 * hole + ABOVE]);
            drop(hole);
            hole = below;
        }
        int bin =
                Bins.of(
                        zoneBetween(links[4 * hole + BELOW], links[4 * hole + ABOVE]),
                        lengthOf(hole));
        if (hole == slot) {
            list(hole, bin);
        } else {
            relist(hole, bin);
        }
        tight.noteFree(hole);
        if (below(hole) == NONE && above(hole) == NONE) {
            emptied.accept(hole);
        }
        return hole;
    }

    /**
     * Moves a low block to an address in the free range below it, and that range to above it. The
     * address must be at least a granule lower.
     */
    void slideDown(int slot, long address) {
        int hole = links[4 * slot + BELOW];
        int above = links[4 * slot + ABOVE];
        long oldEnd = ends[slot];
        long newEnd = endFor(address, records.size(slot));
        unlist(hole);
        // It is a block until its release, whose merging may give its record back as it is.
        links[4 * hole + STATE] = ~LOW;
        freeBytes -= lengthOf(hole);
        records.setStart(slot, records.start(hole));
        records.setAddress(slot, address);
        ends[slot] = newEnd;
        records.setStart(hole, newEnd);
        ends[hole] = oldEnd;
        join(links[4 * hole + BELOW], slot);
        join(slot, hole);
        join(hole, above);
        release(hole);
    }

    int below(int slot) {
        return links[4 * slot + BELOW];
    }

    int above(int slot) {
        return links[4 * slot + ABOVE];
    }

    boolean isFree(int slot) {
        return slot != NONE && links[4 * slot + STATE] >= 0;
    }

    boolean isLow(int block) {
        return links[4 * block + STATE] == ~LOW;
    }

    long lengthOf(int slot) {
        return ends[slot] - records.start(slot);
    }

    /**
     * Returns the length of the longest free range, after a look at no more than so many of about
     * that length in each zone. If those were not all, it returns the complement of the longest
     * seen.
     */
    long largestFree(int mostLooks) {
        long largest = 0;
        boolean isSure = true;
        for (int zone = LOW; zone <= HIGH; zone++) {
            int slot = bins.firstOfHighest(zone);
            for (int looks = 0; slot != NONE && looks < mostLooks; looks++) {
                largest = Math.max(largest, lengthOf(slot));
                slot = records.next(slot);
            }
            isSure &= slot == NONE;
        }
        return isSure ? largest : ~largest;
    }

    void validate(RecordedAllocator owner) {
        long free = 0;
        for (int bin = 0; bin < Bins.ZONES << Bins.ZONE_SHIFT; bin++) {
            int previous = NONE;
            for (int slot = bins.head(bin);
                    slot != NONE;
                    previous = slot, slot = records.next(slot)) {
                owner.require(
                        links[4 * slot + PREVIOUS] == previous && !records.isLive(slot),
                        "a bin's links are broken");
                owner.require(
                        !isFree(below(slot)) && !isFree(above(slot)),
                        "two free ranges have not merged");
                owner.require(
                        links[4 * slot + STATE] == bin
                                && bin
                                        == Bins.of(
                                                zoneBetween(below(slot), above(slot)),
                                                lengthOf(slot)),
                        "a free range is in the wrong bin");
                validateEdges(owner, slot);
                free += lengthOf(slot);
            }
        }
        long taken = 0;
        for (int slot = 0; slot < records.top; slot++) {
            if (records.isLive(slot)) {
                long address = records.address(slot);
                owner.require(
                        address >= records.start(slot)
                                && address + records.size(slot) <= ends[slot],
                        "a block is outside its range");
                validateEdges(owner, slot);
                taken += lengthOf(slot);
            }
        }
        owner.require(
                free == freeBytes && free + taken == owner.capacityBytes(), "some bytes are lost");
    }

    private void validateEdges(RecordedAllocator owner, int slot) {
        Chunk chunk = owner.chunkOf(slot);
        owner.require(
                records.start(slot) == (below(slot) == NONE ? chunk.address : ends[below(slot)])
                        && (above(slot) == NONE
                                ? ends[slot] == chunk.end()
                                : below(above(slot)) == slot),
                "two neighbours do not meet");
    }

    /**
     * Cuts a block from a free range that holds it: from the top if it is to be high, else from the
     * bottom.
     */
    private int carve(
            int hole, long size, long alignment, long alignmentOffset, boolean permanent) {
        int holeZone = links[4 * hole + STATE] >>> Bins.ZONE_SHIFT;
        int zone = holeZone != GAP ? holeZone : permanent ? HIGH : LOW;
        long holeStart = records.start(hole);
        long holeEnd = ends[hole];
        long address =
                zone == LOW
                        ? Source.alignUp(holeStart, alignment, alignmentOffset)
                        : ((holeEnd - Math.max(size, 1) + alignmentOffset) & -alignment)
                                - alignmentOffset;
        long start = address & -GRANULE;
        // Only a chunk's last range can end within a granule.
        long end = Math.min(endFor(address, size), holeEnd);
        int slot = records.take();
        records.setChunk(slot, records.chunk(hole));
        records.setStart(slot, start);
        records.setAddress(slot, address);
        ends[slot] = end;
        links[4 * slot + STATE] = ~zone;
        freeBytes -= end - start;
        splitAround(hole, slot);
        return slot;
    }

    /**
     * Links a new block into the free range that it lies in, and keeps what is left on either side.
     */
    private void splitAround(int hole, int slot) {
        int below = below(hole);
        int above = above(hole);
        long holeEnd = ends[hole];
        boolean leavesBelow = records.start(hole) < records.start(slot);
        int upper = hole;
        if (leavesBelow) {
            ends[hole] = records.start(slot);
            join(hole, slot);
            relist(hole, Bins.of(zoneBetween(below, slot), lengthOf(hole)));
        } else {
            join(below, slot);
        }
        if (ends[slot] == holeEnd) {
            join(slot, above);
            if (!leavesBelow) {
                unlist(hole);
                drop(hole);
            }
            return;
        }
        int bin = Bins.of(zoneBetween(slot, above), holeEnd - ends[slot]);
        if (leavesBelow) {
            upper = records.take();
            records.setChunk(upper, records.chunk(slot));
            ends[upper] = holeEnd;
            join(upper, above);
            list(upper, bin);
        } else {
            relist(hole, bin);
        }
        records.setStart(upper, ends[slot]);
        join(slot, upper);
    }

    /**
     * Returns the zone of a free range between two blocks. A chunk's bottom counts as low, and its
     * top as high.
     */
    private int zoneBetween(int below, int above) {
        int under = below == NONE ? LOW : ~links[4 * below + STATE];
        int over = above == NONE ? HIGH : ~links[4 * above + STATE];
        return (under + over) >>> 1;
    }

    /** Gives back the record of a free range that is in no bin, so that it passes for none. */
    private void drop(int slot) {
        links[4 * slot + STATE] = ~LOW;
        records.give(slot);
    }

    private void join(int lower, int upper) {
        if (lower != NONE) {
            links[4 * lower + ABOVE] = upper;
        }
        if (upper != NONE) {
            links[4 * upper + BELOW] = lower;
        }
    }

    private void relist(int slot, int bin) {
        if (links[4 * slot + STATE] != bin) {
            unlist(slot);
            list(slot, bin);
        }
    }

    private void list(int slot, int bin) {
        int next = bins.head(bin);
        records.setNext(slot, next);
        links[4 * slot + PREVIOUS] = NONE;
        links[4 * slot + STATE] = bin;
        if (next != NONE) {
            links[4 * next + PREVIOUS] = slot;
        }
        bins.setHead(bin, slot);
    }

    private void unlist(int slot) {
        int previous = links[4 * slot + PREVIOUS];
        int next = records.next(slot);
        if (next != NONE) {
            links[4 * next + PREVIOUS] = previous;
        }
        if (previous == NONE) {
            bins.setHead(links[4 * slot + STATE], next);
        } else {
            records.setNext(previous, next);
        }
    }

    /** A block of no bytes still takes a granule, so that it has a range. */
    private static long endFor(long address, long size) {
        return (address + Math.max(size, 1) + GRANULE - 1) & -GRANULE;
    }
}
