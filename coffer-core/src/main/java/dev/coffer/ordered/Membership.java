package dev.coffer.ordered;

import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Prepares a collection for many calls of {@code contains}. A set is asked itself, as it is quick
 * and may have its own equality. Any other collection would scan, so it is copied into a hash set.
 */
final class Membership {
    /** Up to here, a scan for each question is cheaper than hashing. */
    private static final int FEW = 16;

    private Membership() {}

    /** Returns a test of whether a collection holds a value, to be asked about so many. */
    static Predicate<@Nullable Object> of(Collection<?> collection, int questions) {
        return searchable(collection, questions)::contains;
    }

    /** Returns the collection itself, or a hashed copy. */
    static Collection<?> searchable(Collection<?> collection, int questions) {
        return isWorthHashing(collection, questions) ? new HashSet<>(collection) : collection;
    }

    static boolean isWorthHashing(Collection<?> collection, int questions) {
        return !(collection instanceof Set) && areMany(questions) && areMany(collection.size());
    }

    static boolean areMany(int count) {
        return count > FEW;
    }
}
