package dev.coffer.internal.history;

import dev.coffer.internal.storage.AbstractContainer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The logs that lie between two versions of a container. */
@SuppressWarnings("ReferenceEquality")
final class Paths {
    /** What {@link #records} returns if a version on the way has no log. */
    static final long BROKEN = Long.MAX_VALUE / 2;

    private Paths() {}

    static long records(Version from, Version to) {
        long records = 0;
        for (Version at = from; at != to; at = step(at, to)) {
            ChangeLog log = (at.order < to.order ? step(at, to) : at).log;
            if (log == null) {
                return BROKEN;
            }
            records += log.count();
        }
        return records;
    }

    /** Returns the version with a copy that is fewest steps of logs from one, or null. */
    static @Nullable Version nearestCopy(Version version) {
        Version back = version;
        Version ahead = version;
        while (back != null || ahead != null) {
            if (back != null && back.copy != null) {
                return back;
            } else if (ahead != null && ahead.copy != null) {
                return ahead;
            }
            back = back == null || back.log == null ? null : back.previous;
            ahead =
                    ahead == null || ahead.next == null || ahead.next.log == null
                            ? null
                            : ahead.next;
        }
        return null;
    }

    /** Returns the neighbour of a version that is nearer to another. */
    private static Version step(Version from, Version to) {
        return Objects.requireNonNull(from.order < to.order ? from.next : from.previous);
    }

    /** Returns the log between two neighbours. */
    static ChangeLog logBetween(Version one, Version other) {
        return Objects.requireNonNull((one.order < other.order ? other : one).log);
    }

    /** Returns the side of that log which holds the first one's values. */
    static int sideOf(Version one, Version other) {
        return one.order < other.order ? ChangeLog.BEFORE : ChangeLog.AFTER;
    }

    /**
     * Takes arrays from one version to another.
     *
     * @param watched their container, if other histories must hear of the writes
     */
    static void follow(
            Version from,
            Version to,
            Object[] arrays,
            @Nullable AbstractContainer<?> watched,
            @Nullable BlockSums sums) {
        for (Version at = from; at != to; at = step(at, to)) {
            Version next = step(at, to);
            logBetween(at, next).apply(arrays, sideOf(next, at), watched);
            if (sums != null) {
                sums.markStale(logBetween(at, next), 0);
            }
        }
    }

    /** Adds records that give one version's values for all that differs in another. */
    static void gather(Version from, Version to, ChangeLog into) {
        for (Version at = from; at != to; at = step(at, to)) {
            Version next = step(at, to);
            into.addAll(logBetween(at, next), sideOf(at, next));
        }
    }
}
