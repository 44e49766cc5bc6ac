<#import "/common.ftl" as common>
package dev.coffer.pool;

import dev.coffer.Checksum;
import dev.coffer.ReadableIntSet;
import dev.coffer.internal.pool.IndexSet;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
<@common.importSaving/>
import dev.coffer.internal.storage.StorageLayout;

/**
 * Gives out small integers and takes them back, for data that the caller keeps in parallel arrays.
 * Choose {@link SlotMap} instead if a reference may outlive its entry: a plain index cannot tell
 * that it has been given out again.
 *
 * <pre>{@code
 * int index = indexes.allocate();
 * if (indexes.lastWasFresh()) {
 *     health.add(100);             // one past the end
 * } else {
 *     health.set(index, 100);      // holds its last user's data
 * }
 * }</pre>
 *
 * <p>The index freed last comes back first. With none free the next higher one follows, from zero,
 * and {@link #clear} starts from zero again. All of that takes constant time. A growth doubles the
 * capacity, at 8 bytes an index. Only a growth, {@link #toArray} and {@code toString} allocate.
 *
 * <p>A walk costs the size. It goes in the order of arrival, except that a removal moves the last
 * number into the gap.
 */
<@common.portable.annotations/>
public final class IndexAllocator extends IndexSet<IndexAllocator> implements ReadableIntSet, Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = layoutOf(IndexAllocator.class);

    private int limit;
    private boolean lastWasFresh;

<@common.creation noun="indexes" parameters="" arguments="" title="index allocator">
        super(allocator);
</@common.creation>

    /** Returns an index that is not in use, and marks it as in use. */
    public int allocate() {
        checkWritable();
        listUpTo(size);
        int index = indexes[size];
        take(index);
        lastWasFresh = index == limit;
        limit = Math.max(limit, index + 1);
        return index;
    }

    /**
     * Returns whether the index from the last {@link #allocate} had never been given out. One that
     * comes again after {@link #clear} is not fresh: the caller's arrays have it. After {@link #release} all are
     * fresh again, so release those arrays too.
     */
    public boolean lastWasFresh() {
        checkNotWithdrawn();
        return lastWasFresh;
    }

    /** Returns one more than the highest index given out since the last {@link #release}: the length that parallel arrays need. */
    public int limit() {
        checkNotWithdrawn();
        return limit;
    }

    /**
     * Takes an index back.
     *
     * @throws IllegalArgumentException if it is not in use
     */
    public void free(int index) {
        checkWritable();
        if (!contains(index)) {
            throw new IllegalArgumentException((index >= 0 && index < limit
                            ? "double free: index " + index + " of " + name() + " is free already"
                            : name() + " never gave out the index " + index) + ": contains() tells without throwing");
        }
        giveBack(index);
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected void clearElements() {
        listed = 0;
    }

    @Override
    protected void startAfresh() {
        limit = 0;
        lastWasFresh = false;
    }

    @Override
    protected void copyElements(IndexAllocator source) {
        super.copyElements(source);
        limit = source.limit;
        lastWasFresh = source.lastWasFresh;
    }

    @Override
    protected long addToChecksum(long checksum) {
        return Checksum.add(Checksum.add(super.addToChecksum(checksum), limit), lastWasFresh ? 1 : 0);
    }

    @Override
    protected void saveState(Encoder out) {
        out.begin("index allocator").putInt("limit", limit).putBoolean("last was fresh", lastWasFresh);
        saveIndexes(out, "entries", 0, size);
        saveIndexes(out, "free", size, listed);
    }

    @Override
    protected void loadState(SavedNode in, IndexAllocator target) {
        SavedColumn inUse = in.expect("index allocator").rows("entries").column("index", CellType.INT);
        SavedColumn free = in.rows("free").column("index", CellType.INT);
        Saving.makeRoom(in, target, this, (long) inUse.count + free.count);
        listUpTo(reserved - 1);
        for (int row = 0; row < reserved; row++) {
            int index = row < inUse.count ? inUse.intAt(row) : free.intAt(row - inUse.count);
            Refusal.unless(index >= 0 && index < reserved && !contains(index), "an index is out of range, or comes twice");
            take(index);
        }
        size = inUse.count;
        limit = in.getInt("limit", listed, Integer.MAX_VALUE);
        lastWasFresh = in.getBoolean("last was fresh");
    }

    @Override
    protected void swapState(IndexAllocator other) {
        super.swapState(other);
        int myLimit = limit;
        limit = other.limit;
        other.limit = myLimit;
        boolean mine = lastWasFresh;
        lastWasFresh = other.lastWasFresh;
        other.lastWasFresh = mine;
    }

<@common.portable.noForm/>
}
