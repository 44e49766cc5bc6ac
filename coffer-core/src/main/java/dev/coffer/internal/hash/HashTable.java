package dev.coffer.internal.hash;

import dev.coffer.Cursor;
import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.ExternalArray;
import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.stream.Feed;
import dev.coffer.internal.view.KeyView;
import dev.coffer.internal.view.MapView;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The base of all hash sets and maps: it keeps the number of slots and the seed, and sees to
 * growth, copies and views. The final classes keep the keys and values, and search them. {@link
 * Seats} lays out primitive keys, and the hooks here suit those unless they are overridden. {@link
 * Buckets} lays out object keys.
 *
 * <p>With two arrays, these fields fill a map's 72 bytes exactly. Others belong in {@link Upkeep}.
 *
 * @param <C> the table's own class
 * @hidden
 */
public abstract class HashTable<C extends HashTable<C>> extends AbstractContainer<C> {
    /** Wiping so many slots takes about as long as removing one entry. */
    private static final int SLOTS_WIPED_PER_REMOVAL = 256;

    /** Any words that {@link Groups} describes, then a {@link WalkGuide}'s, then zeros. */
    protected long[] control = ArrayType.LONG.empty();

    /**
     * Takes the place of {@link #control} off the heap. Testing for it is cheaper than a method
     * that each off-heap class overrides, which would slow every rehash in a program that has
     * several.
     */
    private @Nullable ExternalArray externalControl;

    /** The slots in use. After {@link #copyFrom} the arrays may have room for more. */
    protected int slots;

    /** What every key or hash code is multiplied by. {@link Seeds} picks it. */
    protected long multiplier = Seeds.UNSEEDED;

    /** The primitive keys outside their own slots. With none, a search ends at its first slot. */
    protected int guests;

    protected Upkeep upkeep = Upkeep.NONE;

    protected HashTable(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public long next(long cursor) {
        return cursorAt(indexFrom(indexAt(cursor) + 1));
    }

    /**
     * Removes the entry at a cursor, and returns the cursor after it. It invalidates all others.
     */
    public final long removeAt(long cursor) {
        int index = indexAt(cursor);
        removeIndex(index);
        return cursorAt(indexFrom(index + 1));
    }

    /**
     * Rehashes under a seed of the caller's. A server whose keys come from strangers passes a
     * secret one, so that they cannot compute keys that collide. Equal seeds give equal orders. A
     * table with a seed no longer lays out consecutive ids side by side, which is the fastest
     * layout. The seed outlasts {@link #release}, and goes with the contents in a copy or a swap.
     */
    public final void setSeed(long seed) {
        checkWritable();
        Seeds.set(this, seed);
        changed();
    }

    /** Measures how far searches must go in this table now. It costs a walk, and allocates. */
    public final ProbeStats probeStats() {
        return survey();
    }

    /** Returns a set as {@code [1, 2]} and a map as {@code {1=10, 2=20}}. */
    @Override
    protected final boolean isGated() {
        return threshold() < 0;
    }

    @Override
    public final String toString() {
        EntryText text = new EntryText(this, isMap());
        for (int index = indexFrom(0); index >= 0; index = indexFrom(index + 1)) {
            text.add(boxedKey(index), boxedValue(index));
        }
        return text.toString();
    }

    @Override
    protected abstract Object array(int part);

    @Override
    protected abstract void setArray(int part, Object array);

    @Override
    protected final int room() {
        return Math.min(load().capacityOf(slots), reserved);
    }

    @Override
    protected final long preferredCapacity(int needed) {
        return load().capacityOf(
                        load().slotsFor(Math.max(needed, slots == 0 ? upkeep.firstCapacity : 0)));
    }

    /** A fixed table may not allocate later, when a copy brings it something to remember. */
    @Override
    protected final void prepareFor(int capacity) {
        if (capacity > load().capacityOf(load().leastSlots) || isFixed()) {
            ownUpkeep();
        }
    }

    @Override
    protected void arrange(int capacity) {
        int wanted = load().slotsFor(capacity);
        if (wanted != slots) {
            Seeds.resize(this, wanted);
        }
        setThreshold(0);
    }

    @Override
    protected final void forgetArrangement() {
        slots = 0;
        rehash(0, multiplier);
    }

    @Override
    protected final void startAfresh() {
        multiplier = Seeds.firstMultiplier(this);
        if (!upkeep.isShared()) {
            upkeep.firstCapacity = fixedCapacity();
            upkeep.reseedCount = 0;
            upkeep.extraProbes = 0;
        }
        forgetArrangement();
    }

    @Override
    protected final void clearElements() {
        if (clearsByRemovals()) {
            for (int index = -1; size > 0; ) {
                index = indexFrom(index + 1);
                removeIndex(index);
            }
        }
        forgetAll();
        WalkGuide.drop(this);
        if (size > 0) {
            clearControl(0);
            if (upkeep.overflowed) {
                upkeep.overflowed = false;
            }
        }
        WalkGuide.turnOnIfNeeded(this, 0, false);
    }

    @Override
    protected final void prepareCopy(C source) {
        prepareToMirror(source);
        reserveToMirror(source.smallestMirror(), source.size());
        if (source.upkeep.firstCapacity != fixedCapacity()) {
            // With no storage a fixed table would grow as a new one does, and not as the source.
            reserve(fixedCapacity());
        }
    }

    @Override
    protected final void copyElements(C source) {
        HashTable<C> that = source;
        leaveLayout();
        clearControl(Math.min(that.groups(), groups()));
        copyEntries(source);
        ExternalArray.copy(
                that.controlArray(), 0, controlArray(), 0, load().controlWordsFor(that.slots));
        upkeep.copyFrom(that.upkeep, Seeds.firstMultiplier(that));
        setState(that.slots, that.multiplier, that.guests);
    }

    @Override
    protected void swapState(C other) {
        swapKeyState(other);
        HashTable<C> that = other;
        Upkeep myUpkeep = upkeep;
        upkeep = that.upkeep;
        that.upkeep = myUpkeep;
        int mySlots = slots;
        long myMultiplier = multiplier;
        int myGuests = guests;
        setState(that.slots, that.multiplier, that.guests);
        that.setState(mySlots, myMultiplier, myGuests);
    }

    @Override
    protected void passScalars(Scalars scalars) {
        slots = scalars.pass(slots);
        multiplier = scalars.pass(multiplier);
        guests = scalars.pass(guests);
        upkeep.passScalars(scalars);
    }

    @Override
    protected void validateElements() {
        require(slots <= load().slotsFor(reserved), "the slots do not fit the capacity");
        require(
                Upkeep.isNoneIntact() && (slots <= load().leastSlots || !upkeep.isShared()),
                "a table's upkeep is shared");
        boolean workIsDue =
                Seeds.isReseedDue(this) || upkeep.untilTidy <= 0 || WalkGuide.isOn(this);
        require(
                threshold() <= 0 || (threshold() == room() && !workIsDue),
                "an insert would skip work that is due");
        WalkGuide.validate(this);
        int entries = 0;
        for (int index = indexFrom(0); index >= 0; index = indexFrom(index + 1)) {
            require(
                    searchFor(index) == index,
                    "a key is lost, stored twice, or was changed in place");
            entries++;
        }
        require(entries == size, "the size does not match the entries");
        validateArrays();
    }

    // A slot is a place that a hash can name. An entry's index is its place in the arrays of
    // keys and values, and what a cursor holds. On Seats the two are the same.

    // Only primitive keys lie in slots, so only their tables override the next six.

    /** Returns the key in a slot, or what marks it as empty. */
    protected long keyBits(int slot) {
        throw new AssertionError("an object key has no bits");
    }

    /** Sets the key in an empty slot. */
    protected void setKeyBits(int slot, long key) {}

    /** Exchanges the contents of two slots, but not their tags. */
    protected void swapSlots(int a, int b) {}

    /**
     * Does the common steps of a rehash in loops with no calls: it moves those waiting entries of a
     * block that find an empty slot in their home and need displace no other.
     *
     * @param waiting bits as for {@link Groups#firstCrosswise}
     * @return the bits of the entries that need more care
     */
    protected long moveHome(int firstGroup, long waiting) {
        return waiting;
    }

    /**
     * Moves the owners in the first so many slots to their new own slots, with their tags. It stops
     * at the first that finds its slot taken, and says whether it got through.
     */
    protected boolean moveOwners(int oldSlots) {
        return false;
    }

    /**
     * Moves the entries of a group, with no branch, to the sixteen slots that take its place in a
     * doubled table: each to one of two, and an owner to its own. Returns a byte for each, which is
     * 1 if it went to the second.
     */
    protected long split(int group) {
        return 0;
    }

    /** Readies the slots for a rehash or a copy, while the old layout still holds. */
    protected void leaveLayout() {
        Seats.setFiller(this, false);
    }

    /** Moves the entries to suit the new slots and multiplier, and says if they are well spread. */
    protected boolean redistribute(int oldSlots, boolean isReseeded) {
        return Rearrangement.rehash(this, oldSlots, isReseeded);
    }

    protected ProbeStats survey() {
        return ProbeSurvey.ofGroups(this);
    }

    /** Copies a source's slots and entries into this table, which is clear. */
    protected abstract void copyEntries(C source);

    /** Searches for the key at an index as a caller would, and returns the index found. */
    protected abstract int searchFor(int index);

    /** Returns the index of a boxed key, or -1. */
    protected abstract int indexOfBoxed(@Nullable Object key);

    protected abstract Object boxedKey(int index);

    /** Adds a boxed key with a boxed value, or replaces its value. A set ignores the value. */
    protected abstract void putBoxed(@Nullable Object key, @Nullable Object value);

    protected abstract boolean isMap();

    protected Load load() {
        return Load.SEATED;
    }

    protected @Nullable Object boxedValue(int index) {
        return null;
    }

    /** Returns the capacity that a copy needs for the entries themselves. */
    protected int extent() {
        return size;
    }

    /** Returns the first index in use at or after this one, or -1. */
    protected int indexFrom(int index) {
        return Scans.indexFrom(this, index);
    }

    /** Returns how many indexes a walk covers. */
    protected int span() {
        return slots;
    }

    /** Returns whether any of the eight indexes of a cell is in use. */
    protected boolean isCellInUse(int cell) {
        return Groups.occupied(controlWord(cell)) != 0;
    }

    protected abstract void removeIndex(int index);

    /** Wipes all keys and references, before the table is cleared. */
    protected abstract void forgetAll();

    /** Exchanges the fields of object keys, or throws before it writes any. */
    protected void swapKeyState(C other) {}

    /** Checks what the arrays hold beside the entries. */
    protected abstract void validateArrays();

    /** Throws unless another table tells keys apart as this one does. */
    protected void checkSameHashing(C other) {}

    /** Lets object keys prepare to part equal codes at the next rehash; says whether they did. */
    protected boolean partEqualCodes() {
        return false;
    }

    /**
     * Returns the slots in eights: the groups of primitive keys, and a {@link WalkGuide}'s cells.
     */
    protected final int groups() {
        return slots >>> 3;
    }

    final boolean clearsByRemovals() {
        return size < slots / SLOTS_WIPED_PER_REMOVAL && !upkeep.overflowed;
    }

    /** Returns the size, with no guard. */
    final int entries() {
        return size;
    }

    protected final boolean isPlain() {
        return PlainHash.isPlain(multiplier);
    }

    final long hashAt(int slot) {
        return keyBits(slot) * multiplier;
    }

    /** Returns the least capacity that can hold an exact copy of this table. */
    final int smallestMirror() {
        return Math.max(extent(), load().leastCapacityWith(slots));
    }

    /** Gets all that a copy needs but the arrays, or throws. */
    final void prepareToMirror(C source) {
        checkSameHashing(source);
        if (source.upkeep.firstCapacity != 0 || Seeds.needsUpkeep(source)) {
            ownUpkeep();
        }
    }

    /** Gives a new table the seed of another, for a load whose orders do not depend on it. */
    protected final void seedLike(C target) {
        long first = Seeds.firstMultiplier(target);
        if (first != Seeds.UNSEEDED) {
            ownUpkeep();
            upkeep.firstMultiplier = first;
            multiplier = first;
        }
    }

    /** Gives a new table the storage, the hash and the size of a saved one, but no entries yet. */
    final void restore(int newSlots, long newMultiplier, long first, int firstCapacity, int count) {
        reserve(load().capacityOf(newSlots));
        setState(newSlots, newMultiplier, 0);
        if (firstCapacity != 0 || first != Seeds.firstMultiplier(this) || !upkeep.isShared()) {
            ownUpkeep();
            upkeep.firstMultiplier = first;
            upkeep.firstCapacity = firstCapacity;
            upkeep.restart(groups(), isPlain(), true);
        }
        size = count;
    }

    // A ChainTable embeds a table, and counts the table's arrays among its own. It does for the
    // table what a Storage would, through the next three methods and the hooks above.

    final void arrangeEmbedded(int capacity) {
        reserved = capacity;
        arrange(capacity);
    }

    final void copyEmbedded(C source) {
        copyElements(source);
        size = source.size();
    }

    final void swapEmbedded(C other) {
        HashTable<C> that = other;
        swapState(other);
        int mySize = size;
        int myReserved = reserved;
        size = that.size;
        reserved = that.reserved;
        that.size = mySize;
        that.reserved = myReserved;
        that.setThreshold(0);
    }

    /** Returns the source of a stream of the keys or the values. */
    protected final Feed feed(boolean ofValues) {
        return new TableFeed(this, ofValues);
    }

    /** Passes a feed's sink what primitive keys' slots hold: one for each bit, from the first. */
    protected void passSlots(int first, long slotBits, boolean ofValues, Object sink) {
        throw new AssertionError("this table has no stream over slots");
    }

    /** Passes a feed's sink the entries of object keys at {@code [from..to)}, which has no hole. */
    protected void passRun(int from, int to, boolean ofValues, Object sink) {
        throw new AssertionError("this table has no stream over runs");
    }

    /** Returns a live view, whose type must be that of the boxed keys. */
    protected final <K> Set<K> keyView() {
        return new KeyView<>(new TableEntries(this));
    }

    /** Returns a live view, whose types must be those of the boxed keys and values. */
    protected final <K, V extends @Nullable Object> Map<K, V> mapView() {
        return new MapView<>(new TableEntries(this));
    }

    /**
     * Grows, reseeds or tidies, as far as each is due before an insert. Every hash may change. The
     * insert must end with {@link WalkGuide#noteInsert}.
     */
    protected final void makeRoom() {
        if (size == room()) {
            grow(size + 1L);
        }
        if (Seeds.isReseedDue(this)) {
            Seeds.reseed(this);
            changed();
        }
        if (upkeep.untilTidy <= 0) {
            Rearrangement.tidy(this);
        }
        WalkGuide.turnOnIfAsked(this);
        setThreshold(WalkGuide.isOn(this) ? 0 : room());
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

    /** Counts the distinct keys that are absent here. */
    protected long countNew(Collection<?> keys) {
        return keys.stream().filter(key -> indexOfBoxed(key) < 0).distinct().count();
    }

    /**
     * Returns -1, to end a search or a walk. A table that is back in its {@code Scratch} is empty,
     * so every read comes here, and a hit pays nothing for the check.
     */
    protected final int none() {
        checkReadable();
        return -1;
    }

    protected final Object controlArray() {
        return externalControl == null ? control : externalControl;
    }

    protected final void setControl(Object array) {
        if (array instanceof long[] words) {
            control = words;
        } else {
            externalControl = (ExternalArray) array;
        }
    }

    /** Returns how many words there is storage for. */
    final int controlLength() {
        return externalControl == null ? control.length : externalControl.length();
    }

    protected final long controlWord(int group) {
        return externalControl == null ? control[group] : externalControl.getWord(group);
    }

    protected final void setControlWord(int group, long word) {
        if (externalControl == null) {
            control[touched(0, group)] = word;
        } else {
            externalControl.setWord(group, word);
        }
    }

    /** Rehashes in place, calling no foreign code, and says whether the keys are well spread. */
    final boolean rehash(int newSlots, long newMultiplier) {
        beforeRewrite();
        boolean hadGaps = WalkGuide.drop(this);
        int oldSlots = slots;
        boolean isReseeded = newMultiplier != multiplier;
        leaveLayout();
        setState(newSlots, newMultiplier, newSlots == 0 ? 0 : guests);
        upkeep.restart(groups(), isPlain(), newSlots != oldSlots || newSlots == 0);
        boolean isSpread = redistribute(oldSlots, isReseeded);
        upkeep.relax();
        WalkGuide.turnOnIfNeeded(this, newSlots == 0 ? 0 : size, hadGaps);
        return isSpread;
    }

    private void clearControl(int firstGroup) {
        for (int group = firstGroup; group < load().groupsIn(slots); group++) {
            setControlWord(group, 0);
        }
    }

    private void ownUpkeep() {
        if (upkeep.isShared()) {
            long first = Seeds.firstMultiplier(this);
            upkeep = new Upkeep();
            upkeep.firstMultiplier = first;
        }
    }

    private void setState(int slots, long multiplier, int guests) {
        this.slots = slots;
        this.multiplier = multiplier;
        this.guests = guests;
        setThreshold(0);
    }
}
