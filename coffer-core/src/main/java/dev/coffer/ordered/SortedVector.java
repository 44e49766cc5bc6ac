package dev.coffer.ordered;

import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the sorted vectors share, such as {@link LongLongVectorMap}: keys in one sorted array, and
 * values in another beside it.
 *
 * <p>A search is binary, and a walk reads arrays in sequence. A removal moves the entries on its
 * shorter side, so it is cheap near either end. An insert moves those behind it, or those before it
 * if they are fewer and removals have left room there. Operations on many keys merge or filter in
 * one pass, after a sort if their argument is in another order. {@link #clear} costs at most the
 * size.
 *
 * @param <C> the container's own class
 */
public abstract class SortedVector<C extends SortedVector<C>> extends OrderedTable<C> {
    private static final int OBJECT_BYTES = 80;

    /** The size of an object with one array and no comparator. */
    private static final int PRIMITIVE_SET_BYTES = 72;

    /**
     * The index of the first entry, or zero if there is none. It lets entries leave at the front
     * without the others moving. No order or refusal depends on it.
     */
    int head;

    private final boolean keepsEqualKeys;

    SortedVector(EqualKeys equalKeys, ArrayAllocator allocator) {
        super(allocator);
        this.keepsEqualKeys = Objects.requireNonNull(equalKeys, "equalKeys") == EqualKeys.KEEP;
    }

    /** Returns a layout whose parts are the keys and then any values. */
    static StorageLayout layoutOf(ArrayType<?>... columns) {
        boolean isPrimitiveSet = columns.length == 1 && !(columns[0].empty() instanceof Object[]);
        StorageLayout layout =
                StorageLayout.of(
                        isPrimitiveSet ? PRIMITIVE_SET_BYTES : OBJECT_BYTES, ArrayType.MAX_LENGTH);
        for (ArrayType<?> column : columns) {
            layout = layout.plus(column, capacity -> capacity);
        }
        return layout;
    }

    /** Returns the cursor of the entry that has so many before it. */
    public final long cursorOfRank(int rank) {
        return cursorAt(head + Objects.checkIndex(rank, size));
    }

    /** Returns how many entries come before a cursor. */
    public final int rankAt(long cursor) {
        return rankOf(indexAt(cursor));
    }

    @Override
    protected final void clearElements() {
        vacate(head, end());
        head = 0;
    }

    /** A shrink keeps a prefix of each array. */
    @Override
    protected final void arrange(int capacity) {
        pack();
    }

    @Override
    protected final void prepareCopy(C source) {
        checkSameRules(source);
        super.prepareCopy(source);
    }

    @Override
    protected final void copyElements(C source) {
        build(source.keyArray(), source.valueArray(), source.head, source.size);
    }

    @Override
    protected final void swapState(C other) {
        checkSameRules(other);
        int mine = head;
        head = other.head;
        other.head = mine;
    }

    @Override
    protected final void validateElements() {
        require(
                head >= 0 && end() <= reserved && (size > 0 || head == 0),
                "the entries start at the wrong place");
        super.validateElements();
        requireNoReferences(keyArray(), 0, head);
        requireNoReferences(valueArray(), 0, head);
        requireNoReferences(keyArray(), end(), reserved);
        requireNoReferences(valueArray(), end(), reserved);
    }

    @Override
    final boolean keepsEqualKeys() {
        return keepsEqualKeys;
    }

    @Override
    final int firstIndex() {
        checkReadable();
        return indexAtGap(head);
    }

    @Override
    final int lastGap() {
        checkReadable();
        return end();
    }

    @Override
    final int indexAtGap(int gap) {
        return gap < end() ? gap : -1;
    }

    @Override
    final int indexBefore(int gap) {
        return gap > head ? gap - 1 : -1;
    }

    @Override
    final int runEnd(int index) {
        return end();
    }

    @Override
    final int rankOf(int index) {
        return index - head;
    }

    @Override
    final int removeRun(int index, int count) {
        int before = index - head;
        int behind = end() - index - count;
        size -= count;
        if (before < behind) {
            move(head, head + count, before);
            vacate(head, head + count);
            head += count;
            return index + count;
        }
        move(index + count, index, behind);
        vacate(end(), end() + count);
        if (size == 0) {
            head = 0;
        }
        return indexAtGap(index);
    }

    @Override
    final void build(Object keys, @Nullable Object values, int from, int count) {
        copy(keys, from, keyArray(), 0, count);
        copy(values, from, valueArray(), 0, count);
    }

    /** Frees and returns an index for the caller to write a key into, and then {@link #settle}. */
    final int openGap(int gap) {
        int before = gap - head;
        if (head > 0 && before < size - before) {
            checkWritable();
            move(head, head - 1, before);
            head--;
        } else {
            makeRoomAtEnd(1);
            move(head + before, head + before + 1, size - before);
        }
        int index = head + before;
        dropReferences(valueArray(), index, index + 1);
        return index;
    }

    /** Counts the entry in a gap that was opened, and returns its index. */
    final int settle(int gap) {
        size++;
        changed();
        return gap;
    }

    /** Puts or adds all the entries of another vector, as if one by one. */
    final void absorb(SortedVector<?> source, Merging.Action action) {
        checkWritable();
        source.checkReadable();
        if (Objects.equals(order(), source.order())) {
            Merging.applySorted(this, action, source, source.head, source.end());
        } else if (source.size <= reserved - size) {
            Merging.applyUnsorted(this, action, source);
        } else {
            // Only sorting tells how many keys are new, and so whether this has to grow.
            C sorted = emptyCopy(ArrayAllocator.plain());
            sorted.ensureCapacity(source.size);
            sorted.absorb(source, action);
            absorb(sorted, action);
        }
    }

    @Override
    final void putAllBoxed(List<Map.Entry<Object, @Nullable Object>> entries) {
        checkWritable();
        entries.sort((a, b) -> compareBoxed(a.getKey(), b.getKey()));
        C sorted = emptyCopy(ArrayAllocator.plain());
        sorted.ensureCapacity(entries.size());
        entries.forEach(entry -> sorted.putBoxed(entry.getKey(), entry.getValue()));
        absorb(sorted, isMap() ? Merging.Action.PUT : Merging.Action.ADD);
    }

    /** Removes the entries whose keys another vector has, and returns whether there was any. */
    final boolean removeKeysOf(SortedVector<?> source) {
        checkWritable();
        source.checkReadable();
        int before = size;
        if (Objects.equals(order(), source.order())) {
            Merging.applySorted(this, Merging.Action.REMOVE, source, source.head, source.end());
        } else {
            Merging.applyUnsorted(this, Merging.Action.REMOVE, source);
        }
        return size < before;
    }

    /** Returns the gap after every entry. */
    final int end() {
        return head + size;
    }

    /** Makes room for so many entries behind the last. The others may move. */
    final void makeRoomAtEnd(int count) {
        makeRoomFor(count);
        if (count > reserved - end()) {
            pack();
        }
    }

    /** Moves the entries to the start of the arrays. */
    final void pack() {
        if (head > 0) {
            move(head, 0, size);
            vacate(Math.max(head, size), end());
            head = 0;
            changed();
        }
    }

    /** Refuses all use by foreign code, which may run while entries are out of place. */
    final void seal() {
        lockAgainstReads();
    }

    final void unseal() {
        unlock();
    }

    /** Unseals, and closes the gap between the entries that were kept and those not yet tested. */
    final void finishFiltering(int kept, int tested) {
        unseal();
        removeIndexes(indexAtGap(kept), indexAtGap(tested));
    }

    /**
     * Unseals, and closes what is left of the gap between merged entries and {@code [rest..end)}.
     */
    final void finishMerging(int merged, int rest, int end) {
        unseal();
        int newEnd = merged + end - rest;
        move(rest, merged, end - rest);
        vacate(newEnd, end);
        if (end != end()) {
            size = newEnd - head;
            changed();
        }
    }

    /** Moves keys with their values. */
    final void move(int from, int to, int count) {
        if (from != to && count > 0) {
            copy(keyArray(), from, keyArray(), to, count);
            copy(valueArray(), from, valueArray(), to, count);
        }
    }

    /** Drops the references in a range that holds no entries. */
    final void vacate(int from, int to) {
        dropReferences(keyArray(), from, to);
        dropReferences(valueArray(), from, to);
    }
}
