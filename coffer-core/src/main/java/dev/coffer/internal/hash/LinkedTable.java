package dev.coffer.internal.hash;

import dev.coffer.Cursor;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.sums.Immutables;
import dev.coffer.internal.view.KeyView;
import dev.coffer.internal.view.MapView;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The base of the sets and maps that keep their order. The final classes hold the keys and values
 * in <em>columns</em>, and search them. This class keeps track of the indexes in use, and of what
 * leads from one to the next.
 *
 * <p>A <em>small</em> table has all that in two words, which {@link FewEntries} describes. A larger
 * one has {@link LinkedSlots} and a {@link LinkedRing}, and a removal may move its other entries.
 * Neither the indexes nor the hashes show in the order, the checksum or a save. A negative index
 * stands for none.
 *
 * <p>A key's <em>code</em> is the key itself, or for an object its hash code. A free slot is
 * <em>blank</em>: it has the code zero, as no object does. The key zero is known by its slot.
 *
 * @param <C> the table's own class
 * @hidden
 */
public abstract class LinkedTable<C extends LinkedTable<C>> extends AbstractContainer<C> {
    // The parts of a layout. The columns start with the keys.
    protected static final int LINKS = 0;
    protected static final int KEYS = 1;
    protected static final int VALUES = 2;

    private static final int MAX_CAPACITY = 1 << 28;

    /** Wiping so many slots takes about as long as removing one entry. */
    private static final int SLOTS_WIPED_PER_REMOVAL = 32;

    protected int[] links = ArrayType.INT.empty();

    /** A small table's tags, or else the {@link #zeroSlot}. */
    protected long places;

    /** A small table's whole order, or else the first index. */
    protected int order;

    /** What a large table multiplies each code by. {@link LinkedSeeds} picks it. */
    protected long multiplier = Seeds.UNSEEDED;

    /** There are two to this power of slots. It is zero in a small table, which has none. */
    protected byte bits;

    /** How often the probes and the runs that are allowed have doubled. */
    byte backoff;

    /** How many more slots than allowed the latest inserts have passed. */
    short strain;

    protected LinkedTable(ArrayAllocator allocator) {
        super(allocator);
    }

    protected static StorageLayout layoutOf(Class<?> type, ArrayType<?>... columns) {
        StorageLayout layout =
                StorageLayout.of(ObjectSize.of(type), MAX_CAPACITY)
                        .plus(ArrayType.INT, LinkedRing::lengthFor);
        for (ArrayType<?> column : columns) {
            layout = layout.plus(column, LinkedSlots::lengthFor);
        }
        return layout;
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
        int index = indexAt(cursor);
        return cursorAt(removeAndFollow(index, indexAfter(index)));
    }

    /** Does as {@link #removeAt}, but returns the cursor before the entry, for a backward walk. */
    public final long removeAtAndStepBack(long cursor) {
        int index = indexAt(cursor);
        return cursorAt(removeAndFollow(index, indexBefore(index)));
    }

    /**
     * Rehashes under a seed of the caller's, so that strangers cannot compute keys that collide
     * even at first. The order stays as it is. The seed outlasts {@link #release}, and goes with
     * the contents in a copy or a swap.
     */
    public final void setSeed(long seed) {
        checkWritable();
        LinkedSeeds.set(this, seed);
        changed();
    }

    /** Returns a set as {@code [1, 2]} and a map as {@code {1=10, 2=20}}, in order. */
    @Override
    public final String toString() {
        EntryText text = new EntryText(this, isMap());
        for (int index = firstIndex(); index >= 0; index = indexAfter(index)) {
            text.add(boxedKey(index), boxedValue(index));
        }
        return text.toString();
    }

    @Override
    protected abstract Object array(int part);

    @Override
    protected final boolean isGated() {
        return threshold() < 0;
    }

    @Override
    protected final int room() {
        return Math.min(isSmall() ? FewEntries.MOST : 1 << (bits - 1), reserved);
    }

    @Override
    protected final long preferredCapacity(int needed) {
        return Math.max(Long.highestOneBit(2L * needed - 1), FewEntries.MOST);
    }

    @Override
    protected final void arrange(int capacity) {
        LinkedArrangement.arrange(this, capacity);
        setThreshold(0);
    }

    @Override
    protected final void clearElements() {
        if (clearsByRemovals()) {
            while (size > 0) {
                removeIndex(firstIndex());
            }
        } else {
            forgetEntries();
        }
    }

    /** A fixed table that is too small for the source's layout still takes its entries. */
    @Override
    protected void prepareCopy(C source) {
        int span = LinkedArrangement.span(source);
        reserveToMirror(isFixed() && span > reserved ? source.size() : span, source.size());
    }

    @Override
    protected void copyElements(C source) {
        multiplier = source.multiplier;
        if (LinkedArrangement.span(source) <= reserved) {
            LinkedArrangement.mirror(source, this);
        } else {
            size = source.size;
            LinkedArrangement.repack(source, this);
        }
        setThreshold(0);
    }

    @Override
    protected void swapState(C other) {
        LinkedTable<C> that = other;
        long myPlaces = places;
        int myOrder = order;
        long myMultiplier = multiplier;
        byte myBits = bits;
        byte myBackoff = backoff;
        short myStrain = strain;
        setState(that.places, that.order, that.multiplier, that.bits, that.backoff, that.strain);
        that.setState(myPlaces, myOrder, myMultiplier, myBits, myBackoff, myStrain);
    }

    @Override
    protected void startAfresh() {
        setState(0, 0, multiplier, 0, 0, 0);
    }

    @Override
    protected void passScalars(Scalars scalars) {
        setState(
                scalars.pass(places),
                scalars.pass(order),
                scalars.pass(multiplier),
                scalars.pass(bits),
                scalars.pass(backoff),
                scalars.pass(strain));
    }

    @Override
    protected final Logging logging() {
        return LinkedLogging.BY_INDEX;
    }

    @Override
    protected final long sumOf(int lane, int from, int to) {
        if (to == Logging.ALL && array(KEYS) instanceof Object[]) {
            return sumInOrder();
        }
        long sum = 0;
        for (int index = from; index < Math.min(to, extent()); index++) {
            if (inUse(index)) {
                int before = indexBefore(index);
                // No other key follows itself, so that marks the first.
                sum += termAt(before < 0 ? index : before, index);
            }
        }
        return sum;
    }

    @Override
    protected final void validateElements() {
        LinkedArrangement.validate(this);
    }

    // What a final class supplies.

    /** Makes plain columns for {@link FewEntries#MOST} entries: all of them, or none. */
    protected abstract void takeFirstColumns();

    protected abstract long codeAt(int index);

    /** Makes a range of indexes blank, and lets go of their objects. */
    protected abstract void blank(int from, int to);

    protected abstract void swapColumns(int index, int other);

    /**
     * Calls {@link #unlink}, and closes the hole. Returns where the entry at another index has
     * gone, or that number itself if it is negative or the table is small.
     */
    protected abstract int removeAndFollow(int index, int followed);

    /** Returns what an entry adds to the checksum, given the index of the one before it. */
    protected abstract long termAt(int before, int index);

    /** Searches for the key at an index as a caller would, and returns the index found. */
    protected abstract int searchFor(int index);

    protected abstract int indexOfBoxed(@Nullable Object key);

    protected abstract Object boxedKey(int index);

    /** Adds a boxed key with a boxed value, or replaces its value. A set ignores the value. */
    protected abstract void putBoxed(@Nullable Object key, @Nullable Object value);

    protected abstract boolean isMap();

    protected @Nullable Object boxedValue(int index) {
        return null;
    }

    /**
     * Lets object keys prepare to part any equal codes below an index at the next {@link #recode}.
     */
    protected void partEqualCodes(int end) {}

    /** Renews any codes below an index that depend on the multiplier, calling no foreign code. */
    protected void recode(int end) {}

    /** Counts the distinct keys that are absent here. */
    protected long countNew(Collection<?> keys) {
        return keys.stream().filter(key -> indexOfBoxed(key) < 0).distinct().count();
    }

    // Reading.

    protected final boolean isSmall() {
        return bits == 0;
    }

    protected final int homeOf(long code) {
        return LinkedSlots.homeOf(code, multiplier, bits);
    }

    /** Returns the slot of the key zero in a large table, or -1. */
    protected final int zeroSlot() {
        return (int) places;
    }

    /** Ends a search. A withdrawn table is empty, so a hit pays nothing for the check. */
    protected final int none() {
        checkReadable();
        return -1;
    }

    protected final int firstIndex() {
        return size == 0 ? none() : indexOfStep(order);
    }

    protected final int lastIndex() {
        if (size == 0) {
            return none();
        }
        return isSmall() ? FewEntries.last(order, size) : LinkedRing.previous(links, order);
    }

    /** Returns the index at one end, or throws if there are no entries. */
    protected final int endIndex(boolean isFirst) {
        if (size == 0) {
            checkNotEmpty();
        }
        return isFirst ? firstIndex() : lastIndex();
    }

    protected final int indexAfter(int index) {
        if (isSmall()) {
            return FewEntries.after(order, index);
        }
        int next = LinkedRing.next(links, index);
        return next == order ? -1 : next;
    }

    protected final int indexBefore(int index) {
        if (isSmall()) {
            return FewEntries.before(order, index);
        }
        return index == order ? -1 : LinkedRing.previous(links, index);
    }

    /**
     * Goes on in the fastest walk, which starts at the step {@link #order} and counts the entries
     * itself. It cannot remove.
     */
    protected final int stepAfter(int step) {
        return isSmall() ? FewEntries.withoutFirst(step) : LinkedRing.next(links, step);
    }

    protected final int indexOfStep(int step) {
        return isSmall() ? FewEntries.first(step) : step;
    }

    /** Returns a bound above all indexes in use. */
    protected final int extent() {
        return isSmall() ? FewEntries.extent(places) : 1 << bits;
    }

    /** Returns whether an index below the {@link #extent} has an entry. */
    protected final boolean inUse(int index) {
        return isSmall() ? FewEntries.inUse(places, index) : LinkedRing.inUse(links, index);
    }

    // Writing.

    /**
     * Grows or reseeds, as far as each is due before an insert. Every slot may change, so {@link
     * #slotForInsert} comes next.
     */
    protected final void makeRoom() {
        if (reserved == 0
                && !isGated()
                && !isFixed()
                && ArrayAllocator.plain().equals(allocator())) {
            // Most tables never grow again, and the general way would double what making one costs.
            // Here it has nothing to charge, to refuse or to tell a history.
            takeFirstColumns();
            reserved = FewEntries.MOST;
        } else {
            makeRoomFor(1);
        }
        if (LinkedSeeds.isReseedDue(this)) {
            LinkedSeeds.reseed(this);
        }
        setThreshold(room());
    }

    /** Returns the slot for a new key, if the table is large, and reports the insert's writes. */
    protected final int slotForInsert(long code) {
        int slot = isSmall() ? 0 : LinkedSlots.freeFrom(links, homeOf(code), bits);
        if (isGated()) {
            LinkedLogging.touchForInsert(this, slot);
        }
        return slot;
    }

    /**
     * Takes an index for a new last entry, whose columns the caller fills. There is room. A large
     * table takes the slot given, and a small one its lowest free index.
     */
    protected final int link(int slot, long code) {
        int index = slot;
        if (isSmall()) {
            index = FewEntries.lowestFree(places);
            places = FewEntries.tagged(places, index, code);
            order = FewEntries.appended(order, size, index);
        } else {
            linkInRing(slot);
        }
        size++;
        changed();
        return index;
    }

    /**
     * Ends an insert into a large table.
     *
     * @param mayFillGroup false only if the slot's {@link LinkedSlots#GROUP} has a blank one
     */
    protected final void noteInsert(int slot, long code, boolean mayFillGroup) {
        LinkedSeeds.noteProbes(this, LinkedSlots.distance(homeOf(code), slot, bits));
        if (mayFillGroup) {
            LinkedSeeds.noteRun(this, slot);
        }
    }

    protected final void removeIndex(int index) {
        removeAndFollow(index, -1);
    }

    /** Starts the removal of an entry, and frees its index. */
    protected final void unlink(int index) {
        beforeRemoval();
        if (isGated()) {
            LinkedLogging.touchForRemoval(this, index);
        }
        if (isSmall()) {
            places = FewEntries.untagged(places, index);
            order = FewEntries.without(order, index);
        } else {
            unlinkFromRing(index);
        }
        size--;
    }

    /** Follows the columns of an entry from its slot into a hole. */
    protected final void relink(int slot, int hole) {
        LinkedRing.replace(links, slot, hole);
        order = order == slot ? hole : order;
        places = places == slot ? hole : places;
    }

    /** Moves an entry to one end. It invalidates cursors even if the entry was there. */
    protected final void move(int index, boolean toFirst) {
        if (isGated()) {
            checkWritable();
            LinkedLogging.touchForMove(this, index);
        }
        changed();
        if (isSmall()) {
            int others = FewEntries.without(order, index);
            order =
                    toFirst
                            ? FewEntries.prepended(others, index)
                            : FewEntries.appended(others, size - 1, index);
        } else {
            moveInRing(index, toFirst);
        }
    }

    /** Grows once for those of the keys that are new, so that a refusal precedes any write. */
    protected final void makeRoomForBoxed(Collection<?> keys) {
        checkWritable();
        if (keys.size() > room() - size) {
            long needed = size + countNew(keys);
            if (needed > room()) {
                grow(needed);
            }
        }
    }

    /** Ends the insert of a loaded key, which may have passed others with its hash code. */
    protected final void chargeCollisions(SavedNode in, int index) {
        if (!isSmall()) {
            in.load.claimComparisons(LinkedSeeds.excessComparisons(this, index));
        }
    }

    /** Returns a live view, whose type must be that of the boxed keys. */
    protected final <K> Set<K> keyView() {
        return new KeyView<>(new LinkedEntries(this));
    }

    /** Returns a live view, whose types must be those of the boxed keys and values. */
    protected final <K, V extends @Nullable Object> Map<K, V> mapView() {
        return new MapView<>(new LinkedEntries(this));
    }

    final boolean clearsByRemovals() {
        return size <= (1 << bits) / SLOTS_WIPED_PER_REMOVAL;
    }

    /** Frees all indexes, whatever the arrays held. */
    final void forgetEntries() {
        if (isSmall()) {
            blank(0, extent());
            places = 0;
            order = 0;
        } else {
            LinkedArrangement.wipe(this, 0, 1 << bits);
            places = -1;
            order = -1;
        }
        strain = 0;
    }

    /** Returns the size, with no guard. */
    final int entries() {
        return size;
    }

    final int parts() {
        return layout().partCount();
    }

    /**
     * Sums all the entries in order. Keys that can change, such as a game's units, may differ and
     * yet have one checksum, so the key before does not fix the place of such a key. Its term gets
     * the place too. A history sums a table whole while it has any such key, so a sum by blocks
     * never meets one.
     */
    private long sumInOrder() {
        long sum = 0;
        int seen = stamp;
        int index = firstIndex();
        for (int place = 0, before = index; index >= 0; place++) {
            long term = termAt(before, index);
            checkStamp(seen);
            sum += Immutables.isOne(boxedKey(index)) ? term : Logging.term(place, term);
            before = index;
            index = indexAfter(index);
        }
        return sum;
    }

    private void linkInRing(int slot) {
        int[] ring = links;
        if (order < 0) {
            order = slot;
            LinkedRing.set(ring, slot, slot, slot);
        } else {
            LinkedRing.insert(ring, slot, LinkedRing.previous(ring, order), order);
        }
    }

    private void unlinkFromRing(int slot) {
        int next = LinkedRing.remove(links, slot);
        if (slot == order) {
            order = next == slot ? -1 : next;
        }
        LinkedRing.free(links, slot);
        places = places == slot ? -1 : places;
    }

    /** The place before the first entry is also the one after the last. */
    private void moveInRing(int index, boolean toFirst) {
        int[] ring = links;
        int first = order;
        if (index != first) {
            // Read before the writes, whose places a processor learns only from memory.
            int last = LinkedRing.previous(ring, first);
            if (index != last) {
                LinkedRing.remove(ring, index);
                LinkedRing.insert(ring, index, last, first);
            }
            order = toFirst ? index : first;
        } else if (!toFirst) {
            order = LinkedRing.next(ring, index);
        }
    }

    private void setState(
            long places, int order, long multiplier, int bits, int backoff, int strain) {
        this.places = places;
        this.order = order;
        this.multiplier = multiplier;
        this.bits = (byte) bits;
        this.backoff = (byte) backoff;
        this.strain = (short) strain;
    }
}
