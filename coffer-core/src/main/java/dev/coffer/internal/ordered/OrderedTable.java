package dev.coffer.internal.ordered;

import dev.coffer.Cursor;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.stream.Feed;
import dev.coffer.memory.ArrayAllocator;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The base of all containers that are sorted by key. A tree holds a {@link BTree}, and a sorted
 * vector has its entries moved by {@link SortedVector}. The final classes search, and pass each
 * step of a walk straight to their kind.
 *
 * @param <C> the container's own class
 * @hidden
 */
public abstract class OrderedTable<C extends OrderedTable<C>> extends AbstractContainer<C> {
    // An index is an entry's place in the arrays of keys and values, or -1 for none. A gap is a
    // place where a key could go: the index of the entry that it would push along, or the one just
    // past a run. A run is a stretch of entries that are neighbours in the arrays too.

    /**
     * In a vector the index of the first entry, or zero if there is none. It lets entries leave at
     * the front without the others moving. No order or refusal depends on it.
     */
    protected int head;

    protected OrderedTable(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
        return cursorAt(indexAfter(indexAt(cursor)));
    }

    /** Returns the cursor before this one, or {@link Cursor#END}. */
    public final long previous(long cursor) {
        return cursorAt(indexBefore(indexAt(cursor)));
    }

    /**
     * Removes the entry at a cursor, and returns the cursor after it. It invalidates all others.
     */
    public final long removeAt(long cursor) {
        return cursorAt(removeIndex(indexAt(cursor)));
    }

    /**
     * Removes the entries from one cursor up to but not including another, and returns how many.
     * For a range that reaches an end, see {@link #removeBeforeCursor} and {@link
     * #removeFromCursor}.
     *
     * @throws NoSuchElementException if either is {@link Cursor#END}
     * @throws IllegalArgumentException if {@code to} comes before {@code from}
     */
    public final int removeBetween(long from, long to) {
        return removeIndexes(boundAt(from), boundAt(to));
    }

    /**
     * Removes all the entries before a cursor, and returns how many.
     *
     * @throws NoSuchElementException if it is {@link Cursor#END}
     */
    public final int removeBeforeCursor(long cursor) {
        return removeIndexes(firstIndex(), boundAt(cursor));
    }

    /**
     * Removes the entry at a cursor and all those after it, and returns how many.
     *
     * @throws NoSuchElementException if it is {@link Cursor#END}
     */
    public final int removeFromCursor(long cursor) {
        return removeIndexes(boundAt(cursor), -1);
    }

    /** Returns a set as {@code [1, 2]} and a map as {@code {1=10, 2=20}}. */
    @Override
    public final String toString() {
        EntryText text = new EntryText(this, isMap());
        for (int index = firstIndex(); index >= 0; index = indexAfter(index)) {
            text.add(boxedKey(index), boxedValue(index));
        }
        return text.toString();
    }

    @Override
    protected final long preferredCapacity(int needed) {
        return tree() == null
                ? super.preferredCapacity(needed)
                : Math.max(needed, BTree.capacityAfter(reserved));
    }

    /** A shrink keeps a prefix of each array. */
    @Override
    protected final void arrange(int capacity) {
        SortedVector.pack(this);
    }

    @Override
    protected void clearElements() {
        BTree tree = tree();
        if (tree == null) {
            SortedVector.vacate(this, head, end());
            head = 0;
        } else {
            tree.clear();
        }
    }

    @Override
    protected final void prepareCopy(C source) {
        checkSameRules(source);
        super.prepareCopy(source);
    }

    @Override
    protected void copyElements(C source) {
        BTree tree = tree();
        if (tree == null) {
            build(source.keyArray(), source.valueArray(), source.head, source.size);
        } else {
            tree.copyFrom(Objects.requireNonNull(source.tree()));
        }
    }

    @Override
    protected void swapState(C other) {
        checkSameRules(other);
        int mine = head;
        head = other.head;
        other.head = mine;
        BTree tree = tree();
        if (tree != null) {
            tree.swapCounts(Objects.requireNonNull(other.tree()));
        }
    }

    /** Only trees are logged. */
    @Override
    protected void passScalars(Scalars scalars) {
        Objects.requireNonNull(tree()).passScalars(scalars);
    }

    @Override
    protected void validateElements() {
        BTree tree = tree();
        if (tree == null) {
            SortedVector.validate(this);
        } else {
            tree.validate(this);
        }
        int entries = 0;
        int previous = -1;
        for (int index = firstIndex(); index >= 0 && entries <= size; index = indexAfter(index)) {
            require(indexBefore(index) == previous, "the walks forward and back disagree");
            require(
                    previous < 0 || inOrder(keyArray(), previous, index),
                    "the keys are out of order, or one was changed in place");
            previous = index;
            entries++;
        }
        require(entries == size && lastIndex() == previous, "the size does not match the entries");
    }

    /**
     * Neither a tree's shape nor a vector's head shows in any result, so only entries are saved.
     */
    @Override
    protected final void saveState(Encoder out) {
        Object keys = keyArray();
        Object values = valueArray();
        out.begin(savedKind()).putString("order", Saving.orderOf(order()));
        out.putBoolean("keeps equal keys", keepsEqualKeys());
        out.rows("entries", size, values == null ? 1 : 2).column("key", CellType.ofArray(keys));
        if (values != null) {
            out.column("value", CellType.ofArray(values));
        }
        for (int index = firstIndex(); index >= 0; index = indexAfter(index)) {
            out.cellOf(keys, index, Saving.keyCodec(this));
            if (values != null) {
                out.cellOf(values, index, Saving.valueCodec(this));
            }
        }
    }

    @Override
    protected void loadState(SavedNode in, C target) {
        SavedRows rows = in.expect(savedKind()).rows("entries");
        in.expectRule("order", Saving.orderOf(order()));
        in.expectRule("keeps equal keys", keepsEqualKeys());
        Saving.makeRoom(in, target, this, rows.count);
        Object keys =
                rows.column("key", CellType.ofArray(keyArray())).toArray(Saving.keyCodec(this));
        Object values = valueArray();
        if (values != null) {
            values =
                    rows.column("value", CellType.ofArray(values)).toArray(Saving.valueCodec(this));
        }
        // A lone key meets no other, which would show whether it can be compared at all.
        Refusal.unless(
                rows.count == 0 || compareKeys(keys, 0, keys, 0) == 0,
                "a key is not equal to itself");
        load(keys, values, 0, rows.count);
    }

    protected String savedKind() {
        return isMap() ? "sorted map" : "sorted set";
    }

    /** Returns null for a sorted vector. */
    protected abstract @Nullable BTree tree();

    protected abstract int firstIndex();

    /** Returns the gap after every entry. */
    protected abstract int lastGap();

    /** Returns the first entry at or after a gap. */
    protected abstract int indexAtGap(int gap);

    /** Returns the last entry before a gap or an index. */
    protected abstract int indexBefore(int gap);

    /** Returns the gap that ends the run which holds an index. */
    protected abstract int runEnd(int index);

    /**
     * Removes entries of one run that the size no longer counts. Returns their successor's index.
     */
    protected abstract int removeRun(int index, int count);

    protected abstract Object keyArray();

    /** Returns null for a set. */
    protected abstract @Nullable Object valueArray();

    /** Compares the keys at two indexes of arrays such as {@link #keyArray}, in this order. */
    protected abstract int compareKeys(Object some, int index, Object others, int otherIndex);

    /** Returns how many entries come before an index. */
    protected abstract int rankOf(int index);

    /** Returns the gap before or after all keys that equal a boxed one. */
    protected abstract int gapOfBoxed(Object key, boolean after);

    protected abstract int compareBoxed(Object a, Object b);

    protected abstract Object boxedKey(int index);

    /** Adds a boxed key with a boxed value, or replaces its value. A set ignores the value. */
    protected abstract void putBoxed(Object key, @Nullable Object value);

    protected @Nullable Object boxedValue(int index) {
        return null;
    }

    /** Returns null for natural order. */
    protected @Nullable Comparator<?> order() {
        return null;
    }

    protected boolean keepsEqualKeys() {
        return false;
    }

    /** Does {@link #putBoxed} for each entry, or for none if refused. It may reorder the list. */
    final void putAllBoxed(List<Map.Entry<Object, @Nullable Object>> entries) {
        if (tree() == null) {
            SortedVector.putAllBoxed(this, entries);
            return;
        }
        makeRoomForBoxed(entries.stream().map(Map.Entry::getKey).collect(Backports.toList()));
        entries.forEach(entry -> putBoxed(entry.getKey(), entry.getValue()));
    }

    /** Tells a multiset of entries that are about to go. */
    protected void forget(int from, int to) {}

    final boolean isMap() {
        return valueArray() != null;
    }

    protected final int lastIndex() {
        return indexBefore(lastGap());
    }

    protected final int indexAfter(int index) {
        return indexAtGap(index + 1);
    }

    protected final int removeIndex(int index) {
        beforeRemoval();
        forget(index, index + 1);
        size--;
        return removeRun(index, 1);
    }

    /** Removes from one index up to another, where -1 is past the end, and returns how many. */
    protected final int removeIndexes(int from, int to) {
        checkWritable();
        int count = distance(from, to);
        int index = from;
        for (int left = count; left > 0; ) {
            int run = Math.min(left, runEnd(index) - index);
            beforeRemoval();
            forget(index, index + run);
            size -= run;
            index = removeRun(index, run);
            left -= run;
        }
        return count;
    }

    /** Counts the entries from one index up to a later one or -1, without walking them. */
    protected final int countBetween(int from, int to) {
        if (to >= from && to < runEnd(from)) {
            return to - from;
        }
        return (to < 0 ? size : rankOf(to)) - rankOf(from);
    }

    /** Counts a run at a time, which for a short range is cheaper than {@link #countBetween}. */
    private int distance(int from, int to) {
        int count = 0;
        for (int start = from; start != to; ) {
            if (start < 0) {
                throw backwardRange();
            }
            int end = runEndBefore(start, to);
            count += end - start;
            start = indexAtGap(end);
        }
        return count;
    }

    /** Returns where a run ends, or an index that cuts it short. */
    protected final int runEndBefore(int start, int stop) {
        int end = runEnd(start);
        return stop >= start && stop < end ? stop : end;
    }

    /** Replaces all entries with a sorted range of arrays, or throws and changes nothing. */
    protected final void load(Object keys, @Nullable Object values, int from, int to) {
        checkWritable();
        for (int index = from + 1; index < to; index++) {
            if (!inOrder(keys, index - 1, index)) {
                throw new IllegalArgumentException(
                        "the key at "
                                + index
                                + " does not come after the one before it: sort the keys"
                                + (keepsEqualKeys() ? "" : " and drop duplicates"));
            }
        }
        ensureCapacity(to - from);
        beforeRewrite();
        clear();
        if (from < to) {
            build(keys, values, from, to - from);
            size = to - from;
        }
    }

    /** Grows once for those of the keys that are new, so that a refusal precedes any write. */
    protected final void makeRoomForBoxed(Collection<?> keys) {
        checkWritable();
        if (keys.size() > reserved - size) {
            TreeSet<Object> absent = new TreeSet<>(this::compareBoxed);
            keys.stream().filter(key -> indexOfBoxed(key) < 0).forEach(absent::add);
            makeRoomFor(absent.size());
        }
    }

    @SuppressWarnings("ReferenceEquality")
    protected final void checkNotSelf(OrderedTable<?> other) {
        if (other == this) {
            throw new IllegalArgumentException(
                    name() + " keeps equal keys, so it cannot add all of itself: add a copy");
        }
    }

    /** Compares with a key of another container, which may be of any class. */
    protected final boolean sameKey(Object mine, Object theirs) {
        try {
            return compareBoxed(mine, theirs) == 0;
        } catch (ClassCastException unrelated) {
            return false;
        }
    }

    final int indexOfBoxed(Object key) {
        int index = indexAtGap(gapOfBoxed(key, false));
        return index >= 0 && compareBoxed(key, boxedKey(index)) == 0 ? index : -1;
    }

    /** A filter that is under way has moved entries, though cursors are still current. */
    @Override
    protected final int indexAt(long cursor) {
        checkReadable();
        return super.indexAt(cursor);
    }

    /** Returns an index at one end, which is missing only if there are no entries. */
    protected final int present(int index) {
        if (index < 0) {
            throw new NoSuchElementException(name() + " is empty: ask isEmpty() first");
        }
        return index;
    }

    protected final boolean hasSameRules(OrderedTable<?> other) {
        return Objects.equals(order(), other.order()) && keepsEqualKeys() == other.keepsEqualKeys();
    }

    final void checkSameRules(OrderedTable<?> other) {
        if (!hasSameRules(other)) {
            throw new IllegalArgumentException(
                    "the containers differ in their comparator or in keeping equal keys: add the"
                            + " entries one by one instead");
        }
    }

    /** Requires that an array of objects holds only nulls in a range. */
    final void requireNoReferences(@Nullable Object array, int from, int to) {
        for (int index = from;
                array instanceof Object[] references && index < Math.min(to, references.length);
                index++) {
            require(references[index] == null, "a removed object is still reachable");
        }
    }

    /** Returns the source of a stream of the keys or the values. */
    protected final Feed feed(boolean ofValues) {
        return new OrderedFeed(this, ofValues);
    }

    /** Passes the keys or the values at {@code [from..to)} of one run to the sink of a feed. */
    protected void passRun(int from, int to, boolean ofValues, Object sink) {
        throw new AssertionError("this container is streamed through its view");
    }

    /** Returns a live view, whose type must be that of the boxed keys. */
    protected final <K> NavigableSet<K> keyView() {
        return new NavigableKeyView<>(Range.whole(this));
    }

    /** Returns a live view, whose types must be those of the boxed keys and values. */
    protected final <K, V extends @Nullable Object> NavigableMap<K, V> mapView() {
        return new NavigableMapView<>(Range.whole(this));
    }

    /** Returns the gap after a vector's entries. */
    protected final int end() {
        return head + size;
    }

    // What the functions on vectors need of the protected members.

    /** Refuses all use by foreign code, which may run while entries are out of place. */
    final void seal() {
        lockAgainstReads();
    }

    final void unseal() {
        unlock();
    }

    final void makeRoom(int count) {
        makeRoomFor(count);
    }

    final void invalidate() {
        changed();
    }

    final void resize(int newSize) {
        size = newSize;
        changed();
    }

    /** Fills an empty container from a range of arrays, for which there is room. */
    private void build(Object keys, @Nullable Object values, int from, int count) {
        BTree tree = tree();
        if (tree == null) {
            copy(keys, from, keyArray(), 0, count);
            copy(values, from, valueArray(), 0, count);
        } else {
            Rebalancing.build(tree, keys, values, from, count);
        }
    }

    /** Returns whether two keys of an array may follow one another in this container. */
    private boolean inOrder(Object keys, int earlier, int later) {
        int order = compareKeys(keys, earlier, keys, later);
        return order < 0 || (order == 0 && keepsEqualKeys());
    }

    private int boundAt(long cursor) {
        if (cursor == Cursor.END) {
            throw new NoSuchElementException(
                    "a bound of the range is Cursor.END, as from a search that found nothing: test"
                            + " for that first, or reach an end of "
                            + name()
                            + " with removeHead, removeTail or removeFromCursor");
        }
        return indexAt(cursor);
    }

    protected static IllegalArgumentException backwardRange() {
        return new IllegalArgumentException(
                "the range ends before it starts: pass the lesser bound first");
    }

    /** Copies between arrays of any one type. A set's absent values are passed over. */
    static void copy(
            @Nullable Object source, int from, @Nullable Object target, int to, int count) {
        // A copy whose types the JIT knows skips the checks that are most of a short one's time.
        if (source instanceof long[] longs && target instanceof long[] into) {
            System.arraycopy(longs, from, into, to, count);
        } else if (source instanceof int[] ints && target instanceof int[] into) {
            System.arraycopy(ints, from, into, to, count);
        } else if (source != null && target != null) {
            System.arraycopy(source, from, target, to, count);
        }
    }

    /** Drops the references in a range. Primitives can stay. */
    static void dropReferences(@Nullable Object array, int from, int to) {
        if (array instanceof Object[] references) {
            Arrays.fill(references, from, to, null);
        }
    }
}
