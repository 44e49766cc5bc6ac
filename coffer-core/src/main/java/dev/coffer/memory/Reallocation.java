package dev.coffer.memory;

import org.jspecify.annotations.Nullable;

/**
 * Replaces all of a container's arrays, or none, and keeps its budget right.
 *
 * <p>On a budget itself, the container's one {@link Charge} covers its object and its arrays, and a
 * growth is one request. On any other allocator the charge covers only the object, since the
 * allocator pays for the arrays.
 */
final class Reallocation {
    private Reallocation() {}

    /** Moves a container into arrays for {@code capacity} elements; zero gives all back. */
    static void run(Container<?> container, int capacity) {
        ArrayAllocator allocator = container.allocator();
        Budget budget = allocator.budget();
        Charge charge = container.charge();
        if (budget == null || charge == null) {
            replace(container, allocator, 0, capacity);
            return;
        }
        StorageLayout layout = container.layout();
        boolean direct = allocator instanceof Budget;
        long oldBytes = container.storageBytes();
        long oldCost = direct || oldBytes == 0 ? oldBytes : layout.objectBytes();
        long newCost = direct || capacity == 0 ? layout.bytesFor(capacity) : layout.objectBytes();
        long kept = Math.min(layout.objectBytes(), Math.min(oldCost, newCost));

        request(allocator, budget, charge, newCost - kept);
        long refund = newCost - kept;
        try {
            replace(container, direct ? ArrayAllocator.plain() : allocator, 0, capacity);
            refund = oldCost - kept;
        } finally {
            if (refund > 0) {
                budget.refund(charge, refund);
            }
        }
    }

    private static void request(ArrayAllocator allocator, Budget budget, Charge charge, long cost) {
        if (cost > 0) {
            if (budget.availableBytes() < cost) {
                allocator.trim();
            }
            budget.request(charge, cost);
        }
    }

    /**
     * Takes one new array on the way down and installs it on the way up. So the call stack holds
     * them all before the first write, and no list of them becomes garbage.
     */
    private static void replace(
            Container<?> container, ArrayAllocator from, int part, int capacity) {
        StorageLayout layout = container.layout();
        if (part == layout.partCount()) {
            container.packForResize(capacity);
            return;
        }
        ArrayType<Object> type = layout.type(part);
        int length = capacity == 0 ? 0 : layout.length(part, capacity);
        Object fresh = capacity == 0 ? null : from.allocate(type, length);
        Object spare = fresh;
        try {
            if (fresh != null && type.lengthOf(fresh) < length) {
                throw new IllegalStateException(from + " gave an array shorter than " + length);
            }
            replace(container, from, part + 1, capacity);
            spare = install(container, part, fresh, length);
        } finally {
            if (spare != null) {
                from.free(type, spare);
            }
        }
    }

    /** Copies what fits into the new array, and returns the old one if there was any. */
    private static @Nullable Object install(
            Container<?> container, int part, @Nullable Object fresh, int length) {
        StorageLayout layout = container.layout();
        Object old = container.reserved == 0 ? null : container.array(part);
        if (old != null && fresh != null) {
            int oldLength = layout.length(part, container.reserved);
            System.arraycopy(old, 0, fresh, 0, Math.min(oldLength, length));
        }
        container.setArray(part, fresh == null ? layout.type(part).empty() : fresh);
        return old;
    }
}
