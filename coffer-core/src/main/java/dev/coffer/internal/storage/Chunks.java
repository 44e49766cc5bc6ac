package dev.coffer.internal.storage;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Storage in equal chunks that never move, listed in a spine that does. Only a lone chunk may be
 * short, and it is replaced when its length must change.
 */
final class Chunks {
    final ArrayType<Object> type;
    private final int chunkCapacity;
    private final IntUnaryOperator lengthForCapacity;
    private final int fullLength;

    @SuppressWarnings("unchecked") // Chunks are only ever made from this type and given back to it.
    Chunks(ArrayType<?> type, int chunkCapacity, IntUnaryOperator lengthForCapacity) {
        this.type = (ArrayType<Object>) type;
        this.chunkCapacity = chunkCapacity;
        this.lengthForCapacity = lengthForCapacity;
        this.fullLength = lengthForCapacity.applyAsInt(chunkCapacity);
    }

    /** The spine doubles, so that adding one chunk at a time stays cheap. */
    int spineLength(int capacity) {
        return (int) Math.min(Long.highestOneBit(2L * count(capacity) - 1), ArrayType.MAX_LENGTH);
    }

    long bytesToReach(int capacity, int previous) {
        long first = needsNewFirst(capacity, previous) ? type.bytesFor(firstLength(capacity)) : 0;
        int later = Math.max(count(capacity) - Math.max(count(previous), 1), 0);
        return first + later * type.bytesFor(fullLength);
    }

    long bytesIn(Object spine, int capacity) {
        long bytes = 0;
        for (int chunk = 0; chunk < count(capacity); chunk++) {
            bytes += type.bytesFor(type.lengthOf(((Object[]) spine)[chunk]));
        }
        return bytes;
    }

    /**
     * Does the step of {@link Reallocation#replace} for a part in chunks. It takes what is new,
     * lets the later parts do so, and only then installs it and gives back what is spare.
     */
    void resize(
            AbstractContainer<?> container,
            ArrayAllocator from,
            int part,
            int previous,
            int capacity,
            boolean packs) {
        int had = count(previous);
        int needed = count(capacity);
        int spineLength = container.layout().length(part, capacity);
        boolean newSpine = spineLength != container.layout().length(part, previous);
        @Nullable Object[] old = (@Nullable Object[]) container.array(part);
        @Nullable Object[] spine = old;
        if (newSpine) {
            spine =
                    needed == 0
                            ? ArrayType.OBJECT.empty()
                            : Reallocation.take(from, ArrayType.OBJECT, spineLength);
        }
        Object first = null;
        int taken = Math.max(had, 1);
        boolean allTaken = false;
        try {
            if (needsNewFirst(capacity, previous)) {
                first = Reallocation.take(from, type, firstLength(capacity));
            }
            for (; taken < needed; taken++) {
                spine[taken] = Reallocation.take(from, type, fullLength);
            }
            Reallocation.replace(container, from, part + 1, previous, capacity, packs);
            allTaken = true;
        } finally {
            if (!allTaken) {
                give(from, spine, Math.max(had, 1), taken);
                if (first != null) {
                    from.free(type, first);
                }
                if (newSpine && needed > 0) {
                    from.free(ArrayType.OBJECT, spine);
                }
            }
        }
        give(from, old, needed, had);
        if (newSpine) {
            System.arraycopy(old, 0, spine, 0, Math.min(had, needed));
            container.setArray(part, spine);
            if (had > 0) {
                from.free(ArrayType.OBJECT, old);
            }
        }
        if (first != null) {
            replaceFirst(from, spine, first, firstLength(Math.min(previous, capacity)));
        }
    }

    private int count(int capacity) {
        return (int) ((capacity + (chunkCapacity - 1L)) / chunkCapacity);
    }

    private int firstLength(int capacity) {
        return capacity == 0 ? 0 : lengthForCapacity.applyAsInt(Math.min(capacity, chunkCapacity));
    }

    private boolean needsNewFirst(int capacity, int previous) {
        return capacity > 0 && firstLength(capacity) != firstLength(previous);
    }

    private void replaceFirst(
            ArrayAllocator allocator, @Nullable Object[] spine, Object first, int keptLength) {
        Object old = spine[0];
        spine[0] = first;
        if (old != null) {
            System.arraycopy(old, 0, first, 0, keptLength);
            allocator.free(type, old);
        }
    }

    private void give(ArrayAllocator to, @Nullable Object[] spine, int from, int end) {
        for (int chunk = from; chunk < end; chunk++) {
            to.free(type, Objects.requireNonNull(spine[chunk]));
            spine[chunk] = null;
        }
    }
}
