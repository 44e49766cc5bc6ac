package dev.coffer.testing;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.List;
import java.util.Queue;

/** What the classes of a {@link CountingLoader} call. It counts one thread at a time. */
public final class StepCounter {
    private static long steps;

    private StepCounter() {}

    static long steps() {
        return steps;
    }

    public static void step() {
        steps++;
    }

    public static void elements(long count) {
        steps += Math.max(count, 0);
    }

    /** Counts a pass over an array, or a search of one of the JDK's lists or queues. */
    public static void scan(Object scanned) {
        if (scanned == null) {
            return;
        }
        if (scanned.getClass().isArray()) {
            steps += Array.getLength(scanned);
        } else if ((scanned instanceof List || scanned instanceof Queue) && isJdks(scanned)) {
            steps += ((Collection<?>) scanned).size();
        }
    }

    /** Counts the elements that one of the JDK's lists moves for a change at an index. */
    public static void shift(Object list, int index) {
        if (isJdks(list)) {
            elements(((List<?>) list).size() - index);
        }
    }

    private static boolean isJdks(Object collection) {
        return collection.getClass().getName().startsWith("java.");
    }
}
