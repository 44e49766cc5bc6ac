package dev.coffer.internal.storage;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.Holder.Occupancy;
import dev.coffer.memory.MemorySource;

/** What reports and histories need of any container, beyond what users see of it. */
public final class Containers {
    private Containers() {}

    /**
     * Does {@link Container#emptyCopy} on either kind of allocator, or throws for the wrong one.
     */
    @SuppressWarnings("unchecked") // A container's type argument is its own class.
    public static <C extends Container<C>> C emptyCopy(C container, MemorySource source) {
        return (C) base(container).emptyCopyOn(source);
    }

    /** Returns an allocator after checking that a heap container can use it. */
    public static ArrayAllocator onHeap(String name, MemorySource source) {
        if (source instanceof ArrayAllocator arrays) {
            return arrays;
        }
        throw new IllegalArgumentException(
                name
                        + " keeps arrays on the heap, so it cannot use "
                        + source
                        + ". Pass that allocator's budget(), or choose an off-heap container");
    }

    /** Never throws, whatever state the container is in. */
    public static Occupancy occupancyOf(Container<?> container) {
        AbstractContainer<?> base = base(container);
        return new Occupancy(
                base.size,
                base.highWaterMark(),
                base.capacity(),
                base.isFixed() ? base.fixedCapacity() : null,
                base.spillCount(),
                base.evictsWhenFull());
    }

    public static long bytesBeside(Container<?> container) {
        return base(container).bytesBeside();
    }

    public static long usedBytesBeside(Container<?> container) {
        return base(container).usedBytesBeside();
    }

    private static AbstractContainer<?> base(Container<?> container) {
        return (AbstractContainer<?>) container;
    }
}
