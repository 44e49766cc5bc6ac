package dev.coffer.offheap;

import java.util.ArrayList;
import java.util.List;

/** The chunks that one allocator holds. */
final class Chunks {
    private final RecordedAllocator owner;
    private final Source source;
    private final List<Chunk> all = new ArrayList<>();
    private int firstUnused = Records.NONE;
    private long bytes;

    Chunks(RecordedAllocator owner, Source source) {
        this.owner = owner;
        this.source = source;
    }

    /** Returns one more than the highest number that a chunk has had. */
    int limit() {
        return all.size();
    }

    Chunk get(int number) {
        return all.get(number);
    }

    long bytes() {
        return bytes;
    }

    /** Takes a chunk from the source. A budget's handler may run, and do anything to the owner. */
    Chunk take(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        if (firstUnused == Records.NONE) {
            all.add(new Chunk(owner, all.size()));
            listUnused(all.getLast());
        }
        Chunk chunk = all.get(firstUnused);
        firstUnused = chunk.nextUnused;
        try {
            source.fill(chunk, size, alignment, alignmentOffset, lifetime);
            chunk.isHeld = true;
            chunk.note = Records.NONE;
            bytes += chunk.size;
        } finally {
            if (!chunk.isHeld) {
                listUnused(chunk);
            }
        }
        if (!owner.isOpen()) {
            give(chunk);
            owner.checkOpen();
        }
        return chunk;
    }

    /** Gives a chunk back. If the source cannot take it now, it throws and the chunk stays. */
    void give(Chunk chunk) {
        try {
            source.empty(chunk);
        } catch (OverrunException freedAllTheSame) {
            forget(chunk);
            throw freedAllTheSame;
        }
        forget(chunk);
    }

    /** Gives back every chunk that the source will take, and then throws if there was any other. */
    void giveAll() {
        giveWhere(false);
    }

    /** Does the same for the chunks that have no note. */
    void giveUnnoted() {
        giveWhere(true);
    }

    private void giveWhere(boolean onlyUnnoted) {
        RuntimeException failure = null;
        // Last first, so that a linear parent gets its room back.
        for (int number = all.size() - 1; number >= 0; number--) {
            try {
                if (all.get(number).isHeld
                        && (!onlyUnnoted || all.get(number).note == Records.NONE)) {
                    give(all.get(number));
                }
            } catch (IllegalStateException refused) {
                failure = refused;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** Stops counting a chunk that the source has back. */
    void forget(Chunk chunk) {
        bytes -= chunk.size;
        chunk.isHeld = false;
        listUnused(chunk);
    }

    private void listUnused(Chunk chunk) {
        chunk.nextUnused = firstUnused;
        firstUnused = chunk.number;
    }
}
