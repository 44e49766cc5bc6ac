package dev.coffer.internal.history;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.internal.sums.Accessors;
import dev.coffer.internal.sums.Immutables;
import java.lang.invoke.MethodHandle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the objects that a container has gained and lost since a version, and so the elements that
 * need tracks. It looks inside no object that is still in its place.
 */
@SuppressWarnings("ReferenceEquality")
final class Elements {
    private static final @Nullable Object[] NO_OBJECTS = {};

    /** Records within records are searched so far down. A longer chain would cost its length. */
    private static final int DEEPEST_RECORD = 8;

    private Elements() {}

    /** Returns whether a log has an object that may need a track. It notes any that can change. */
    static boolean mayBeIn(ContainerTrack holder, ChangeLog log, Object[] arrays, int from) {
        boolean isFound = false;
        for (int record = from; log.hasObjects && record < log.count(); record++) {
            isFound |= !Immutables.isOne(now(log, record, arrays));
            isFound |=
                    holder.hasLooseObjects
                            && !Immutables.isOne(log.objectAt(record, ChangeLog.BEFORE));
        }
        holder.hasLooseObjects |= isFound;
        return isFound;
    }

    /** Returns whether a container has an element that would need a track. */
    static boolean anyRollsBack(AbstractContainer<?> container, Tracks tracks) {
        for (int part = 0; part < Tracking.partCount(container); part++) {
            @Nullable Object[] objects = objectsOf(Tracking.array(container, part));
            int length = Math.min(objects.length, lengthInUse(container, part));
            if (anyRollsBack(objects, length, Tracking.isChunked(container, part), tracks)) {
                return true;
            }
        }
        return false;
    }

    /** Notes the changes in a log that has each place once. */
    static void compare(ContainerTrack holder, Version version, ChangeLog log, Object[] arrays) {
        for (int record = 0; record < log.count(); record++) {
            note(holder, version, log.objectAt(record, ChangeLog.BEFORE), now(log, record, arrays));
        }
    }

    /** Notes how the live container differs from a copy, or from nothing. */
    static void compare(
            ContainerTrack holder, Version version, @Nullable AbstractContainer<?> old) {
        AbstractContainer<?> live = holder.core;
        for (int part = 0; part < Tracking.partCount(live); part++) {
            if (!Tracking.holdsObjects(live, part)) {
                continue;
            }
            boolean wasThere = old != null && part < Tracking.partCount(old);
            @Nullable Object[] before =
                    old != null && wasThere ? objectsOf(Tracking.array(old, part)) : NO_OBJECTS;
            @Nullable Object[] after = objectsOf(Tracking.array(live, part));
            int length =
                    Math.max(
                            old != null && wasThere ? lengthInUse(old, part) : 0,
                            lengthInUse(live, part));
            if (Tracking.isChunked(live, part)) {
                for (int chunk = 0; chunk < length; chunk++) {
                    @Nullable Object[] was = objectsOf(at(before, chunk));
                    @Nullable Object[] is = objectsOf(at(after, chunk));
                    compare(holder, version, was, is, Math.max(was.length, is.length));
                }
            } else {
                compare(holder, version, before, after, length);
            }
        }
    }

    private static void compare(
            ContainerTrack holder,
            Version version,
            @Nullable Object[] before,
            @Nullable Object[] after,
            int length) {
        for (int index = 0; index < length; index++) {
            note(holder, version, at(before, index), at(after, index));
        }
    }

    private static void note(
            ContainerTrack holder,
            Version version,
            @Nullable Object before,
            @Nullable Object after) {
        if (before == after) {
            return;
        }
        if (holder.hasLooseObjects) {
            lose(holder, version, before, 0);
        }
        gain(holder, version, after, 0);
    }

    private static void lose(
            ContainerTrack holder, Version version, @Nullable Object object, int depth) {
        if (object == null || Immutables.isOne(object)) {
            return;
        }
        Track lost = holder.all.find(object);
        if (lost != null) {
            version.lose(lost);
            return;
        }
        List<MethodHandle> readers = ObjectKinds.mutableComponentsOf(object);
        for (int index = 0; depth < DEEPEST_RECORD && index < readers.size(); index++) {
            lose(holder, version, Accessors.objectIn(readers.get(index), object), depth + 1);
        }
    }

    /** A record's components never change, so it gives the same ones when it is lost. */
    private static void gain(
            ContainerTrack holder, Version version, @Nullable Object object, int depth) {
        if (object == null || Immutables.isOne(object)) {
            return;
        }
        holder.hasLooseObjects = true;
        Track gained = holder.all.trackOfElement(object, holder.allocator);
        if (gained != null) {
            holder.holdings.prepare(gained);
            version.gain(gained);
            return;
        }
        List<MethodHandle> readers = ObjectKinds.mutableComponentsOf(object);
        for (int index = 0; depth < DEEPEST_RECORD && index < readers.size(); index++) {
            gain(holder, version, Accessors.objectIn(readers.get(index), object), depth + 1);
        }
    }

    private static boolean anyRollsBack(
            @Nullable Object[] objects, int length, boolean areChunks, Tracks tracks) {
        for (int index = 0; index < length; index++) {
            Object object = objects[index];
            if (areChunks
                    ? anyRollsBack(objectsOf(object), objectsOf(object).length, false, tracks)
                    : rollsBack(object, tracks, 0)) {
                return true;
            }
        }
        return false;
    }

    private static boolean rollsBack(@Nullable Object object, Tracks tracks, int depth) {
        if (object == null || Immutables.isOne(object)) {
            return false;
        }
        List<MethodHandle> readers = ObjectKinds.mutableComponentsOf(object);
        for (int index = 0; depth < DEEPEST_RECORD && index < readers.size(); index++) {
            if (rollsBack(Accessors.objectIn(readers.get(index), object), tracks, depth + 1)) {
                return true;
            }
        }
        return tracks.rollsBack(object);
    }

    private static int lengthInUse(AbstractContainer<?> container, int part) {
        Logging logging = Tracking.loggingOf(container);
        return Tracking.length(
                container,
                part,
                logging == Logging.NONE ? Integer.MAX_VALUE : logging.span(container));
    }

    private static @Nullable Object now(ChangeLog log, int record, Object[] arrays) {
        return at(objectsOf(arrays[log.partAt(record)]), log.indexAt(record));
    }

    private static @Nullable Object[] objectsOf(@Nullable Object array) {
        return array instanceof Object[] objects ? objects : NO_OBJECTS;
    }

    private static @Nullable Object at(@Nullable Object[] objects, int index) {
        return index < objects.length ? objects[index] : null;
    }
}
