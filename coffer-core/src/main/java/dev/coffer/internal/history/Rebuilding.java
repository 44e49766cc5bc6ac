package dev.coffer.internal.history;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives a copy to a version that only logs led to. */
final class Rebuilding {
    private Rebuilding() {}

    /**
     * It works on the arrays alone, and so even in the middle of a write.
     *
     * @param mayOverdraw whether to go past the limit of the history's budget if that refuses
     */
    static void giveCopy(ContainerTrack track, Version version, boolean mayOverdraw) {
        AbstractContainer<?> copy;
        try {
            copy = spareFor(track, version);
        } catch (RuntimeException refused) {
            if (!mayOverdraw) {
                throw refused;
            }
            copy = overdrawnSpareFor(track, version);
        }
        // A budget's handler may have changed the container, and so led here already.
        if (version.copy == null) {
            fill(track, version, copy, track.arraysOf(copy));
            track.takeSpare(copy);
            version.copy = copy;
        }
    }

    /** Copies a version into a container of the user's, and touches none of the track's copies. */
    static void copyInto(Object target, ContainerTrack track, @Nullable Version version) {
        Object source = version == null ? track.live() : version.copy;
        if (source == null && version != null) {
            AbstractContainer<?> rebuilt = track.copyOn(ArrayAllocator.plain());
            prepare(track, version, rebuilt);
            fill(track, version, rebuilt, track.arraysOf(rebuilt));
            source = rebuilt;
        }
        track.copier.copy(target, Objects.requireNonNull(source));
    }

    private static AbstractContainer<?> overdrawnSpareFor(ContainerTrack track, Version version) {
        Budget budget = track.allocator.budget();
        AbstractContainer<?> copy = track.copyOn(budget == null ? ArrayAllocator.plain() : budget);
        copy.setName(track.storageName());
        track.addSpare(copy);
        Tracking.allowOverdraft(copy, true);
        try {
            prepare(track, version, copy);
        } finally {
            Tracking.allowOverdraft(copy, false);
        }
        return copy;
    }

    private static AbstractContainer<?> spareFor(ContainerTrack track, Version version) {
        while (true) {
            if (track.spareCopies.isEmpty()) {
                track.addSpare(track.newCopy());
            }
            AbstractContainer<?> copy =
                    (AbstractContainer<?>) track.spareCopies.get(track.spareCopies.size() - 1);
            if (prepare(track, version, copy)) {
                return copy;
            }
            track.takeSpare(copy);
            copy.release();
        }
    }

    private static boolean prepare(
            ContainerTrack track, Version version, AbstractContainer<?> copy) {
        Version source = sourceOf(track, version);
        AbstractContainer<?> model =
                source == null
                        ? track.core
                        : (AbstractContainer<?>) Objects.requireNonNull(source.copy);
        if (!track.logging.layOutLike(copy, model)) {
            return false;
        }
        Tracking.reserve(copy, version.span);
        return true;
    }

    /** Returns the version whose copy to start from, or null for the live container. */
    private static @Nullable Version sourceOf(ContainerTrack track, Version version) {
        return version.copy == null && track.recordsFromLive(version) < Paths.BROKEN
                ? null
                : Objects.requireNonNull(Paths.nearestCopy(version));
    }

    private static void fill(
            ContainerTrack track, Version version, AbstractContainer<?> copy, Object[] arrays) {
        Version source = sourceOf(track, version);
        AbstractContainer<?> model =
                source == null
                        ? track.core
                        : (AbstractContainer<?>) Objects.requireNonNull(source.copy);
        for (int part = 0; part < arrays.length; part++) {
            System.arraycopy(
                    Tracking.array(model, part),
                    0,
                    arrays[part],
                    0,
                    Tracking.length(model, part, version.span));
        }
        if (source == null) {
            track.journal.log().apply(arrays, ChangeLog.BEFORE, null);
        }
        Paths.follow(
                source == null ? Objects.requireNonNull(track.base) : source,
                version,
                arrays,
                null,
                null);
        Objects.requireNonNull(version.scalars).restoreTo(copy);
        // The list is kept for the next time, and must keep no array alive.
        Arrays.fill(arrays, track);
    }
}
