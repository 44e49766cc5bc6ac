package dev.coffer.internal.history;

import dev.coffer.Restorable;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.CopyWitness;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.memory.MemorySource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * The past of an object of a user's class. Its changes cannot be seen, so every frame copies it.
 *
 * <p>Those copies share the elements of any container that the object holds. So once such a
 * container has an element to roll back, it gets a track of its own as well.
 */
@SuppressWarnings("ReferenceEquality")
class ObjectTrack extends Track {
    /** The containers of objects that a copy reads, and that have no track yet. */
    private List<Inner> inner = List.of();

    ObjectTrack(Tracks all, Object live, Copier copier) {
        super(all, live, copier);
    }

    @Override
    boolean prepareVersion(Version version, long oldest) {
        makeFirstCopies();
        trackInnerContainers();
        if (version.frame == oldest) {
            predecessor = null;
        }
        return planCopy(version, oldest);
    }

    @Override
    boolean reserve(int versions) {
        makeFirstCopies();
        return super.reserve(versions);
    }

    @Override
    Object newCopy() {
        Object copy = copier.make();
        if (copy == live() || copy == blank) {
            throw notNew();
        }
        return copy;
    }

    @Override
    final void arriveAt(Version version) {
        base = version;
    }

    @Override
    void release() {
        super.release();
        inner = List.of();
        holdings.clear();
    }

    /** Gives a container inside the object a track, for as long as this one has its copies. */
    final Track hold(Restorable<?> container, MemorySource allocator) {
        Track leaf = all.trackOfContainer(container, allocator);
        holdings.add(leaf);
        if (isPinned) {
            all.pin(leaf);
        }
        return leaf;
    }

    /** Copies the object once, to learn which containers that reads. */
    void tryOut(Object emptyCopy) {
        if (!ObjectKinds.mayHoldContainers(live().getClass())) {
            return;
        }
        if (spareCopies.isEmpty()) {
            addSpare(newCopy());
        }
        Object trial = spareCopies.get(spareCopies.size() - 1);
        List<Inner> found = new ArrayList<>(0);
        prepareCopy(trial);
        try {
            CopyWitness.watch(
                    () -> copy(trial, live()),
                    (source, allocator) -> {
                        if (Tracking.holdsObjects(source)) {
                            found.add(new Inner(source, allocator));
                        }
                    });
        } finally {
            copy(trial, emptyCopy);
        }
        inner = found;
    }

    private void trackInnerContainers() {
        for (int index = inner.size() - 1; index >= 0; index--) {
            Inner each = inner.get(index);
            if (Elements.anyRollsBack(each.container, all)) {
                hold(each.container, each.allocator);
                inner.remove(index);
            }
        }
    }

    /** A part gets all its copies together, so that they are made alike. */
    private void makeFirstCopies() {
        if (blank != null) {
            return;
        }
        try {
            if (isPinned) {
                Set<Object> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
                while (spareCopies.size() < all.depth()) {
                    Object copy = newCopy();
                    if (!distinct.add(copy)) {
                        throw notNew();
                    }
                    addSpare(copy);
                }
            }
            Object another = newCopy();
            if (spareCopies.stream().anyMatch(copy -> copy == another)) {
                throw notNew();
            }
            tryOut(another);
            blank = another;
        } finally {
            if (blank == null) {
                release();
            }
        }
    }

    private IllegalStateException notNew() {
        return new IllegalStateException(
                "the factory for " + nameOf(live()) + " must make a new object each time");
    }

    private record Inner(AbstractContainer<?> container, MemorySource allocator) {}
}
