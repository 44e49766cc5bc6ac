package dev.coffer.benchmarks.offheap;

import dev.coffer.memory.Budget;
import dev.coffer.offheap.Allocator;
import dev.coffer.offheap.GeneralAllocator;
import org.jspecify.annotations.Nullable;

/**
 * Where the containers of one cell live: in a general allocator, or for the heap form in plain
 * arrays.
 */
final class TwinMemory {
    static final String OFF_HEAP = "Coffer";
    static final String HEAP = "Coffer, heap form";

    private TwinMemory() {}

    /** Returns a new allocator, or null for the heap form. */
    static @Nullable Allocator open(String library) {
        return switch (library) {
            case OFF_HEAP -> new GeneralAllocator(Budget.root("benchmark"), 64 << 20);
            case HEAP -> null;
            default -> throw new IllegalArgumentException("no library " + library);
        };
    }

    static void close(@Nullable Allocator allocator) {
        if (allocator != null) {
            allocator.reset();
            allocator.close();
        }
    }
}
