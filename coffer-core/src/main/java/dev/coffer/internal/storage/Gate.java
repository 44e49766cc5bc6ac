package dev.coffer.internal.storage;

import java.util.ConcurrentModificationException;

/**
 * The states that a container has in place of a threshold. Each forbids all that the one before
 * does, so one comparison is a guard. A lock's lowest bit says whether writes are being logged.
 *
 * <p>The JIT keeps one record for each branch in the source. Once a history has sent writes down a
 * branch, every loop that includes it holds a call, and is no longer unrolled or vectorised. So a
 * class with quick writes overrides {@code isGated} with a copy of it, and a history of some other
 * class leaves its loops as they were.
 */
final class Gate {
    /** A history logs each write. */
    static final int LOGGED = -1;

    /** A history waits to hear of the next write. */
    static final int ARMED = -2;

    /** Foreign code is running in the middle of a write, so no other write may start. */
    private static final int LOCKED = -3;

    /** That write has moved some elements and not others, so no read would be right. */
    static final int UNREADABLE = -5;

    /** A {@code Scratch} has taken this back, or its off-heap memory is gone. */
    static final int WITHDRAWN = -7;

    /** This is a part of a composite's snapshot, whose contents a history keeps elsewhere. */
    static final int HOLLOW = -8;

    /** The memory went while this was locked, and that operation has not ended yet. */
    private static final int INTERRUPTED = -9;

    /**
     * Keeps a reader that drops a threshold from undoing the arming by a save in another thread.
     */
    private static final Object THRESHOLDS = new Object();

    private Gate() {}

    static void dropThreshold(AbstractContainer<?> container) {
        if (container.gate > 0) {
            synchronized (THRESHOLDS) {
                container.setThreshold(0);
            }
        }
    }

    static void arm(AbstractContainer<?> container) {
        if (container.gate > 0) {
            synchronized (THRESHOLDS) {
                container.gate = ARMED;
            }
        } else {
            container.gate = ARMED;
        }
    }

    static boolean isBusy(int gate) {
        return isLocked(gate) || gate == INTERRUPTED;
    }

    static int locked(int gate) {
        return LOCKED - 1 + (gate >>> 31);
    }

    static int lockedAgainstReads(int gate) {
        return UNREADABLE - 1 + (gate >>> 31);
    }

    static int unlocked(int gate) {
        return -(gate & 1);
    }

    /** Returns a state once it is known whether any history logs. */
    static int withLogging(int gate, boolean isLogged) {
        int bit = isLogged ? 1 : 0;
        return isLocked(gate) ? (gate & ~1) | bit : gate <= WITHDRAWN ? gate : -bit;
    }

    /** The rare part of {@code checkWritable}. */
    static void startWrite(AbstractContainer<?> container) {
        if (container.gate != ARMED) {
            throw refusal(
                    container,
                    " cannot be changed from a callback of one of its own operations: change it"
                            + " after that returns. A budget's handler can ask isBusy()");
        }
        Watch.firstWrite(container);
    }

    static RuntimeException unreadable(AbstractContainer<?> container) {
        return refusal(
                container, " cannot be read from its own removeIf: read what you need beforehand");
    }

    static IllegalStateException withdrawn(AbstractContainer<?> container) {
        return container.gate == HOLLOW
                ? new HollowPart(container.name())
                : container.storage.withdrawn(container);
    }

    /** Makes an empty container refuse all use. */
    static void withdraw(AbstractContainer<?> container, int state) {
        container.beforeRewrite();
        container.gate = state;
        container.formerPeak = 0;
        container.changed();
    }

    /** Makes it as good as new again. */
    static void reissue(AbstractContainer<?> container) {
        withdraw(container, 0);
        boolean wasSetApart =
                container instanceof DenseHandleContainer<?> handles && handles.forgetStanding();
        if (container.storage.forgetBorrower() || wasSetApart) {
            container.identityChanged();
        }
    }

    /** Forgets the elements, whose memory is gone, and refuses every use until a release. */
    static void evict(AbstractContainer<?> container) {
        container.beforeRewrite();
        container.formerPeak = container.highWaterMark();
        container.size = 0;
        container.reserved = 0;
        container.gate = container.isBusy() ? INTERRUPTED : WITHDRAWN;
        container.changed();
        container.forgetArrangement();
    }

    private static boolean isLocked(int gate) {
        return gate <= LOCKED && gate > WITHDRAWN;
    }

    private static RuntimeException refusal(AbstractContainer<?> container, String predicate) {
        return container.gate <= WITHDRAWN
                ? withdrawn(container)
                : new ConcurrentModificationException(container.name() + predicate);
    }
}
