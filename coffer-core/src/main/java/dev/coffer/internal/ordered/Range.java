package dev.coffer.internal.ordered;

import dev.coffer.internal.Failures;
import dev.coffer.internal.view.BoxedEntries;
import dev.coffer.internal.view.EntryIterator;
import java.util.Collection;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The part of a container that a {@code java.util} view shows, and its direction. Bounds are keys,
 * null where there is none, and always in the container's own order.
 */
final class Range extends BoxedEntries {
    final OrderedTable<?> table;
    final boolean descending;

    private final @Nullable Object low;
    private final boolean lowInclusive;
    private final @Nullable Object high;
    private final boolean highInclusive;

    private Range(
            OrderedTable<?> table,
            @Nullable Object low,
            boolean lowInclusive,
            @Nullable Object high,
            boolean highInclusive,
            boolean descending) {
        super(table);
        this.table = table;
        this.low = low;
        this.lowInclusive = lowInclusive;
        this.high = high;
        this.highInclusive = highInclusive;
        this.descending = descending;
    }

    static Range whole(OrderedTable<?> table) {
        return new Range(table, null, true, null, true, false);
    }

    Range reversed() {
        return new Range(table, low, lowInclusive, high, highInclusive, !descending);
    }

    /** Returns the part before a key, in this range's direction. */
    Range head(Object key, boolean inclusive) {
        return descending ? withLow(key, inclusive) : withHigh(key, inclusive);
    }

    Range tail(Object key, boolean inclusive) {
        return descending ? withHigh(key, inclusive) : withLow(key, inclusive);
    }

    Range between(Object from, boolean fromInclusive, Object to, boolean toInclusive) {
        if (descending ? table.compareBoxed(from, to) < 0 : table.compareBoxed(from, to) > 0) {
            throw OrderedTable.backwardRange();
        }
        Range tail = tail(from, fromInclusive);
        Range head = head(to, toInclusive);
        Range lower = descending ? head : tail;
        Range upper = descending ? tail : head;
        return new Range(
                table, lower.low, lower.lowInclusive, upper.high, upper.highInclusive, descending);
    }

    @Override
    public int size() {
        if (low == null && high == null) {
            return table.size();
        }
        int lowest = lowest();
        return lowest < 0 ? 0 : table.countBetween(lowest, table.indexAfter(highest()));
    }

    @Override
    public void clear() {
        int lowest = lowest();
        if (lowest >= 0) {
            table.removeIndexes(lowest, table.indexAfter(highest()));
        }
    }

    /** Removes the entries whose indexes pass a test, and returns whether there was any. */
    boolean removeIf(IntPredicate test) {
        int before = table.size();
        EntryIterator<Integer> walk = new EntryIterator<>(this, Integer::valueOf);
        if (table.tree() == null) {
            try (Removals removals = new Removals(table)) {
                while (walk.hasNext()) {
                    int index = walk.nextIndex();
                    if (test.test(index)) {
                        removals.add(index, index + 1);
                    }
                }
            }
        } else {
            while (walk.hasNext()) {
                if (test.test(walk.nextIndex())) {
                    walk.remove();
                }
            }
        }
        return table.size() < before;
    }

    /**
     * Removes, for each item, the entry that a search finds and those behind it with the same key.
     * Returns whether there was any.
     */
    boolean removeFound(@Nullable Object[] items, ToIntFunction<@Nullable Object> search) {
        int before = table.size();
        if (table.tree() == null) {
            try (Removals removals = new Removals(table)) {
                for (Object item : items) {
                    removals.addKeyAt(search.applyAsInt(item));
                }
            }
        } else {
            for (Object item : items) {
                int index = search.applyAsInt(item);
                if (index >= 0) {
                    table.removeIndex(index);
                }
            }
        }
        return table.size() < before;
    }

    @Override
    public int indexOf(@Nullable Object key) {
        Objects.requireNonNull(key, "null keys are refused");
        return tooLow(key) || tooHigh(key) ? -1 : table.indexOfBoxed(key);
    }

    /** Returns a key that is to be added, after checking that it belongs here. */
    Object admitted(@Nullable Object key) {
        Objects.requireNonNull(key, "null keys are refused");
        if (tooLow(key) || tooHigh(key)) {
            throw outside(key);
        }
        return key;
    }

    /** Returns an index at one end, which is missing only if the range is empty. */
    int present(int index) {
        if (index < 0) {
            throw new NoSuchElementException(
                    "this view of " + table.name() + " is empty: ask isEmpty() first");
        }
        return index;
    }

    @Override
    public int first() {
        return descending ? highest() : lowest();
    }

    int last() {
        return descending ? lowest() : highest();
    }

    /** Returns the nearest index after a key, or at it if inclusive, in this range's direction. */
    int after(Object key, boolean inclusive) {
        return descending ? below(key, inclusive) : above(key, inclusive);
    }

    int before(Object key, boolean inclusive) {
        return descending ? above(key, inclusive) : below(key, inclusive);
    }

    @Override
    public boolean isEmpty() {
        return first() < 0;
    }

    @Override
    public boolean isMap() {
        return table.isMap();
    }

    @Override
    public int after(int index) {
        return descending
                ? unlessTooLow(table.indexBefore(index))
                : unlessTooHigh(table.indexAfter(index));
    }

    @Override
    public Object keyAt(int index) {
        return table.boxedKey(index);
    }

    @Override
    public @Nullable Object valueAt(int index) {
        return table.boxedValue(index);
    }

    @Override
    public void put(@Nullable Object key, @Nullable Object value) {
        table.putBoxed(admitted(key), value);
    }

    @Override
    public void remove(int index) {
        table.removeIndex(index);
    }

    /** A removal moves other entries, so the next one must be found again. */
    @Override
    public int removeInWalk(int index, int next) {
        int successor = table.removeIndex(index);
        if (next < 0 || !descending) {
            return next < 0 ? next : successor;
        }
        return successor < 0 ? table.lastIndex() : table.indexBefore(successor);
    }

    @Override
    public void makeRoomFor(Collection<?> keys) {
        table.makeRoomForBoxed(keys);
    }

    private int lowest() {
        return unlessTooHigh(
                low == null
                        ? table.firstIndex()
                        : table.indexAtGap(table.gapOfBoxed(low, !lowInclusive)));
    }

    private int highest() {
        return unlessTooLow(
                high == null
                        ? table.lastIndex()
                        : table.indexBefore(table.gapOfBoxed(high, highInclusive)));
    }

    private int above(Object key, boolean inclusive) {
        return tooLow(key)
                ? lowest()
                : unlessTooHigh(table.indexAtGap(table.gapOfBoxed(key, !inclusive)));
    }

    private int below(Object key, boolean inclusive) {
        return tooHigh(key)
                ? highest()
                : unlessTooLow(table.indexBefore(table.gapOfBoxed(key, inclusive)));
    }

    private int unlessTooHigh(int index) {
        return index >= 0 && high != null && tooHigh(table.boxedKey(index)) ? -1 : index;
    }

    private int unlessTooLow(int index) {
        return index >= 0 && low != null && tooLow(table.boxedKey(index)) ? -1 : index;
    }

    private boolean tooLow(Object key) {
        return low != null && table.compareBoxed(key, low) < (lowInclusive ? 0 : 1);
    }

    private boolean tooHigh(Object key) {
        return high != null && table.compareBoxed(key, high) > (highInclusive ? 0 : -1);
    }

    private Range withLow(Object key, boolean inclusive) {
        return new Range(table, bound(key, inclusive), inclusive, high, highInclusive, descending);
    }

    private Range withHigh(Object key, boolean inclusive) {
        return new Range(table, low, lowInclusive, bound(key, inclusive), inclusive, descending);
    }

    /** An exclusive bound may lie on one of this range's own, even where that is exclusive. */
    private Object bound(Object key, boolean inclusive) {
        table.compareBoxed(key, key);
        return (inclusive ? this : new Range(table, low, true, high, true, false)).admitted(key);
    }

    private static IllegalArgumentException outside(Object key) {
        return new IllegalArgumentException(
                "the key "
                        + Failures.describe(key)
                        + " lies outside this view's range: use the container itself, or a wider"
                        + " view");
    }
}
