package dev.coffer.internal;

import dev.coffer.Restorable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps a bulk operation linear where it would scan one collection for each element of another. */
public final class Membership {
    /** While either side has at most this many elements, scans are linear too, and no garbage. */
    private static final int MOST_TO_SCAN = 64;

    private Membership() {}

    /** Returns a test of whether a collection holds a value, to be asked so many times. */
    public static Predicate<@Nullable Object> of(Collection<?> members, int questions) {
        return searchable(members, questions)::contains;
    }

    /** Returns a collection, or a hashed copy of it, to ask {@code contains} so many times. */
    public static Collection<?> searchable(Collection<?> members, int questions) {
        return areMany(questions) && scansByEquals(members) && areMany(members.size())
                ? new Hashed(members, new HashMap<>())
                : members;
    }

    /** Returns a test of whether some entries include one, which files their keys in a map. */
    public static Predicate<@Nullable Object> ofEntries(
            Collection<?> entries, Map<@Nullable Object, Set<@Nullable Object>> empty) {
        return new Hashed(entries, empty)::contains;
    }

    /** Returns whether a collection has all of another's elements. */
    public static boolean containsAll(Collection<?> members, Collection<?> wanted) {
        return wanted.stream().allMatch(of(members, wanted.size()));
    }

    public static boolean areMany(int count) {
        return count > MOST_TO_SCAN;
    }

    /**
     * Any other collection may have its own idea of equality, as a set with a comparator has, and
     * so answers for itself.
     */
    private static boolean scansByEquals(Collection<?> members) {
        if (members instanceof Set) {
            return false;
        }
        if (members instanceof List
                || members instanceof Queue
                || members instanceof Restorable
                || members instanceof ScannedCollection) {
            return true;
        }
        // The values of a map have no interface of their own.
        Class<?> owner = members.getClass().getEnclosingClass();
        return owner != null && Map.class.isAssignableFrom(owner) && owner != IdentityHashMap.class;
    }

    /** Answers {@code contains} from a copy, and all else from the original. */
    private static final class Hashed extends AbstractCollection<@Nullable Object> {
        private final Collection<?> members;
        private final Set<@Nullable Object> plain = new HashSet<>();

        /**
         * An entry's own hash is its key's XOR its value's, which is zero where those are equal.
         */
        private final Map<@Nullable Object, Set<@Nullable Object>> valuesByKey;

        Hashed(Collection<?> members, Map<@Nullable Object, Set<@Nullable Object>> valuesByKey) {
            this.members = members;
            this.valuesByKey = valuesByKey;
            for (Object member : members) {
                if (member instanceof Map.Entry<?, ?> entry) {
                    valuesByKey
                            .computeIfAbsent(entry.getKey(), key -> new HashSet<>())
                            .add(entry.getValue());
                } else {
                    plain.add(member);
                }
            }
        }

        @Override
        public boolean contains(@Nullable Object value) {
            if (value instanceof Map.Entry<?, ?> entry) {
                Set<@Nullable Object> values = valuesByKey.get(entry.getKey());
                return values != null && values.contains(entry.getValue());
            }
            return plain.contains(value);
        }

        @Override
        @SuppressWarnings("unchecked") // An iterator only gives elements out.
        public Iterator<@Nullable Object> iterator() {
            return (Iterator<@Nullable Object>) members.iterator();
        }

        @Override
        public int size() {
            return members.size();
        }
    }
}
