package dev.coffer.pool;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.sequence.ObjectList;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The containers that a {@link Scratch} has out, as a stack, and the shelves they go back to. */
final class Loans {
    /** Far above any frame. Without a limit, a loop that never resets would fill the heap. */
    static final int MAX_PER_FRAME = 1 << 20;

    private final ArrayAllocator allocator;
    private final boolean strict;
    private final List<Shelf<?>> shelves = new ArrayList<>();
    private final ObjectList<Container<?>> containers;
    private final ObjectList<Shelf<?>> origins;
    private int lentThisFrame;

    /** Set while a budget's handler may run, which must not lend or take back. */
    private boolean lending;

    Loans(ArrayAllocator allocator, boolean strict) {
        this.allocator = Objects.requireNonNull(allocator, "allocator");
        this.strict = strict;
        this.containers = new ObjectList<>(allocator);
        this.origins = new ObjectList<>(allocator);
    }

    <C extends AbstractContainer<C>> Shelf<C> newShelf(Function<ArrayAllocator, C> factory) {
        Shelf<C> shelf = new Shelf<>(factory, allocator, strict);
        shelves.add(shelf);
        return shelf;
    }

    <C extends AbstractContainer<C>> C lend(Shelf<C> shelf) {
        checkNotLending();
        if (lentThisFrame == MAX_PER_FRAME) {
            throw new IllegalStateException(
                    "Scratch has lent "
                            + MAX_PER_FRAME
                            + " containers in one frame: call reset() at the end of each");
        }
        lending = true;
        try {
            containers.ensureCapacity(count() + 1);
            origins.ensureCapacity(count() + 1);
            C loan = shelf.lend();
            containers.add(loan);
            origins.add(shelf);
            lentThisFrame++;
            return loan;
        } finally {
            lending = false;
        }
    }

    /** Gives a comparator to the heap that has just been lent. */
    void orderLatestBy(@Nullable Object comparator) {
        origins.getLast().order(containers.getLast(), comparator);
    }

    int count() {
        return containers.size();
    }

    /** Takes back all but the first so many loans, or throws and takes none. */
    void takeBackTo(int count) {
        checkNotLending();
        for (int index = count; index < count(); index++) {
            if (containers.get(index).isBusy()) {
                throw new ConcurrentModificationException(
                        "Scratch cannot take "
                                + containers.get(index).name()
                                + " back from a callback of one of its own operations: reset it, or"
                                + " close the scope, after that returns");
            }
        }
        while (count() > count) {
            origins.removeLast().takeBack(containers.removeLast());
        }
    }

    void endFrame() {
        takeBackTo(0);
        lentThisFrame = 0;
        for (int index = 0; index < shelves.size(); index++) {
            shelves.get(index).endFrame();
        }
    }

    long storageBytes() {
        long bytes = containers.storageBytes() + origins.storageBytes();
        for (int index = 0; index < count(); index++) {
            bytes += containers.get(index).storageBytes();
        }
        for (int index = 0; index < shelves.size(); index++) {
            bytes += shelves.get(index).storageBytes();
        }
        return bytes;
    }

    void release() {
        endFrame();
        shelves.forEach(Shelf::release);
        containers.release();
        origins.release();
    }

    boolean isStrict() {
        return strict;
    }

    void checkNotLending() {
        if (lending) {
            throw new ConcurrentModificationException(
                    "Scratch cannot be used from a budget's handler while it lends a container:"
                            + " free something else there");
        }
    }
}
