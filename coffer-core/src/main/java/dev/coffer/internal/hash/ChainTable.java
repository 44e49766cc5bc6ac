package dev.coffer.internal.hash;

import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.Rules;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What the hashed multimaps and the LRU caches share: entries in flat arrays, linked into chains by
 * index, and a hash table from each key to one of them. There is no object per key or entry.
 *
 * @param <T> the class of the hash table
 * @param <C> the container's own class
 * @hidden
 */
public abstract class ChainTable<T extends HashTable<T>, C extends ChainTable<T, C>>
        extends AbstractContainer<C> {
    /** From a key to an index. It never allocates: its arrays are parts of this container's. */
    protected final T table;

    /** The next index in a chain, or below zero at its end. For a hole, the next hole. */
    protected int[] next = ArrayType.INT.empty();

    /** The previous index in a chain, where its first has its last. Below zero for a hole. */
    protected int[] previous = ArrayType.INT.empty();

    /** The state of {@link Holes}. */
    private long holes = Holes.none(0);

    protected ChainTable(T table, ArrayAllocator allocator) {
        super(allocator);
        this.table = table;
    }

    /** Returns a layout of the table's parts, the two links, and then the entries' columns. */
    protected static StorageLayout layoutOf(
            Class<?> type, StorageLayout table, ArrayType<?>... columns) {
        StorageLayout layout =
                table.inside(ObjectSize.of(type))
                        .plus(ArrayType.INT, capacity -> capacity)
                        .plus(ArrayType.INT, capacity -> capacity);
        for (ArrayType<?> column : columns) {
            layout = layout.plus(column, capacity -> capacity);
        }
        return layout;
    }

    /**
     * Rehashes under a seed of the caller's. A server whose keys come from strangers passes a
     * secret one, so that they cannot compute keys that collide. The order of walks stays as it is.
     */
    public final void setSeed(long seed) {
        checkWritable();
        table.setSeed(seed);
        changed();
    }

    /** Measures how far searches for the distinct keys must go. It costs a walk, and allocates. */
    public final ProbeStats probeStats() {
        checkNotWithdrawn();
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
    protected final void prepareFor(int capacity) {
        // The table does not know that it is fixed, and so may not allocate later.
        table.prepareFor(isFixed() ? Integer.MAX_VALUE : capacity);
    }

    @Override
    protected final void arrange(int capacity) {
        if (end() > capacity) {
            closeHoles();
        }
        table.arrangeEmbedded(capacity);
    }

    @Override
    protected final void noteRules(Rules rules) {
        rules.noteThoseOf(table);
    }

    @Override
    protected final void takeRules(Rules rules) {
        rules.passTo(table);
    }

    @Override
    protected final void startAfresh() {
        table.startAfresh();
    }

    @Override
    protected void clearElements() {
        table.clear();
        dropReferences(0, end());
        holes = Holes.none(0);
    }

    @Override
    protected void prepareCopy(C source) {
        table.prepareToMirror(source.table);
        int before = reserved;
        reserveToMirror(Math.max(source.end(), source.table.smallestMirror()), source.size());
        if (reserved > before) {
            arrange(reserved);
        }
    }

    @Override
    protected void copyElements(C source) {
        ChainTable<T, C> that = source;
        table.copyEmbedded(that.table);
        for (int part = tableParts(); part < tableParts() + 2 + columns(); part++) {
            System.arraycopy(that.array(part), 0, array(part), 0, that.end());
        }
        holes = that.holes;
    }

    @Override
    protected void swapState(C other) {
        ChainTable<T, C> that = other;
        table.swapEmbedded(that.table);
        long mine = holes;
        holes = that.holes;
        that.holes = mine;
    }

    @Override
    protected void validateElements() {
        table.validate();
        require(table.capacity() == reserved, "the table would have to allocate by itself");
        require(
                end() <= reserved
                        && Holes.areListed(
                                holes, next, size, previous, (links, hole) -> links[hole] < 0),
                "a hole is lost");
        for (int column = 0; column < columns(); column++) {
            for (int index = 0;
                    column(column) instanceof Object[] references && index < references.length;
                    index++) {
                require(
                        references[index] == null || (index < end() && inUse(index)),
                        "a removed object is still reachable");
            }
        }
    }

    protected abstract int columns();

    protected abstract Object column(int column);

    protected abstract void setColumn(int column, Object array);

    protected abstract int firstIndex();

    protected abstract int indexAfter(int index);

    protected abstract Object boxedKey(int index);

    protected abstract @Nullable Object boxedValue(int index);

    /** Passes every index that is held outside the links through {@link #movedTo}. */
    protected abstract void followMoves();

    protected final int end() {
        return Holes.end(holes);
    }

    /** Begins the arrangement of a save, as {@link SavedChains#save} does. */
    protected final void saveHoles(Encoder out) {
        SavedChains.save(out, holes, next, size);
    }

    /** Readies a new container for a load. The seed shows in no order, so it stays the target's. */
    protected final void prepareLoad(SavedNode in, C target, int capacity) {
        table.seedLike(target.table);
        Saving.makeRoom(in, target, this, capacity);
    }

    /** Makes all indexes holes, which the next entries take in an order. */
    protected final void listHoles(int[] order) {
        holes = SavedChains.allHoles(order, next);
    }

    /** Removes a key from the table, without looking for the next as {@code removeAt} would. */
    protected final void removeFromTable(long cursor) {
        table.removeIndex(Guards.indexAt(table, cursor));
    }

    protected final boolean inUse(int index) {
        return previous[index] >= 0;
    }

    /** Returns the index that the next {@link #take} will give. */
    protected final int upcomingIndex() {
        return Holes.upcoming(holes);
    }

    /** Takes an index for a new entry, which the caller then links. */
    protected final int take() {
        int index = upcomingIndex();
        holes = Holes.afterTaking(holes, next);
        size++;
        changed();
        return index;
    }

    /** Gives back the index of an entry that was unlinked, and holds no reference any more. */
    protected final void give(int index) {
        beforeRemoval();
        previous[index] = -1;
        holes = Holes.afterGiving(holes, next, index);
        size--;
    }

    /** Links an entry to the end of a chain, where -1 is an empty one, and returns its first. */
    protected final int append(int first, int index) {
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
    protected final int unlink(int first, int index) {
        previous[next[index] < 0 ? first : next[index]] = previous[index];
        if (index == first) {
            return next[index];
        }
        next[previous[index]] = next[index];
        return first;
    }

    /** Checks the links of a chain, and returns its length. */
    protected final int validateChain(int first) {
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
    protected final int movedTo(int index) {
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
        for (int index = size; index < end(); index++) {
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
        dropReferences(size, end());
        holes = Holes.none(size);
    }

    private void dropReferences(int from, int to) {
        for (int column = 0; column < columns(); column++) {
            if (column(column) instanceof Object[] references) {
                Arrays.fill(references, from, to, null);
            }
        }
    }
}
