package dev.coffer.memory;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Storage in equal chunks that never move, listed in a spine that does. */
final class Chunks {
    private final ArrayType<Object> type;
    private final int length;

    @SuppressWarnings("unchecked") // Chunks are only ever made from this type and given back to it.
    Chunks(ArrayType<?> type, int length) {
        this.type = (ArrayType<Object>) type;
        this.length = length;
    }

    /** The spine doubles, so that adding one chunk at a time stays cheap. */
    int spineLength(int capacity) {
        return (int) Math.min(Long.highestOneBit(2L * count(capacity) - 1), ArrayType.MAX_LENGTH);
    }

    long bytesToReach(int capacity, int previous) {
        return Math.max(count(capacity) - count(previous), 0) * type.bytesFor(length);
    }

    long bytesIn(Object spine, int capacity) {
        long bytes = 0;
        for (int chunk = 0; chunk < count(capacity); chunk++) {
            bytes += type.bytesFor(type.lengthOf(((Object[]) spine)[chunk]));
        }
        return bytes;
    }

    /** Takes or gives back chunks, and replaces the spine if it must: all of that, or none. */
    void resize(Container<?> container, ArrayAllocator from, int part, int capacity) {
        int had = count(container.reserved);
        int needed = count(capacity);
        int spineLength = container.layout().length(part, capacity);
        boolean newSpine = spineLength != container.layout().length(part, container.reserved);
        @Nullable Object[] old = (@Nullable Object[]) container.array(part);
        @Nullable Object[] spine = old;
        if (newSpine) {
            spine =
                    needed == 0
                            ? ArrayType.OBJECT.empty()
                            : Reallocation.take(from, ArrayType.OBJECT, spineLength);
        }
        int taken = had;
        try {
            for (; taken < needed; taken++) {
                spine[taken] = Reallocation.take(from, type, length);
            }
        } finally {
            if (taken < needed) {
                give(from, spine, had, taken);
                if (newSpine) {
                    from.free(ArrayType.OBJECT, spine);
                }
            }
        }
        container.packForResize(capacity);
        give(from, old, needed, had);
        if (newSpine) {
            System.arraycopy(old, 0, spine, 0, Math.min(had, needed));
            container.setArray(part, spine);
            if (had > 0) {
                from.free(ArrayType.OBJECT, old);
            }
        }
    }

    private int count(int capacity) {
        return (int) ((capacity + (length - 1L)) / length);
    }

    private void give(ArrayAllocator to, @Nullable Object[] spine, int from, int end) {
        for (int chunk = from; chunk < end; chunk++) {
            to.free(type, Objects.requireNonNull(spine[chunk]));
            spine[chunk] = null;
        }
    }
}
