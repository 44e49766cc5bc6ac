package dev.coffer.internal.history;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * The past of an object of a user's class. Its changes cannot be seen, so every frame copies it.
 */
@SuppressWarnings("ReferenceEquality")
class ObjectTrack extends Track {
    ObjectTrack(Tracks all, Object live, Copier copier) {
        super(all, live, copier);
    }

    @Override
    boolean prepareVersion(Version version, long oldest) {
        makeFirstCopies();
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
}
