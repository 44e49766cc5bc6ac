package dev.coffer.testing;

import java.io.Serializable;

/** An object element with a stable hash, whose instances a heap walk can count. */
public record Item(int id) implements Comparable<Item>, Serializable {
    private static int callsUntilInterference;
    private static Runnable interference = () -> {};

    /**
     * Does some work, during which the nth call of any item's {@code compareTo}, {@code equals} or
     * {@code hashCode} runs an action. Returns whether there were so many calls.
     */
    public static boolean atCall(int nth, Runnable action, Runnable work) {
        callsUntilInterference = nth;
        interference = action;
        try {
            work.run();
            return callsUntilInterference == 0;
        } finally {
            callsUntilInterference = 0;
        }
    }

    @Override
    public int compareTo(Item other) {
        called();
        return Integer.compare(id, other.id);
    }

    @Override
    public boolean equals(Object other) {
        called();
        return other instanceof Item that && id == that.id;
    }

    @Override
    public int hashCode() {
        called();
        return id;
    }

    private static void called() {
        if (callsUntilInterference > 0 && --callsUntilInterference == 0) {
            interference.run();
        }
    }
}
