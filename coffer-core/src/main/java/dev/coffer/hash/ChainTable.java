package dev.coffer.hash;

import dev.coffer.internal.EntryText;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the hashed multimaps and the LRU caches share: entries in flat arrays, linked into chains by
 * index, and a hash table from each key to one of them. There is no object per key or entry.
 *
 * <p>The order of a walk follows from the operations so far, and does not depend on hash codes. A
 * walk costs the size, and {@link #clear} the largest size since the last one.
 *
 * @param <T> the class of the hash table
 * @param <C> the container's own class
 */
public abstract class ChainTable<T extends HashTable<T>, C extends ChainTable<T, C>>
        extends AbstractContainer<C> {
    private static final int OBJECT_BYTES = 96;

    /** From a key to an index. It never allocates: its arrays are parts of this container's. */
    final T table;

    /** The next index in a chain, or below zero at its end. For a hole, the next hole. */
    int[] next = ArrayType.INT.empty();

    /** The previous index in a chain, where its first has its last. Below zero for a hole. */
    int[] previous = ArrayType.INT.empty();

    /** The indexes ever used since the last clear. It rises only when there is no hole. */
    int end;

    private int firstHole = -1;

    ChainTable(T table, ArrayAllocator allocator) {
        super(allocator);
        this.table = table;
    }

    /** Returns a layout of the table's parts, the two links, and then the entries' columns. */
    static StorageLayout layoutOf(StorageLayout table, ArrayType<?>... columns) {
        StorageLayout layout =
                table.inside(OBJECT_BYTES)
                        .plus(ArrayType.INT, capacity -> capacity)
                        .plus(ArrayType.INT, capacity -> capacity);
        for (ArrayType<?> column : columns) {
            layout = layout.plus(column, capacity -> capacity);
        }
        return layout;
    }

    /** Does as {@link HashTable#setSeed}. The order of walks stays as it is. */
    public final void setSeed(long seed) {
        checkWritable();
        table.setSeed(seed);
        changed();
    }

    /** Does as {@link HashTable#probeStats}, for the distinct keys. */
    public final ProbeStats probeStats() {
        return table.probeStats();
    }

    /** Returns the entries as {@code {1=10, 2=20}}, in the order of a walk. */
    @Override
    public final String toString() {
        EntryText text = new EntryText(this, true);
        for (int index = firstIndex(); index >= 0; index = indexAfter(index)) {
            text.add(boxedKey(index), boxedValue(index));
        }
        return text.toString();
    }

    @Override
    protected final Object array(int part) {
        int own = part - tableParts();
        return own < 0
                ? table.array(part)
                : own == 0 ? next : own == 1 ? previous : column(own - 2);
    }

    @Override
    protected final void setArray(int part, Object array) {
        int own = part - tableParts();
        if (own < 0) {
            table.setArray(part, array);
        } else if (own == 0) {
            next = (int[]) array;
        } else if (own == 1) {
            previous = (int[]) array;
        } else {
            setColumn(own - 2, array);
        }
    }

    /** The table must learn of all the storage there is, so a fixed container asks for it all. */
    @Override
    protected long preferredCapacity(int needed) {
        return Math.max(table.preferredCapacity(needed), fixedCapacity());
    }

    @Override
    protected final void arrange(int capacity) {
        if (end > capacity) {
            closeHoles();
        }
        table.arrangeEmbedded(capacity);
    }

    @Override
    protected final void startAfresh() {
        table.startAfresh();
    }

    @Override
    protected void clearElements() {
        table.clear();
        dropReferences(0, end);
        end = 0;
        firstHole = -1;
    }

    @Override
    protected void prepareCopy(C source) {
        table.checkSameHashing(source.table);
        int before = reserved;
        reserveToMirror(Math.max(source.end, source.table.smallestMirror()), source.size());
        if (reserved > before) {
            arrange(reserved);
        }
    }

    @Override
    protected void copyElements(C source) {
        ChainTable<T, C> that = source;
        table.copyEmbedded(that.table);
        for (int part = tableParts(); part < tableParts() + 2 + columns(); part++) {
            System.arraycopy(that.array(part), 0, array(part), 0, that.end);
        }
        end = that.end;
        firstHole = that.firstHole;
    }

    @Override
    protected void swapState(C other) {
        ChainTable<T, C> that = other;
        table.swapEmbedded(that.table);
        int myEnd = end;
        int myFirstHole = firstHole;
        end = that.end;
        firstHole = that.firstHole;
        that.end = myEnd;
        that.firstHole = myFirstHole;
    }

    @Override
    protected void validateElements() {
        table.validate();
        require(table.capacity() == reserved, "the table would have to allocate by itself");
        int holes = 0;
        for (int hole = firstHole; hole >= 0 && holes <= end; hole = next[hole]) {
            require(hole < end && !inUse(hole), "an entry is listed as a hole");
            holes++;
        }
        require(size + holes == end && end <= reserved, "a hole is lost");
        for (int column = 0; column < columns(); column++) {
            for (int index = 0;
                    column(column) instanceof Object[] references && index < references.length;
                    index++) {
                require(
                        references[index] == null || (index < end && inUse(index)),
                        "a removed object is still reachable");
            }
        }
    }

    abstract int columns();

    abstract Object column(int column);

    abstract void setColumn(int column, Object array);

    abstract int firstIndex();

    abstract int indexAfter(int index);

    abstract Object boxedKey(int index);

    abstract @Nullable Object boxedValue(int index);

    /** Passes every index that is held outside the links through {@link #movedTo}. */
    abstract void followMoves();

    final boolean inUse(int index) {
        return previous[index] >= 0;
    }

    /** Returns the index that the next {@link #take} will give. */
    final int upcomingIndex() {
        return firstHole < 0 ? end : firstHole;
    }

    /** Takes an index for a new entry, which the caller then links. */
    final int take() {
        int index = upcomingIndex();
        if (firstHole < 0) {
            end++;
        } else {
            firstHole = next[index];
        }
        size++;
        changed();
        return index;
    }

    /** Gives back the index of an entry that was unlinked. */
    final void give(int index) {
        beforeRemoval();
        dropReferences(index, index + 1);
        previous[index] = -1;
        next[index] = firstHole;
        firstHole = index;
        size--;
    }

    /** Links an entry to the end of a chain, where -1 is an empty one, and returns its first. */
    final int append(int first, int index) {
        next[index] = -1;
        if (first < 0) {
            previous[index] = index;
            return index;
        }
        previous[index] = previous[first];
        next[previous[first]] = index;
        previous[first] = index;
        return first;
    }

    /**
     * Takes an entry out of a chain, and returns the chain's first, or below zero if it is empty.
     */
    final int unlink(int first, int index) {
        previous[next[index] < 0 ? first : next[index]] = previous[index];
        if (index == first) {
            return next[index];
        }
        next[previous[index]] = next[index];
        return first;
    }

    /** Checks the links of a chain, and returns its length. */
    final int validateChain(int first) {
        int length = 0;
        for (int index = first; index >= 0 && length <= size; index = next[index]) {
            require(
                    previous[next[index] < 0 ? first : next[index]] == index,
                    "a chain's links disagree");
            length++;
        }
        return length;
    }

    /** While holes are being closed, returns where an entry has gone. */
    final int movedTo(int index) {
        return index < size ? index : next[index];
    }

    private int tableParts() {
        return layout().partCount() - 2 - columns();
    }

    /**
     * Moves the entries at or past {@code size} into the holes below it, leaving their addresses.
     */
    private void closeHoles() {
        int hole = 0;
        for (int index = size; index < end; index++) {
            if (inUse(index)) {
                while (inUse(hole)) {
                    hole++;
                }
                for (int part = tableParts(); part < layout().partCount(); part++) {
                    System.arraycopy(array(part), index, array(part), hole, 1);
                }
                next[index] = hole;
            }
        }
        for (int index = 0; index < size; index++) {
            next[index] = movedTo(next[index]);
            previous[index] = movedTo(previous[index]);
        }
        followMoves();
        dropReferences(size, end);
        end = size;
        firstHole = -1;
    }

    private void dropReferences(int from, int to) {
        for (int column = 0; column < columns(); column++) {
            if (column(column) instanceof Object[] references) {
                Arrays.fill(references, from, to, null);
            }
        }
    }
}
