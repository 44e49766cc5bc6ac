package dev.coffer.internal;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Hashes the keys whose {@code hashCode} folds many values into one code by their whole value, so
 * that a table can part those that collide.
 *
 * <p>Each class here is final, immutable and equal only to its own instances, and is read with no
 * garbage. So a rehash that reads them runs no user code. A record or a list does not qualify: its
 * {@code equals} is the user's, or that of its elements.
 */
public final class ValueKeys {
    private ValueKeys() {}

    /** Returns whether {@link #seededHash} can read a key. */
    public static boolean isReadable(@Nullable Object key) {
        return key instanceof String
                || key instanceof Long
                || key instanceof Double
                || key instanceof UUID
                || key instanceof Instant
                || key instanceof Duration
                || key instanceof LocalDateTime;
    }

    /** Returns a hash under which no two readable keys collide for every seed; 0 for others. */
    public static int seededHash(@Nullable Object key, boolean caseBlind, long multiplier) {
        if (key instanceof String text) {
            return TextKeys.seededHash(text, 0, text.length(), caseBlind, multiplier);
        }
        if (key instanceof Long number) {
            return mix(number, 0, multiplier);
        }
        if (key instanceof Double number) {
            return mix(Double.doubleToLongBits(number), 0, multiplier);
        }
        if (key instanceof UUID id) {
            return mix(id.getMostSignificantBits(), id.getLeastSignificantBits(), multiplier);
        }
        return seededHashOfTime(key, multiplier);
    }

    @SuppressWarnings({"JavaInstantGetSecondsGetNano", "JavaDurationGetSecondsGetNano"})
    private static int seededHashOfTime(@Nullable Object key, long multiplier) {
        if (key instanceof Instant time) {
            return mix(time.getEpochSecond(), time.getNano(), multiplier);
        }
        if (key instanceof Duration time) {
            return mix(time.getSeconds(), time.getNano(), multiplier);
        }
        if (key instanceof LocalDateTime time) {
            return mix(
                    time.toLocalDate().toEpochDay(), time.toLocalTime().toNanoOfDay(), multiplier);
        }
        return 0;
    }

    /** Takes half a word at a time, since a product passes a change in its top bit on as it is. */
    private static int mix(long first, long second, long multiplier) {
        long hash = absorb(absorb(multiplier, first >>> 32, multiplier), first, multiplier);
        hash = absorb(absorb(hash, second >>> 32, multiplier), second, multiplier);
        return (int) ((hash * multiplier) >>> 32);
    }

    private static long absorb(long hash, long lowHalf, long multiplier) {
        long product = (hash ^ (lowHalf & 0xffffffffL)) * multiplier;
        return product ^ product >>> 29;
    }
}
