package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

import java.util.Arrays;

/**
 * What {@link PoolAllocator} and {@link SmallBlockAllocator} share: chunks that are cut into equal
 * cells, in one or more classes of size.
 *
 * <p>A cell keeps its record while it is free, so allocating only pops one from its class's list. A
 * chunk's note is its class.
 */
abstract sealed class CellAllocator extends RecordedAllocator
        permits PoolAllocator, SmallBlockAllocator {
    /**
     * By class: the first free cell, and the chunk and address of the cells that were never used.
     */
    private final int[] firstFree;

    private final int[] freshChunks;
    private final long[] freshAddresses;

    CellAllocator(Source source, int classes) {
        super(source);
        firstFree = new int[classes];
        freshChunks = new int[classes];
        freshAddresses = new long[classes];
        Arrays.fill(firstFree, NONE);
        Arrays.fill(freshChunks, NONE);
    }

    /**
     * Gives back the chunks that hold no block, apart from a pool's first. It costs the number of
     * records.
     */
    @Override
    public void trim() {
        if (!isOpen()) {
            return;
        }
        for (int number = 0; number < chunks.limit(); number++) {
            chunks.get(number).isEmpty = !keeps(number);
        }
        for (int slot = 0; slot < records.top; slot++) {
            if (records.isLive(slot)) {
                chunkOf(slot).isEmpty = false;
            }
        }
        for (int sizeClass = 0; sizeClass < firstFree.length; sizeClass++) {
            unlistCellsOfEmptyChunks(sizeClass);
        }
        chunks.giveEmpty();
    }

    abstract long cellBytes(int sizeClass);

    /** Returns whether a chunk stays even when it is empty. */
    abstract boolean keeps(int chunk);

    /** Takes a cell for a block that fits it with any padding, or returns NONE. */
    final int placeIn(int sizeClass, long alignment, long alignmentOffset) {
        int slot = firstFree[sizeClass];
        if (slot == NONE || records.isSpent(slot)) {
            slot = newCell(sizeClass);
            if (slot == NONE) {
                return NONE;
            }
        } else {
            firstFree[sizeClass] = records.next(slot);
        }
        records.setAddress(slot, Source.alignUp(records.start(slot), alignment, alignmentOffset));
        return slot;
    }

    final void listFree(int sizeClass, int slot) {
        records.setNext(slot, firstFree[sizeClass]);
        firstFree[sizeClass] = slot;
    }

    /** Takes a chunk for a class, unless a budget's handler makes room in that class meanwhile. */
    final void addChunk(int sizeClass, long bytes, long alignment, Lifetime lifetime) {
        Chunk chunk = takeChunk(bytes, alignment, 0, lifetime);
        if (hasFreshCell(sizeClass)) {
            chunks.give(chunk);
            return;
        }
        chunk.note = sizeClass;
        freshChunks[sizeClass] = chunk.number;
        freshAddresses[sizeClass] = chunk.address;
    }

    @Override
    void release(int slot) {
        endBlock(slot);
        discard(slot);
    }

    @Override
    void discard(int slot) {
        listFree(chunkOf(slot).note, slot);
    }

    @Override
    final void reclaimAll() {
        chunks.giveUnnoted();
    }

    @Override
    void forgetSpace() {
        Arrays.fill(firstFree, NONE);
        Arrays.fill(freshChunks, NONE);
    }

    /** A chunk of no class is all one block. */
    @Override
    final long spaceBytes(int slot) {
        Chunk chunk = chunkOf(slot);
        return chunk.note == NONE ? chunk.size : cellBytes(chunk.note);
    }

    @Override
    final void validateSpace() {
        int free = 0;
        for (int sizeClass = 0; sizeClass < firstFree.length; sizeClass++) {
            for (int slot = firstFree[sizeClass]; slot != NONE; slot = records.next(slot)) {
                Chunk chunk = chunkOf(slot);
                require(
                        ++free <= records.top
                                && !records.isLive(slot)
                                && chunk.isHeld
                                && chunk.note == sizeClass,
                        "a cell is wrongly listed as free");
            }
        }
    }

    /**
     * Gives a new record to a cell that was never used, or whose record has run out of generations.
     */
    private int newCell(int sizeClass) {
        int worn = firstFree[sizeClass];
        if (!records.has(1) || (worn == NONE && !hasFreshCell(sizeClass))) {
            return NONE;
        }
        int slot = records.take();
        if (worn == NONE) {
            records.setChunk(slot, freshChunks[sizeClass]);
            records.setStart(slot, freshAddresses[sizeClass]);
            freshAddresses[sizeClass] += cellBytes(sizeClass);
        } else {
            records.setChunk(slot, records.chunk(worn));
            records.setStart(slot, records.start(worn));
            firstFree[sizeClass] = records.next(worn);
        }
        return slot;
    }

    private boolean hasFreshCell(int sizeClass) {
        int chunk = freshChunks[sizeClass];
        return chunk != NONE
                && freshAddresses[sizeClass] + cellBytes(sizeClass) <= chunks.get(chunk).end();
    }

    private void unlistCellsOfEmptyChunks(int sizeClass) {
        int slot = firstFree[sizeClass];
        firstFree[sizeClass] = NONE;
        while (slot != NONE) {
            int next = records.next(slot);
            if (chunkOf(slot).isEmpty) {
                records.give(slot);
            } else {
                listFree(sizeClass, slot);
            }
            slot = next;
        }
        if (freshChunks[sizeClass] != NONE && chunks.get(freshChunks[sizeClass]).isEmpty) {
            freshChunks[sizeClass] = NONE;
        }
    }
}
