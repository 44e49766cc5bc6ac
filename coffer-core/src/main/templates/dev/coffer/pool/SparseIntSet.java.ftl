<#ftl attributes={"K": "int"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#assign form = "sparse">
package dev.coffer.pool;

import dev.coffer.internal.CursorIterator;
import dev.coffer.internal.pool.IndexSet;
import dev.coffer.internal.Membership;
<@readable.imports K/>
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
<@common.importSaving/>
import dev.coffer.internal.storage.StorageLayout;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A set of small numbers from zero up, such as entity indexes. Choose it when the set is walked and
 * cleared often: unlike a bit set, neither costs more for a larger range.
 *
 * <p>Its capacity is its range: with a capacity of n it holds any of the numbers below n, at 8 bytes
 * for each of them. Adding, removing, searching and {@link #clear} take constant time, apart from a
 * one-time cost for each number that the range gains. Only a growth, {@link #toArray}, {@code
 * toString} and the {@link #asSet} view allocate, and {@link #retainAll} as it says.
 *
 * <p>A walk costs the size. It goes in the order of arrival, except that a removal moves the last
 * number into the gap.
 */
<@common.portable.annotations/>
public final class SparseIntSet extends IndexSet<SparseIntSet> implements ReadableIntSet, Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = layoutOf(SparseIntSet.class);

<@common.creation noun="set" parameters="" arguments="">
        super(allocator);
</@common.creation>

    /**
     * Adds a number, and returns whether it is new.
     *
     * @throws IllegalArgumentException if it is negative
     */
    public boolean add(int key) {
        checkWritable();
        checkNotNegative(key);
        if (contains(key)) {
            return false;
        }
        listUpTo(key);
        take(key);
        return true;
    }

    /** Removes a number, and returns whether it was there. */
    public boolean remove(int key) {
        checkWritable();
        boolean present = contains(key);
        if (present) {
            giveBack(key);
        }
        return present;
    }

<#include "/readonly/set-bulk.ftl">
    private void makeRoomForKeysOf(ReadableIntCollection source) {
        checkWritable();
        int highest = -1;
        <@readable.walk "source">
            int key = Walks.at(source, at);
            checkNotNegative(key);
            highest = Math.max(highest, key);
        </@readable.walk>
        if (highest >= reserved) {
            grow(highest + 1L);
            // That may have run a budget's handler, which could put other keys into the source.
            makeRoomForKeysOf(source);
        }
    }

    private void checkNotNegative(int key) {
        if (key < 0) {
            throw new IllegalArgumentException(
                    name() + " holds numbers from zero up, not " + key + ": use an IntSet");
        }
    }

    /** Returns a live, writable view. It, its iterators and its boxes are garbage. */
    public Set<Integer> asSet() {
        return new View();
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    /** The order of the free numbers shows nowhere, so a copy needs only the range in use. */
    @Override
    protected void prepareCopy(SparseIntSet source) {
        int range = source.leastCapacity();
        if (range > reserved) {
            grow(range);
        }
    }

    @Override
    protected void copyElements(SparseIntSet source) {
        for (int position = 0; position < source.size; position++) {
            add(source.indexes[position]);
        }
    }

    @Override
    protected void saveState(Encoder out) {
        saveIndexes(out.begin("sparse set"), "entries", 0, size);
    }

    @Override
    protected void loadState(SavedNode in, SparseIntSet target) {
        SavedColumn saved = in.expect("sparse set").rows("entries").column("index", CellType.INT);
        long range = 0;
        for (int row = 0; row < saved.count; row++) {
            range = Math.max(range, saved.intAt(row) + 1L);
        }
        Saving.makeRoom(in, target, this, range);
        for (int row = 0; row < saved.count; row++) {
            Refusal.unless(add(saved.intAt(row)), "a number comes twice");
        }
    }

    private final class View extends AbstractSet<Integer> {
        @Override
        public int size() {
            return SparseIntSet.this.size();
        }

        @Override
        public boolean contains(@Nullable Object key) {
            return key instanceof Integer number && SparseIntSet.this.contains(number);
        }

        @Override
        public boolean add(Integer key) {
            return SparseIntSet.this.add(key);
        }

        @Override
        public boolean remove(@Nullable Object key) {
            return key instanceof Integer number && SparseIntSet.this.remove(number);
        }

    @Override
    public boolean removeAll(Collection<?> unwanted) {
        return unwanted instanceof Set ? super.removeAll(unwanted) : removeEach(unwanted);
    }

    @Override
    public boolean retainAll(Collection<?> wanted) {
        return removeIf(Membership.of(wanted, size()).negate());
    }

        private boolean removeEach(Collection<?> unwanted) {
            int before = size();
            unwanted.forEach(this::remove);
            return size() < before;
        }

        @Override
        public Iterator<Integer> iterator() {
            return new CursorIterator<>(() -> stamp, firstCursor(), SparseIntSet.this::next, SparseIntSet.this::keyAt, SparseIntSet.this::removeAt);
        }
    }

<@common.portable.form type="int[]" reading="for (int value : form) { add(value); }">
        return toArray();
</@common.portable.form>
}
