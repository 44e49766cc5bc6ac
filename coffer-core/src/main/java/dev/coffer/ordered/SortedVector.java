package dev.coffer.ordered;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.StorageLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the sorted vectors share, such as {@link LongLongVectorMap}: keys in one sorted array, and
 * values in another beside it.
 *
 * <p>A search is binary, and a walk reads arrays in sequence. An insert or a removal moves all the
 * entries behind it, so it is cheap only near the end or in a small container. {@code removeIf} and
 * the removal of a range each take one pass, but {@code addAll} and {@code putAll} insert one by
 * one. {@link #clear} costs at most the size.
 *
 * @param <C> the container's own class
 */
public abstract class SortedVector<C extends SortedVector<C>> extends OrderedTable<C> {
    private static final int OBJECT_BYTES = 72;

    private final boolean keepsEqualKeys;

    SortedVector(EqualKeys equalKeys, ArrayAllocator allocator) {
        super(allocator);
        this.keepsEqualKeys = Objects.requireNonNull(equalKeys, "equalKeys") == EqualKeys.KEEP;
    }

    /** Returns a layout whose parts are the keys and then any values. */
    static StorageLayout layoutOf(ArrayType<?>... columns) {
        StorageLayout layout = StorageLayout.of(OBJECT_BYTES, ArrayType.MAX_LENGTH);
        for (ArrayType<?> column : columns) {
            layout = layout.plus(column, capacity -> capacity);
        }
        return layout;
    }

    /** Returns the cursor of the entry that has so many before it. */
    public final long cursorOfRank(int rank) {
        return cursorAt(Objects.checkIndex(rank, size));
    }

    /** Returns how many entries come before a cursor. */
    public final int rankAt(long cursor) {
        return indexAt(cursor);
    }

    @Override
    protected final void clearElements() {
        forgetTail(0);
    }

    @Override
    protected final void prepareCopy(C source) {
        checkSameRules(source);
        super.prepareCopy(source);
    }

    @Override
    protected final void copyElements(C source) {
        build(source.keyArray(), source.valueArray(), 0, source.size);
    }

    @Override
    protected final void swapState(C other) {
        checkSameRules(other);
    }

    @Override
    protected final void validateElements() {
        super.validateElements();
        requireNoReferences(keyArray(), size, reserved);
        requireNoReferences(valueArray(), size, reserved);
    }

    @Override
    final boolean keepsEqualKeys() {
        return keepsEqualKeys;
    }

    @Override
    final int firstIndex() {
        checkReadable();
        return indexAtGap(0);
    }

    @Override
    final int lastGap() {
        checkReadable();
        return size;
    }

    @Override
    final int indexAtGap(int gap) {
        return gap < size ? gap : -1;
    }

    @Override
    final int indexBefore(int gap) {
        return gap - 1;
    }

    @Override
    final int runEnd(int index) {
        return size;
    }

    @Override
    final int removeRun(int index, int count) {
        shift(index + count, index);
        forgetTail(size - count);
        size -= count;
        return indexAtGap(index);
    }

    @Override
    final void build(Object keys, @Nullable Object values, int from, int count) {
        copy(keys, from, keyArray(), 0, count);
        copy(values, from, valueArray(), 0, count);
    }

    /** Frees a gap's index for the caller to write a key into, and then call {@link #settle}. */
    final void openGap(int gap) {
        makeRoomFor(1);
        shift(gap, gap + 1);
        dropReferences(valueArray(), gap, gap + 1);
    }

    /** Counts the entry in a gap that was opened, and returns its index. */
    final int settle(int gap) {
        size++;
        changed();
        return gap;
    }

    final void startCompacting() {
        lock();
        unreadable = true;
    }

    /** Closes the gap between the entries that were kept and those not yet tested. */
    final void finishCompacting(int kept, int tested) {
        unreadable = false;
        unlock();
        removeIndexes(indexAtGap(kept), indexAtGap(tested));
    }

    private void shift(int from, int to) {
        copy(keyArray(), from, keyArray(), to, size - from);
        copy(valueArray(), from, valueArray(), to, size - from);
    }

    private void forgetTail(int from) {
        dropReferences(keyArray(), from, size);
        dropReferences(valueArray(), from, size);
    }
}
