package dev.coffer.offheap;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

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
            owner.gaveBack(chunk);
            throw freedAllTheSame;
        }
        forget(chunk);
        owner.gaveBack(chunk);
    }

    /** Gives back every chunk that the source will take, and then throws if there was any other. */
    void giveAll() {
        giveWhere(chunk -> true);
    }

    /** Does the same for the chunks that have no note. */
    void giveUnnoted() {
        giveWhere(chunk -> chunk.note == Records.NONE);
    }

    /** Does the same for the chunks that a trim has found empty. */
    void giveEmpty() {
        giveWhere(chunk -> chunk.isEmpty);
    }

    private void giveWhere(Predicate<Chunk> isSpare) {
        RuntimeException failure = null;
        // Last first, so that a linear parent gets its room back.
        for (int number = all.size() - 1; number >= 0; number--) {
            try {
                if (all.get(number).isHeld && isSpare.test(all.get(number))) {
                    give(all.get(number));
                }
            } catch (IllegalStateException refused) {
                if (failure == null) {
                    failure = refused;
                } else {
                    failure.addSuppressed(refused);
                }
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
