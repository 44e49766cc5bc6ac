package dev.coffer.memory;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Something live that held memory when its budget was {@linkplain Budget#survey() surveyed}.
 *
 * @param type the simple name of its class; empty for the kinds that are no one object
 * @param chargedBytes its share of the budget's bytes. What lies in an allocator has been charged
 *     to that, and is not counted again
 * @param reservedBytes its storage, or an allocator's chunks
 * @param usedBytes the part of those that holds something. For a container it is the share that its
 *     size is of its capacity; what cannot say counts as all used
 * @param occupancy present for a container
 * @param blockMap present for an allocator
 */
public record Holder(
        Kind kind,
        String name,
        String type,
        long chargedBytes,
        long reservedBytes,
        long usedBytes,
        @Nullable Occupancy occupancy,
        @Nullable BlockMap blockMap) {
    /** What a holder is. */
    public enum Kind {
        /** A container on the heap, with any arrays that it has from a pool. */
        CONTAINER,
        /** A container in a block of an allocator. */
        OFF_HEAP_CONTAINER,
        /** The owner of an {@link Account}, such as an off-heap allocator. */
        ACCOUNT,
        /** The arrays that wait in all the budget's {@link ArrayPool}s. */
        IDLE_ARRAYS,
        /** All other arrays from {@link Budget#allocate}. */
        LOOSE_ARRAYS,
        /** All that is outstanding from {@link Budget#charge}. */
        CHARGED_BY_HAND
    }

    /**
     * How full a container is, in elements.
     *
     * @param fixedCapacity null for a growable container
     * @param evictsWhenFull true for a ring or a cache, which is meant to be full
     */
    public record Occupancy(
            int size,
            int highWaterMark,
            int capacity,
            @Nullable Integer fixedCapacity,
            int spillCount,
            boolean evictsWhenFull) {}

    /** Refuses a missing kind, name or type. */
    public Holder {
        Objects.requireNonNull(kind, "kind");
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(type, "type");
    }
}
