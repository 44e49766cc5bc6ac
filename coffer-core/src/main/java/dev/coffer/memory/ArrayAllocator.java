package dev.coffer.memory;

/**
 * Where a heap container gets its arrays. A {@link Budget} counts and limits them, an {@link
 * ArrayPool} recycles them, and {@link #plain()} does neither.
 */
public interface ArrayAllocator extends MemorySource {
    /** Returns the allocator of plain, uncounted arrays that containers use by default. */
    static ArrayAllocator plain() {
        return PlainAllocator.INSTANCE;
    }

    /**
     * Returns an array of zeros or nulls with at least {@code length} elements. To refuse, throw,
     * and leave nothing charged.
     *
     * @throws BudgetExceededException if the budget has no room
     */
    <A> A allocate(ArrayType<A> type, int length);

    /**
     * Takes back an array that {@link #allocate} gave out. The caller must not use it again. This
     * must not fail for such an array, since containers free after their point of no return.
     */
    <A> void free(ArrayType<A> type, A array);

    /**
     * Returns what containers call {@link #allocate} and {@link #free} on, always the same object.
     * An allocator that recycles arrays uses it to tell the containers' arrays from those that were
     * taken by hand, so that a second free by hand cannot take away what a container now holds.
     */
    default ArrayAllocator forContainers() {
        return this;
    }
}
