package dev.coffer.offheap;

import java.util.ArrayList;
import java.util.List;

/** The chunks that one allocator holds. */
final class Chunks {

    private final RecordedAllocator owner;
    final Source source;
    private final List<Chunk> all = new ArrayList<>();
    private int firstUnused = Records.NONE;
    private long bytes;

    private final ChunkStack discarded = new ChunkStack(this);

    private final ChunkStack refused = new ChunkStack(this);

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

    /** Makes the objects for so many chunks in all, so that taking them makes no garbage. */
    void reserve(int count) {
        int first = all.size();
        while (all.size() < count) {
            all.add(new Chunk(owner, all.size()));
        }
        for (int number = count - 1; number >= first; number--) {
            listUnused(all.get(number));
        }
    }

    /** Takes a chunk from the source. A budget's handler may run, and do anything to the owner. */
    Chunk take(long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        if (firstUnused == Records.NONE) {
            reserve(all.size() + 1);
        }
        Chunk chunk = all.get(firstUnused);
        firstUnused = chunk.next;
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
        owner.took(chunk);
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
            owner.gaveBack(chunk);
            throw freedAllTheSame;
        }
        forget(chunk);
        owner.gaveBack(chunk);
    }

    /** Gives back every chunk that the source will take, and then throws if there was any other. */
    void giveAll() {
        for (int number = 0; number < all.size(); number++) {
            if (all.get(number).isHeld) {
                discarded.push(all.get(number));
            }
        }
        giveDiscarded();
    }

    /** Sets aside a chunk that holds no block for {@link #giveDiscarded}, and takes its note. */
    void discard(Chunk chunk) {
        chunk.note = Records.NONE;
        discarded.push(chunk);
    }

    /** Does the same as {@link #giveAll} for the chunks that were discarded. */
    void giveDiscarded() {
        IllegalStateException failure = null;
        try {
            while (!discarded.isEmpty()) {
                try {
                    giveNextDiscarded();
                } catch (IllegalStateException notNow) {
                    if (failure == null) {
                        failure = notNow;
                    } else {
                        failure.addSuppressed(notNow);
                    }
                }
            }
        } finally {
            while (!refused.isEmpty()) {
                discarded.push(refused.pop());
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    private void giveNextDiscarded() {
        Chunk chunk = discarded.pop();
        if (!chunk.isHeld) {
            listUnused(chunk);
            return;
        }
        try {
            give(chunk);
        } finally {
            if (chunk.isHeld) {
                refused.push(chunk);
            }
        }
    }

    /** Stops counting a chunk that the source has back. */
    void forget(Chunk chunk) {
        bytes -= chunk.size;
        chunk.isHeld = false;
        // One that the allocator beneath has ended keeps its link until it leaves its stack.
        if (!chunk.isStacked) {
            listUnused(chunk);
        }
    }

    private void listUnused(Chunk chunk) {
        chunk.next = firstUnused;
        firstUnused = chunk.number;
    }
}
