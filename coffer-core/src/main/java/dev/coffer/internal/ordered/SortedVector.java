package dev.coffer.internal.ordered;

import static dev.coffer.internal.ordered.OrderedTable.copy;
import static dev.coffer.internal.ordered.OrderedTable.dropReferences;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moves the entries of a sorted vector, whose keys lie in one sorted array from {@link
 * OrderedTable#head} on, and whose values lie in another beside it.
 */
public final class SortedVector {
    private SortedVector() {}

    /** Returns the layout of a class of vector, with no values if their type is null. */
    public static StorageLayout layoutOf(
            Class<?> container, ArrayType<?> keys, @Nullable ArrayType<?> values) {
        StorageLayout layout =
                StorageLayout.of(ObjectSize.of(container), ArrayType.MAX_LENGTH)
                        .plus(keys, capacity -> capacity);
        return values == null ? layout : layout.plus(values, capacity -> capacity);
    }

    static void validate(OrderedTable<?> vector) {
        int head = vector.head;
        int end = vector.end();
        Guards.require(
                vector,
                head >= 0 && end <= vector.capacity() && (end > head || head == 0),
                "the entries start at the wrong place");
        vector.requireNoReferences(vector.keyArray(), 0, head);
        vector.requireNoReferences(vector.valueArray(), 0, head);
        vector.requireNoReferences(vector.keyArray(), end, vector.capacity());
        vector.requireNoReferences(vector.valueArray(), end, vector.capacity());
    }

    public static int removeRun(OrderedTable<?> vector, int index, int count) {
        int before = index - vector.head;
        int behind = vector.end() - index;
        if (before < behind) {
            move(vector, vector.head, vector.head + count, before);
            vacate(vector, vector.head, vector.head + count);
            vector.head += count;
            return index + count;
        }
        move(vector, index + count, index, behind);
        vacate(vector, vector.end(), vector.end() + count);
        if (vector.size() == 0) {
            vector.head = 0;
        }
        return vector.indexAtGap(index);
    }

    /** Frees and returns an index for the caller to write a key into, and then count the entry. */
    public static int openGap(OrderedTable<?> vector, int gap) {
        int before = gap - vector.head;
        if (vector.head > 0 && before < vector.size() - before) {
            Guards.checkWritable(vector);
            move(vector, vector.head, vector.head - 1, before);
            vector.head--;
        } else {
            makeRoomAtEnd(vector, 1);
            move(vector, vector.head + before, vector.head + before + 1, vector.size() - before);
        }
        int index = vector.head + before;
        dropReferences(vector.valueArray(), index, index + 1);
        return index;
    }

    /** Puts or adds all the entries of another vector, as if one by one. */
    public static void absorb(
            OrderedTable<?> vector, OrderedTable<?> source, Merging.Action action) {
        Guards.checkWritable(vector);
        Guards.checkReadable(source);
        if (Objects.equals(vector.order(), source.order())) {
            Merging.applySorted(vector, action, source, source.head, source.end());
        } else if (source.size() <= vector.capacity() - vector.size()) {
            Merging.applyUnsorted(vector, action, source);
        } else {
            // Only sorting tells how many keys are new, and so whether this has to grow.
            OrderedTable<?> sorted = vector.emptyCopy(ArrayAllocator.plain());
            sorted.ensureCapacity(source.size());
            absorb(sorted, source, action);
            absorb(vector, sorted, action);
        }
    }

    static void putAllBoxed(
            OrderedTable<?> vector, List<Map.Entry<Object, @Nullable Object>> entries) {
        Guards.checkWritable(vector);
        entries.sort((a, b) -> vector.compareBoxed(a.getKey(), b.getKey()));
        OrderedTable<?> sorted = vector.emptyCopy(ArrayAllocator.plain());
        sorted.ensureCapacity(entries.size());
        entries.forEach(entry -> sorted.putBoxed(entry.getKey(), entry.getValue()));
        absorb(vector, sorted, vector.isMap() ? Merging.Action.PUT : Merging.Action.ADD);
    }

    /** Removes the entries whose keys another vector has, and returns whether there was any. */
    public static boolean removeKeysOf(OrderedTable<?> vector, OrderedTable<?> source) {
        Guards.checkWritable(vector);
        Guards.checkReadable(source);
        int before = vector.size();
        if (Objects.equals(vector.order(), source.order())) {
            Merging.applySorted(vector, Merging.Action.REMOVE, source, source.head, source.end());
        } else {
            Merging.applyUnsorted(vector, Merging.Action.REMOVE, source);
        }
        return vector.size() < before;
    }

    /** Makes room for so many entries behind the last. The others may move. */
    static void makeRoomAtEnd(OrderedTable<?> vector, int count) {
        vector.makeRoom(count);
        if (count > vector.capacity() - vector.end()) {
            pack(vector);
        }
    }

    /** Moves the entries to the start of the arrays. */
    public static void pack(OrderedTable<?> vector) {
        if (vector.head > 0) {
            move(vector, vector.head, 0, vector.size());
            vacate(vector, Math.max(vector.head, vector.size()), vector.end());
            vector.head = 0;
            vector.invalidate();
        }
    }

    /** Unseals, and closes the gap between the entries that were kept and those not yet tested. */
    static void finishFiltering(OrderedTable<?> vector, int kept, int tested) {
        vector.unseal();
        vector.removeIndexes(vector.indexAtGap(kept), vector.indexAtGap(tested));
    }

    /**
     * Unseals, and closes what is left of the gap between merged entries and {@code [rest..end)}.
     */
    static void finishMerging(OrderedTable<?> vector, int merged, int rest, int end) {
        vector.unseal();
        int newEnd = merged + end - rest;
        move(vector, rest, merged, end - rest);
        vacate(vector, newEnd, end);
        if (end != vector.end()) {
            vector.resize(newEnd - vector.head);
        }
    }

    /** Moves keys with their values. */
    static void move(OrderedTable<?> vector, int from, int to, int count) {
        if (from != to && count > 0) {
            copy(vector.keyArray(), from, vector.keyArray(), to, count);
            copy(vector.valueArray(), from, vector.valueArray(), to, count);
        }
    }

    /** Drops the references in a range that holds no entries. */
    public static void vacate(OrderedTable<?> vector, int from, int to) {
        dropReferences(vector.keyArray(), from, to);
        dropReferences(vector.valueArray(), from, to);
    }
}
