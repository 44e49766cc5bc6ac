<#import "/common.ftl" as common>
<#import "/handles.ftl" as handles>
package dev.coffer.pool;

import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.Checksum;
import dev.coffer.Cursor;
import dev.coffer.internal.CursorIterator;
import dev.coffer.internal.EntryText;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.DenseHandleContainer;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
<@common.importSaving/>
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Objects under {@linkplain dev.coffer.Handle handles} that the map gives out. Choose it for
 * entities that refer to each other and may die: a handle knows when its value is gone, and costs
 * less than a hash look-up. Null is a value like any other.
 *
 * <p>Inserting, reading and removing take constant time. The values lie packed in one array, in the
 * order of insertion, except that a removal moves the last value into the gap. A walk and {@link
 * #clear} cost the size. A growth doubles the capacity, at 16 bytes an entry. Only a growth, {@link
 * #iterator} and {@code toString} allocate.
 *
<@handles.doc/>
 *
 * @param <V> the type of the values
 */
<@common.portable.annotations/>
public final class SlotMap<V extends @Nullable Object> extends DenseHandleContainer<SlotMap<V>> implements Iterable<V>, Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = denseLayout(ObjectSize.of(SlotMap.class)).plus(ArrayType.OBJECT, capacity -> capacity);

    /** By position; null from {@code size} on. */
    private @Nullable Object[] values = ArrayType.OBJECT.empty();

<@common.creation noun="map" parameters="<V extends @Nullable Object>" arguments="<V>">
        super(allocator);
</@common.creation>

    /** Adds a value, and returns its handle. */
    public long add(V value) {
        long handle = issue(freeSlot());
        changed();
        values[touched(OWN_PARTS, size++)] = value;
        return handle;
    }

    /** Returns a handle's value, or throws if it is not live. */
    public V get(long handle) {
        return valueIn(positionOf(handle));
    }

    /** Returns a handle's value, or null if it is not live. */
    public @Nullable V getOrNull(long handle) {
        int slot = liveSlot(handle);
        return slot < 0 ? null : valueIn(mark(slot));
    }

    /** Replaces a handle's value, and returns the old one. Cursors stay valid. */
    public V set(long handle, V value) {
        checkWritable();
        int position = positionOf(handle);
        V old = valueIn(position);
        values[touched(OWN_PARTS, position)] = value;
        return old;
    }

    /** Removes and returns a handle's value, or throws if it is not live. */
    public V remove(long handle) {
        return removeSlot(slotOf(handle));
    }

    /** Returns the cursor of the first value, or {@link Cursor#END}. */
    public long first() {
        return cursorIfPresent(0);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public long next(long cursor) {
        return cursorIfPresent(indexAt(cursor) + 1);
    }

    /** Returns the value at a cursor. */
    public V valueAt(long cursor) {
        return valueIn(indexAt(cursor));
    }

    /** Returns the handle of the value at a cursor. */
    public long handleAt(long cursor) {
        return handleOf(slotAt(indexAt(cursor)));
    }

    /** Removes the value at a cursor, and returns the cursor to go on from. It invalidates all others. */
    public long removeAt(long cursor) {
        int position = indexAt(cursor);
        removeSlot(slotAt(position));
        return cursorIfPresent(position);
    }

    /** Passes each value to an action, which must not add or remove any. It is the fastest walk. */
    @Override
    public void forEach(Consumer<? super V> action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int position = 0, count = size(); position < count; position++) {
            action.accept(valueIn(position));
            checkStamp(seen);
        }
    }

    /** Removes each value that passes a test, and returns whether there was any. */
    public boolean removeIf(Predicate<? super V> test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int position = 0; position < size; ) {
            int seen = stamp;
            boolean passes = test.test(valueIn(position));
            checkStamp(seen);
            if (passes) {
                removeSlot(slotAt(position));
            } else {
                position++;
            }
        }
        return size < before;
    }

    /** Returns a new iterator over the values, which can remove. */
    @Override
    public Iterator<V> iterator() {
        return new CursorIterator<>(() -> stamp, first(), this::next, this::valueAt, this::removeAt);
    }

    /** Returns whether the other is a slot map in which the same handles name equal values. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof SlotMap<?> that) || size() != that.size()) {
            return false;
        }
        for (int position = 0; position < size; position++) {
            long handle = handleOf(slotAt(position));
            if (!that.isLive(handle) || !Objects.equals(values[position], that.get(handle))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        checkNotWithdrawn();
        int hash = 0;
        for (int position = 0; position < size; position++) {
            hash += Objects.hashCode(values[position]);
        }
        return hash;
    }

    /** Returns the values as {@code [a, b]}, in the order of a walk. */
    @Override
    public String toString() {
        EntryText text = new EntryText(this, false);
        forEach(value -> text.add(value, null));
        return text.toString();
    }

    @Override
    protected long sumOf(int lane, int from, int to) {
        long sum = super.sumOf(lane, from, to);
        for (int position = from; lane == OWN_PARTS && position < Math.min(to, size); position++) {
            sum += Logging.term(position, Codecs.add(Checksum.START, values[position], Saving.valueCodec(this)));
        }
        return sum;
    }

    @Override
    protected void saveState(Encoder out) {
        out.begin("slot map").rows("entries", size, 2).column("handle", CellType.LONG).column("value", CellType.OBJECT);
        for (int position = 0; position < size; position++) {
            out.cell(handleOf(slotAt(position)));
            out.cell(values[position], Saving.valueCodec(this));
        }
        saveSlots(out);
    }

    @Override
    protected void loadState(SavedNode in, SlotMap<V> target) {
        SavedRows rows = in.expect("slot map").rows("entries");
        loadSlots(in, rows.column("handle", CellType.LONG), target);
        rows.column("value", CellType.OBJECT).copyTo(values, Saving.valueCodec(this));
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return part == OWN_PARTS ? values : super.array(part);
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == OWN_PARTS) {
            values = (@Nullable Object[]) array;
        } else {
            super.setArray(part, array);
        }
    }

    @Override
    protected void clearElements() {
        Arrays.fill(values, 0, size, null);
        super.clearElements();
    }

    @Override
    protected void copyElements(SlotMap<V> source) {
        super.copyElements(source);
        System.arraycopy(source.values, 0, values, 0, source.size);
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        for (int position = size; position < values.length; position++) {
            require(values[position] == null, "a removed value is still reachable");
        }
    }

    private V removeSlot(int slot) {
        int position = mark(slot);
        V removed = valueIn(position);
        Object last = values[size - 1];
        removeBySwap(slot);
        values[touched(OWN_PARTS, position)] = last;
        values[touched(OWN_PARTS, size)] = null;
        return removed;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // A position in use holds a V.
    private V valueIn(int position) {
        return (V) values[position];
    }

<@common.portable.noForm/>
}
