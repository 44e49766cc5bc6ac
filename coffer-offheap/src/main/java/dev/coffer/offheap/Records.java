package dev.coffer.offheap;

import dev.coffer.Handle;
import dev.coffer.internal.Handles;
import dev.coffer.offheap.internal.Tenant;
import java.util.Arrays;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * One allocator's records, each in a numbered slot. A live block has one; an allocator may use
 * others for its free space.
 */
final class Records {
    static final int NONE = -1;

    /** What a budget is charged for a slot. */
    static final int BYTES = 4 * Long.BYTES + 3 * Integer.BYTES;

    static final int MAX_CAPACITY = 1 << 28;

    // The longs of a slot.
    private static final int HANDLE = 0;
    private static final int ADDRESS = 1;
    private static final int SIZE = 2;
    private static final int START = 3;

    private static final long GENERATION_STEP = Handles.of(0, 1);

    private static final long[] NO_LONGS = {};
    private static final int[] NO_INTS = {};
    private static final Tenant[] NO_TENANTS = {};

    /** No slot from here on is live. */
    int top;

    /** What a handle calls slot 0; see {@link Numbering}. */
    private int firstNumber;

    /**
     * A slot that is not live has its last handle with the lowest bit flipped, which names another
     * slot.
     */
    private long[] longs = NO_LONGS;

    /** For each slot its chunk, and then a link for the allocator's lists. */
    private int[] ints = NO_INTS;

    private @Nullable Tenant[] tenants = NO_TENANTS;
    private int tenantCount;
    private int firstSpare = NONE;
    private int spareCount;

    int capacity() {
        return tenants.length;
    }

    void grow(int capacity) {
        int old = capacity();
        long[] moreLongs = Arrays.copyOf(longs, 4 * capacity);
        int[] moreInts = Arrays.copyOf(ints, 2 * capacity);
        tenants = Arrays.copyOf(tenants, capacity);
        longs = moreLongs;
        ints = moreInts;
        for (int slot = old; slot < capacity; slot++) {
            longs[4 * slot + HANDLE] = Handles.of(firstNumber + slot, 0) ^ 1;
        }
    }

    /** Returns whether no handle has been given out. */
    boolean isUnused() {
        for (int slot = 0; slot < capacity(); slot++) {
            if (Handles.generation(handle(slot)) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Numbers the slots from another place. They must be {@linkplain #isUnused unused}. */
    void numberFrom(int first) {
        firstNumber = first;
        for (int slot = 0; slot < capacity(); slot++) {
            longs[4 * slot + HANDLE] = Handles.of(firstNumber + slot, 0) ^ 1;
        }
    }

    /** Drops the arrays. No block may be live. */
    void release() {
        top = 0;
        spareCount = 0;
        longs = NO_LONGS;
        ints = NO_INTS;
        tenants = NO_TENANTS;
    }

    /** Takes all slots back, or returns false if one has retired. No block may be live. */
    boolean restart() {
        for (int slot = 0; slot < top; slot++) {
            if (isSpent(slot)) {
                return false;
            }
        }
        top = 0;
        spareCount = 0;
        return true;
    }

    /** Returns whether so many slots can be taken. */
    boolean has(int count) {
        return spareCount >= count || spareCount + capacity() - top >= count;
    }

    /** Returns a slot that can give out a handle. There must be one. */
    int take() {
        if (spareCount == 0) {
            return top++;
        }
        int slot = firstSpare;
        firstSpare = next(slot);
        spareCount--;
        return slot;
    }

    /** Takes back a slot that is not live. One that has run out of generations retires. */
    void give(int slot) {
        if (!isSpent(slot)) {
            setNext(slot, firstSpare);
            firstSpare = slot;
            spareCount++;
        }
    }

    /** Makes a slot live under its next generation, and returns that handle. */
    long issue(int slot, long size) {
        long generation = (longs[4 * slot + HANDLE] & -GENERATION_STEP) + GENERATION_STEP;
        long handle = generation | Integer.toUnsignedLong(firstNumber + slot);
        longs[4 * slot + HANDLE] = handle;
        longs[4 * slot + SIZE] = size;
        return handle;
    }

    /** Ends a live slot's handle. */
    void end(int slot) {
        longs[4 * slot + HANDLE] ^= 1;
    }

    /** Returns the slot of a live handle, or NONE for any other number. */
    int find(long block) {
        int slot = (int) block - firstNumber;
        return slot >= 0 && slot < top && longs[4 * slot + HANDLE] == block ? slot : NONE;
    }

    /** The slot must be below {@link #top}. */
    boolean isLive(int slot) {
        return (int) longs[4 * slot + HANDLE] == firstNumber + slot;
    }

    boolean isSpent(int slot) {
        return Handles.generation(longs[4 * slot + HANDLE]) == Handles.LAST_GENERATION;
    }

    /** Returns whether a handle is one that a slot here has given out, at any time. */
    boolean hasIssued(long block) {
        int slot = (int) block - firstNumber;
        int generation = Handles.generation(block);
        return slot >= 0
                && slot < capacity()
                && generation > 0
                && Handles.hasGeneration(block, generation)
                && generation <= Handles.generation(longs[4 * slot + HANDLE]);
    }

    /** Returns the exception for a handle that is not live. */
    RuntimeException rejection(long block, String owner) {

        if (hasIssued(block)) {
            return new NoSuchElementException(
                    "stale block: it has been freed already, or "
                            + owner
                            + " has been reset or rewound since; isLive() tells without throwing");
        }
        return new IllegalArgumentException(
                block == Handle.NONE
                        ? owner + " was given Handle.NONE, which is no block"
                        : block
                                + " is not a block of "
                                + owner
                                + ": it is another allocator's, or an address");
    }

    /**
     * Lets a test skip the two billion blocks that it takes to wear out a slot that is not live.
     */
    void ageToLastButOne(long formerBlock) {
        int slot = (int) formerBlock - firstNumber;
        longs[4 * slot + HANDLE] = Handles.of(firstNumber + slot, Handles.LAST_GENERATION - 1) ^ 1;
    }

    long handle(int slot) {
        return longs[4 * slot + HANDLE];
    }

    /** Returns where the block's own bytes begin. */
    long address(int slot) {
        return longs[4 * slot + ADDRESS];
    }

    void setAddress(int slot, long address) {
        longs[4 * slot + ADDRESS] = address;
    }

    long size(int slot) {
        return longs[4 * slot + SIZE];
    }

    /** Returns where the space that the slot stands for begins, before any padding. */
    long start(int slot) {
        return longs[4 * slot + START];
    }

    void setStart(int slot, long start) {
        longs[4 * slot + START] = start;
    }

    int chunk(int slot) {
        return ints[2 * slot];
    }

    void setChunk(int slot, int chunk) {
        ints[2 * slot] = chunk;
    }

    int next(int slot) {
        return ints[2 * slot + 1];
    }

    void setNext(int slot, int next) {
        ints[2 * slot + 1] = next;
    }

    boolean hasTenants() {
        return tenantCount > 0;
    }

    @Nullable Tenant tenant(int slot) {
        return tenantCount == 0 ? null : tenants[slot];
    }

    void setTenant(int slot, @Nullable Tenant tenant) {
        tenantCount += (tenant == null ? 0 : 1) - (tenants[slot] == null ? 0 : 1);
        tenants[slot] = tenant;
    }
}
