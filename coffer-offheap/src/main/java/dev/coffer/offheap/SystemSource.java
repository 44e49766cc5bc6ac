package dev.coffer.offheap;

/** A source that the system may refuse, though the budget has agreed. */
interface SystemSource extends Source {
    /** Does {@link #fill}, or returns false with nothing charged if the system refuses. */
    boolean tryFill(Chunk chunk, long size, long alignment, long alignmentOffset);

    @Override
    default void fill(
            Chunk chunk, long size, long alignment, long alignmentOffset, Lifetime lifetime) {
        if (tryFill(chunk, size, alignment, alignmentOffset)) {
            return;
        }
        budget().askForRoom(size);
        if (!tryFill(chunk, size, alignment, alignmentOffset)) {
            String cause = "The system has no more memory, or no more mappings, to give";
            throw chunk.account().announce(new AllocatorFullException(budget(), size, cause));
        }
    }
}
