package dev.coffer.benchmarks.traps;

import java.util.List;
import java.util.Map;

/**
 * A rival's class, and the one of Coffer's that the manual puts in its place.
 *
 * @param family the class under whose name the manual flags this one's traps
 * @param types those of an element, or of a key and a value. {@code Integer} stands for objects
 * @param renames the methods that the manual gives another name. All others keep theirs
 */
record Port(
        String family,
        Shape shape,
        List<Class<?>> types,
        Side theirs,
        Side ours,
        Map<String, String> renames) {
    enum Shape {
        SEQUENCE(true, true),
        HEAP(true, false),
        HASHED(false, false),
        SORTED(false, true);

        /** Whether its contents are read by taking them out, and not by their keys. */
        final boolean isDrained;

        /** Whether both libraries promise one order for a walk. */
        final boolean isOrdered;

        Shape(boolean isDrained, boolean isOrdered) {
            this.isDrained = isDrained;
            this.isOrdered = isOrdered;
        }
    }

    Side side(boolean isOurs) {
        return isOurs ? ours : theirs;
    }
}
