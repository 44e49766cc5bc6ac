package dev.coffer.memory;

import org.jspecify.annotations.Nullable;

/**
 * Where storage comes from: an {@link ArrayAllocator} on the heap, or an {@code Allocator} of
 * {@code coffer-offheap} outside it. A container takes only its own kind, so only code that serves
 * both kinds of container needs this type.
 */
public interface MemorySource {
    /** Returns the budget that is charged, always the same one, or null if nothing is counted. */
    @Nullable Budget budget();

    /** Gives back to the budget any memory that is only kept for reuse. */
    default void trim() {}
}
