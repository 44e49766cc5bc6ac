package dev.coffer.internal.storage;

import dev.coffer.internal.platform.Platform;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import org.jspecify.annotations.Nullable;

/**
 * Replaces all of a container's arrays whose length must change, or none, and keeps its budget
 * right.
 *
 * <p>On a budget itself, the container's one {@link Debt} covers its objects and its arrays, and a
 * growth is one request. On any other allocator the debt covers only the objects, since the
 * allocator pays for the arrays.
 */
final class Reallocation {
    private Reallocation() {}

    /**
     * Moves the parts from {@code first} on, now sized for {@code previous} elements, into arrays
     * for {@code capacity}; zero gives them back.
     */
    static void run(
            AbstractContainer<?> container,
            ArrayAllocator allocator,
            @Nullable Debt debt,
            int first,
            int previous,
            int capacity) {
        if (debt == null) {
            replace(container, allocator.forContainers(), first, previous, capacity, first == 0);
            return;
        }
        StorageLayout layout = container.layout();
        boolean direct = allocator instanceof Budget;
        long taken = layout.bytesToReach(first, capacity, previous, direct);
        long given = layout.bytesToReach(first, previous, capacity, direct);
        if (taken > 0) {
            debt.request(taken, allocator);
        }
        boolean replaced = false;
        try {
            replace(
                    container,
                    direct ? ArrayAllocator.plain() : allocator.forContainers(),
                    first,
                    previous,
                    capacity,
                    first == 0);
            replaced = true;
        } finally {
            if (!replaced) {
                allocator.trim();
            }
            long refund = replaced ? given : taken;
            if (refund > 0) {
                debt.refund(refund);
            }
            Platform.keepReachable(container);
        }
    }

    /** Runs once all new storage is in hand, and before the old is copied into it. */
    static void pack(AbstractContainer<?> container, int capacity) {
        if (capacity < container.reserved) {
            container.arrange(capacity);
        }
    }

    /** Allocates an array, and checks what a user's allocator could get wrong. */
    static <A> A take(ArrayAllocator from, ArrayType<A> type, int length) {
        A array = from.allocate(type, length);
        if (type.lengthOf(array) < length) {
            from.free(type, array);
            throw new IllegalStateException(
                    from
                            + " gave an array shorter than "
                            + length
                            + ": an allocator must give at least the length asked for");
        }
        return array;
    }

    /**
     * Takes one new array on the way down and installs it on the way up. So the call stack holds
     * them all before the first write, and no list of them becomes garbage.
     */
    static void replace(
            AbstractContainer<?> container,
            ArrayAllocator from,
            int part,
            int previous,
            int capacity,
            boolean packs) {
        StorageLayout layout = container.layout();
        if (part == layout.partCount()) {
            if (packs) {
                pack(container, capacity);
            }
            return;
        }
        Chunks chunks = layout.chunks(part);
        if (chunks != null) {
            chunks.resize(container, from, part, previous, capacity, packs);
            return;
        }
        ArrayType<Object> type = layout.type(part);
        int length = layout.length(part, capacity);
        int oldLength = layout.length(part, previous);
        if (length == oldLength) {
            replace(container, from, part + 1, previous, capacity, packs);
            return;
        }
        Object fresh = length == 0 ? type.empty() : take(from, type, length);
        Object spare = length == 0 ? null : fresh;
        try {
            replace(container, from, part + 1, previous, capacity, packs);
            Object old = container.array(part);
            System.arraycopy(old, 0, fresh, 0, Math.min(oldLength, length));
            container.setArray(part, fresh);
            spare = oldLength == 0 ? null : old;
        } finally {
            if (spare != null) {
                from.free(type, spare);
            }
        }
    }
}
