package dev.coffer.internal.history;

import dev.coffer.Restorable;
import dev.coffer.internal.Failures;
import dev.coffer.memory.Container;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** One part that a history tracks, with a copy of it for each slot of the ring. */
public final class Snapshots<T extends Restorable<T>> {
    private final T live;
    private final Supplier<? extends T> factory;
    private final int slots;

    /** Lets a copy take more storage than one save needs. It gets the copy, then the live state. */
    private final BiConsumer<Object, Object> reserveAhead;

    /**
     * Empty, or a copy for each slot and then a blank that is never written. They are made
     * together, so that all have the same rules, and only when needed, so that a table may gain
     * columns first.
     */
    private List<T> copies = List.of();

    public Snapshots(
            T live,
            Supplier<? extends T> factory,
            int slots,
            BiConsumer<Object, Object> reserveAhead) {
        this.live = live;
        this.factory = factory;
        this.slots = slots;
        this.reserveAhead = reserveAhead;
    }

    public T live() {
        return live;
    }

    public T copyIn(int slot) {
        return copies.get(slot);
    }

    public String name() {
        if (live instanceof Container<?> container) {
            return container.name();
        }
        return live instanceof StringPool pool ? pool.name() : live.getClass().getSimpleName();
    }

    /** Readies {@link #save}, and returns whether that took storage. */
    public boolean prepareSave(int slot) {
        if ((live instanceof Container<?> container && container.isBusy())
                || (live instanceof StringPool pool && pool.isBusy())) {
            throw Failures.savedWhileBusy(name());
        }
        if (copies.isEmpty()) {
            copies = makeCopies();
        }
        T copy = copies.get(slot);
        long before = extent(copy);
        reserveAhead.accept(copy, live);
        copy.prepareCopyFrom(live);
        return extent(copy) != before;
    }

    /** Readies {@link #restore}, and returns whether that took storage. */
    public boolean prepareRestore(int slot) {
        long before = extent(live);
        live.prepareCopyFrom(copies.get(slot));
        return extent(live) != before;
    }

    public void save(int slot) {
        copies.get(slot).copyFrom(live);
    }

    public void restore(int slot) {
        live.copyFrom(copies.get(slot));
    }

    /**
     * Drops a copy's references and keeps its storage. A clear would leave a pool's idle objects.
     */
    public void blank(int slot) {
        copies.get(slot).copyFrom(copies.get(slots));
    }

    public long storageBytes() {
        long bytes = 0;
        for (int index = 0; index < copies.size(); index++) {
            bytes += copies.get(index).storageBytes();
        }
        return bytes;
    }

    public void release() {
        List<T> released = copies;
        copies = List.of();
        released.forEach(Restorable::release);
    }

    /** Rises with every growth. Bytes alone might not, since a pool rounds its arrays up. */
    private static long extent(Restorable<?> state) {
        if (state instanceof Container<?> container) {
            return container.storageBytes() + container.capacity();
        }
        return state instanceof StringPool pool
                ? pool.storageBytes() + pool.capacity() + pool.byteCapacity()
                : state.storageBytes();
    }

    /** Lets reports tell a history's bytes from those of the live state. */
    private void nameAfterLive(T copy) {
        if (copy instanceof Container<?> container) {
            container.setName(name() + " (history)");
        } else if (copy instanceof StringPool pool) {
            pool.setName(name() + " (history)");
        }
    }

    private List<T> makeCopies() {
        List<T> made = new ArrayList<>();
        Set<T> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        distinct.add(live);
        try {
            while (made.size() <= slots) {
                T copy = Objects.requireNonNull(factory.get(), "a History's factory returned null");
                if (!distinct.add(copy)) {
                    throw new IllegalStateException(
                            "the factory for " + name() + " must make a new object each time");
                }
                made.add(copy);
                nameAfterLive(copy);
            }
            return made;
        } finally {
            if (made.size() <= slots) {
                made.forEach(Restorable::release);
            }
        }
    }
}
