package dev.coffer.internal.storage;

/**
 * The guards of {@link AbstractContainer}, for the classes that work for a container and are none
 * themselves: its views, its algorithms and its lender. Those that a write calls read the gate
 * themselves, since here the container's class is not known, and {@code isGated} would be a call.
 */
public final class Guards {
    private Guards() {}

    public static int stampOf(AbstractContainer<?> container) {
        return container.stamp;
    }

    public static void checkStamp(AbstractContainer<?> container, int seen) {
        container.checkStamp(seen);
    }

    public static long versionOf(AbstractContainer<?> container) {
        return container.version();
    }

    public static void checkVersion(AbstractContainer<?> container, long seen) {
        container.checkVersion(seen);
    }

    public static long cursorAt(AbstractContainer<?> container, int index) {
        return container.cursorAt(index);
    }

    public static int indexAt(AbstractContainer<?> container, long cursor) {
        return container.indexAt(cursor);
    }

    /** Returns a negative number if a write needs {@link #checkWritable} and {@link #touched}. */
    public static int gateOf(AbstractContainer<?> container) {
        return container.gate;
    }

    public static void checkWritable(AbstractContainer<?> container) {
        if (container.gate < Gate.LOGGED) {
            Gate.startWrite(container);
        }
    }

    public static void checkReadable(AbstractContainer<?> container) {
        container.checkReadable();
    }

    /** Belongs on the path that an empty container takes, since a withdrawn one is empty. */
    public static void checkNotWithdrawn(AbstractContainer<?> container) {
        container.checkNotWithdrawn();
    }

    public static void checkNotEmpty(AbstractContainer<?> container) {
        container.checkNotEmpty();
    }

    public static void require(
            AbstractContainer<?> container, boolean invariant, String otherwise) {
        container.require(invariant, otherwise);
    }

    public static int touched(AbstractContainer<?> container, int part, int index) {
        if (container.gate < 0) {
            Watch.touch(container, part, index);
        }
        return index;
    }

    public static void touchRange(AbstractContainer<?> container, int part, int from, int to) {
        if (container.gate < 0) {
            Watch.touch(container, part, from, to);
        }
    }

    public static void beforeRewrite(AbstractContainer<?> container) {
        container.beforeRewrite();
    }

    /** Returns false if no write needs to be reported, so that a loop can skip that. */
    public static boolean mayBeLogged(AbstractContainer<?> container) {
        return container.storage.watch != null;
    }

    /** Sends the next add down its slow path. A reader may call this. */
    public static void dropThreshold(AbstractContainer<?> container) {
        Gate.dropThreshold(container);
    }

    /** Makes a container with no storage refuse every write, and every read of its contents. */
    public static void withdraw(AbstractContainer<?> container) {
        Gate.withdraw(container, Gate.WITHDRAWN);
    }

    /**
     * Undoes {@link #withdraw}, and forgets the last borrower's name, codecs and high-water mark.
     */
    public static void reissue(AbstractContainer<?> container) {
        Gate.reissue(container);
    }
}
