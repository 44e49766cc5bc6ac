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

    /** By class: the chunks that have no cell with a record, since a reset took those back. */
    private final ChunkStack[] blank;

    private final ParkedCells parked;

    CellAllocator(Source source, int classes) {
        super(source);
        firstFree = new int[classes];
        freshChunks = new int[classes];
        freshAddresses = new long[classes];
        parked = new ParkedCells(records, classes);
        blank = new ChunkStack[classes];
        Arrays.setAll(blank, sizeClass -> new ChunkStack(chunks));
        Arrays.fill(firstFree, NONE);
        Arrays.fill(freshChunks, NONE);
    }

    /** Gives back the chunks that hold no block, apart from a pool's first. */
    @Override
    final void trimChunks() {
        if (!isOpen()) {
            return;
        }
        for (int sizeClass = 0; sizeClass < firstFree.length; sizeClass++) {
            while (firstFree[sizeClass] != NONE) {
                int slot = firstFree[sizeClass];
                firstFree[sizeClass] = records.next(slot);
                if (parked.park(sizeClass, slot) && !keeps(records.chunk(slot))) {
                    discardEmpty(chunkOf(slot));
                }
            }
            while (!blank[sizeClass].isEmpty()) {
                chunks.discard(blank[sizeClass].pop());
            }
        }
        chunks.giveDiscarded();
    }

    abstract long cellBytes(int sizeClass);

    /** Returns whether a chunk stays even when it is empty. */
    abstract boolean keeps(int chunk);

    /** Takes a cell for a block that fits it with any padding, or returns NONE. */
    final int placeIn(int sizeClass, long alignment, long alignmentOffset) {
        int slot = firstFree[sizeClass];
        if (slot == NONE || records.isSpent(slot)) {
            slot =
                    slot == NONE && parked.firstChunk(sizeClass) != NONE
                            ? parkedCell(sizeClass)
                            : newCell(sizeClass);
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
        if (hasFreshCell(sizeClass)
                || parked.firstChunk(sizeClass) != NONE
                || firstFree[sizeClass] != NONE) {
            chunks.give(chunk);
            return;
        }
        try {
            parked.reserve(chunk.number);
        } catch (OutOfMemoryError heapIsFull) {
            chunks.discard(chunk);
            chunks.giveDiscarded();
            throw heapIsFull;
        }
        chunk.note = sizeClass;
        cutFrom(chunk);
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
        chunks.giveDiscarded();
    }

    @Override
    void forgetSpace() {
        parked.clear();
        Arrays.fill(firstFree, NONE);
        Arrays.fill(freshChunks, NONE);
        for (ChunkStack stack : blank) {
            stack.clear();
        }
    }

    @Override
    final void restartSpace() {
        forgetSpace();
        for (int number = chunks.limit() - 1; number >= 0; number--) {
            Chunk chunk = chunks.get(number);
            if (keeps(number)) {
                cutFrom(chunk);
            } else if (chunk.isHeld && chunk.note != NONE) {
                blank[chunk.note].push(chunk);
            }
        }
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
            if (!hasUncutCell(sizeClass)) {
                cutFrom(blank[sizeClass].pop());
            }
            records.setChunk(slot, freshChunks[sizeClass]);
            records.setStart(slot, freshAddresses[sizeClass]);
            freshAddresses[sizeClass] += cellBytes(sizeClass);
            parked.addCell(freshChunks[sizeClass]);
        } else {
            records.setChunk(slot, records.chunk(worn));
            records.setStart(slot, records.start(worn));
            firstFree[sizeClass] = records.next(worn);
        }
        return slot;
    }

    private void cutFrom(Chunk chunk) {
        parked.addChunk(chunk.number);
        freshChunks[chunk.note] = chunk.number;
        freshAddresses[chunk.note] = chunk.address;
    }

    private boolean hasFreshCell(int sizeClass) {
        return hasUncutCell(sizeClass) || !blank[sizeClass].isEmpty();
    }

    private boolean hasUncutCell(int sizeClass) {
        int chunk = freshChunks[sizeClass];
        return chunk != NONE
                && freshAddresses[sizeClass] + cellBytes(sizeClass) <= chunks.get(chunk).end();
    }

    private int parkedCell(int sizeClass) {
        int slot = parked.unpark(sizeClass, parked.firstChunk(sizeClass));
        if (records.isSpent(slot)) {
            listFree(sizeClass, slot);
            return newCell(sizeClass);
        }
        return slot;
    }

    private void discardEmpty(Chunk chunk) {
        int sizeClass = chunk.note;
        for (int slot = parked.unpark(sizeClass, chunk.number);
                slot != NONE;
                slot = parked.unpark(sizeClass, chunk.number)) {
            records.give(slot);
        }
        if (freshChunks[sizeClass] == chunk.number) {
            freshChunks[sizeClass] = NONE;
        }
        chunks.discard(chunk);
    }
}
