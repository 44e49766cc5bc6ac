package dev.coffer.internal.storage;

import dev.coffer.memory.ArrayType;

/** What a history needs of a container's insides. */
public final class Tracking {
    private Tracking() {}

    public static Logging loggingOf(AbstractContainer<?> container) {
        return container.logging();
    }

    public static void watch(AbstractContainer<?> container, Watcher watcher) {
        Watch.add(container, watcher);
    }

    public static void unwatch(AbstractContainer<?> container, Watcher watcher) {
        Watch.remove(container, watcher);
        if (container.gate != Gate.ARMED || container.storage.watch == null) {
            Watch.review(container);
        }
    }

    /** Makes the next write tell the watchers. Returns false if they might not hear of it. */
    public static boolean arm(AbstractContainer<?> container) {
        boolean canArm = container.gate >= Gate.ARMED && !container.storage.isExposed();
        if (canArm) {
            Gate.arm(container);
        }
        return canArm;
    }

    /** Follows a watcher's own decision to stop logging. */
    public static void review(AbstractContainer<?> container) {
        Watch.review(container);
    }

    public static boolean hasSeveralWatchers(AbstractContainer<?> container) {
        return Watch.hasSeveral(container);
    }

    /** Refuses writes, or all use, in any state. Returns the state for {@link #unfreeze}. */
    public static int freeze(AbstractContainer<?> container, boolean isReadable) {
        int state = container.gate;
        container.gate = isReadable ? Gate.locked(0) : Gate.lockedAgainstReads(0);
        return state;
    }

    public static void unfreeze(AbstractContainer<?> container, int state) {
        container.gate = state;
    }

    public static boolean isWithdrawn(AbstractContainer<?> container) {
        return container.gate <= Gate.WITHDRAWN;
    }

    /** Makes a container with no storage throw {@link HollowPart} at any use. */
    public static void hollow(AbstractContainer<?> container) {
        Gate.withdraw(container, Gate.HOLLOW);
    }

    public static void unhollow(AbstractContainer<?> container) {
        Gate.withdraw(container, 0);
    }

    /** Starts a restore that replaces elements, and invalidates cursors. */
    public static void beforeRestore(AbstractContainer<?> container) {
        container.beforeRemoval();
    }

    public static void endWalks(AbstractContainer<?> container) {
        container.changed();
        container.logging().endWalks(container);
    }

    public static void reserve(AbstractContainer<?> container, int capacity) {
        container.reserve(capacity);
    }

    public static void allowOverdraft(AbstractContainer<?> container, boolean isAllowed) {
        if (container.storage.debt != null) {
            container.storage.debt.allowOverdraft(isAllowed);
        }
    }

    public static int partCount(AbstractContainer<?> container) {
        return container.layout().partCount();
    }

    public static Object array(AbstractContainer<?> container, int part) {
        return container.array(part);
    }

    /** Returns how much of an array a capacity uses, as far as the container has that capacity. */
    public static int length(AbstractContainer<?> container, int part, int capacity) {
        return container.layout().length(part, Math.min(capacity, container.reserved));
    }

    public static long bytesFor(AbstractContainer<?> container, int capacity) {
        return container.layout().bytesFor(capacity);
    }

    public static boolean isChunked(AbstractContainer<?> container, int part) {
        return container.layout().chunks(part) != null;
    }

    /** Returns whether a part, or its chunks, can hold the user's objects. */
    public static boolean holdsObjects(AbstractContainer<?> container, int part) {
        Chunks chunks = container.layout().chunks(part);
        return ArrayType.OBJECT.equals(
                chunks == null ? container.layout().type(part) : chunks.type);
    }

    public static boolean holdsObjects(AbstractContainer<?> container) {
        for (int part = 0; part < partCount(container); part++) {
            if (holdsObjects(container, part)) {
                return true;
            }
        }
        return false;
    }
}
