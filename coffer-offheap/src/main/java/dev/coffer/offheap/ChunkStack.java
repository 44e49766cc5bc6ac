package dev.coffer.offheap;

import static dev.coffer.offheap.Records.NONE;

/** Held chunks, last in and first out. A chunk is in at most one stack, which it is a link of. */
final class ChunkStack {
    private final Chunks chunks;
    private int top = NONE;

    ChunkStack(Chunks chunks) {
        this.chunks = chunks;
    }

    boolean isEmpty() {
        return top == NONE;
    }

    /** Adds a chunk, unless it is in a stack already. */
    void push(Chunk chunk) {
        if (!chunk.isStacked) {
            chunk.isStacked = true;
            chunk.next = top;
            top = chunk.number;
        }
    }

    Chunk peek() {
        return chunks.get(top);
    }

    Chunk pop() {
        Chunk chunk = peek();
        top = chunk.next;
        chunk.isStacked = false;
        return chunk;
    }

    /** Gives the top chunk back. If the source cannot take it now, this throws and it stays. */
    void giveTop() {
        Chunk chunk = pop();
        try {
            chunks.give(chunk);
        } finally {
            if (chunk.isHeld) {
                push(chunk);
            }
        }
    }

    /** Lets go of the chunks, which stay held. */
    void clear() {
        while (!isEmpty()) {
            pop();
        }
    }
}
