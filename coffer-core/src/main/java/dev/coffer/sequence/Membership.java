package dev.coffer.sequence;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Keeps a bulk operation linear where it would scan one collection for each element of another. */
final class Membership {
    /** While either side has at most this many elements, scans are linear too, and no garbage. */
    private static final int MOST_TO_SCAN = 64;

    private Membership() {}

    /** Returns a collection, or a hashed copy of it, to ask {@code contains} so many times. */
    static Collection<?> forQueries(Collection<?> members, int queries) {
        return members.size() > MOST_TO_SCAN && queries > MOST_TO_SCAN && scansByEquals(members)
                ? new HashSet<>(members)
                : members;
    }

    /**
     * The same for a sequence that is about to be compacted, and so cannot be read meanwhile. A
     * fixed one promises no garbage with another sequence as its argument, and so scans that.
     */
    @SuppressWarnings("ReferenceEquality")
    static Collection<?> forCompacting(Collection<?> members, IndexedSequence<?> sequence) {
        Collection<?> asked =
                sequence.isFixed() && members instanceof IndexedSequence
                        ? members
                        : forQueries(members, sequence.size());
        boolean overlaps =
                asked == sequence || (asked instanceof ListView<?> view && view.shows(sequence));
        return overlaps ? Arrays.asList(asked.toArray()) : asked;
    }

    /**
     * Any other collection may have its own idea of equality, as a set with a comparator has, and
     * so answers for itself.
     */
    private static boolean scansByEquals(Collection<?> members) {
        if (members instanceof List
                || members instanceof Queue
                || members instanceof IndexedSequence) {
            return true;
        }
        // The values of a map have no interface of their own.
        Class<?> owner = members instanceof Set ? null : members.getClass().getEnclosingClass();
        return owner != null && Map.class.isAssignableFrom(owner) && owner != IdentityHashMap.class;
    }
}
