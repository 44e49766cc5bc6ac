package dev.coffer.internal.hash;

import dev.coffer.Cursor;
import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.ExternalArray;
import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.view.KeyView;
import dev.coffer.internal.view.MapView;
import dev.coffer.memory.ArrayAllocator;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The base of all hash sets and maps: it keeps the control words, and decides which slot a key
 * takes. The final classes keep the keys and values, and search them.
 *
 * <p>With two arrays, these fields fill a map's 72 bytes exactly. Others belong in {@link Upkeep}.
 *
 * @param <C> the table's own class
 * @hidden
 */
public abstract class HashTable<C extends HashTable<C>> extends AbstractContainer<C> {
    /** Above this many groups a table outgrows the nearest caches, and is searched accordingly. */
    protected static final int LARGE_GROUPS = 1 << 15;

    /** Lets a table with no storage be searched without a test for that. Never written. */
    private static final long[] NO_CONTROL = new long[1];

    /** Random keys at full load pass about half this many groups per insert. */
    private static final int STRAIN_ALLOWED_PER_INSERT = 12;

    /** Wiping so many control words takes about as long as removing one entry. */
    private static final int GROUPS_WIPED_PER_REMOVAL = 64;

    /** A word per group, as {@link Groups} describes, then a {@link WalkGuide}'s, then zeros. */
    protected long[] control = NO_CONTROL;

    /**
     * Takes the place of {@link #control} off the heap. Testing for it is cheaper than a method
     * that each off-heap class overrides, which would slow every rehash in a program that has
     * several.
     */
    private @Nullable ExternalArray externalControl;

    /** The groups in use. After {@link #copyFrom} the arrays may have room for more. */
    protected int groups;

    /** The odd number that seeds every hash. */
    protected long multiplier = Seeds.FIRST_MULTIPLIER;

    /** Probing beyond what random keys need. Each insert forgives some. */
    int strain;

    Upkeep upkeep = Upkeep.NONE;

    protected HashTable(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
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
     * secret one, so that they cannot compute keys that collide. Equal seeds give equal orders. The
     * seed outlasts {@link #release}, and goes with the contents in a copy or a swap.
     */
    public final void setSeed(long seed) {
        checkWritable();
        Seeds.set(this, seed);
    }

    /** Measures how far searches must go in this table now. It costs a walk, and allocates. */
    public final ProbeStats probeStats() {
        return ProbeSurvey.of(this);
    }

    /** Returns a set as {@code [1, 2]} and a map as {@code {1=10, 2=20}}. */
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
        return Math.min(load().capacityOf(groups), reserved);
    }

    @Override
    protected final long preferredCapacity(int needed) {
        return load().capacityOf(
                        load().groupsFor(Math.max(needed, groups == 0 ? upkeep.firstCapacity : 0)));
    }

    /** A fixed table may not allocate later, when a copy brings it something to remember. */
    @Override
    protected final void prepareFor(int capacity) {
        if (capacity > load().capacityOf(1) || isFixed()) {
            ownUpkeep();
        }
    }

    @Override
    protected void arrange(int capacity) {
        int wanted = load().groupsFor(capacity);
        if (wanted != groups) {
            Rearrangement.rehash(this, wanted);
        }
        setThreshold(0);
    }

    @Override
    protected final void forgetArrangement() {
        groups = 0;
        Rearrangement.rehash(this, 0);
    }

    @Override
    protected final void startAfresh() {
        multiplier = Seeds.firstMultiplier(this);
        if (!upkeep.isShared()) {
            upkeep.firstCapacity = fixedCapacity();
            upkeep.reseedCount = 0;
            upkeep.groupsPassed = 0;
        }
        forgetArrangement();
    }

    @Override
    protected final void clearElements() {
        if (size < groups / GROUPS_WIPED_PER_REMOVAL && !upkeep.overflowed) {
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
        clearControl(Math.min(that.groups, groups));
        ExternalArray.copy(
                that.controlArray(), 0, controlArray(), 0, WalkGuide.wordsFor(that.groups));
        copyEntries(source, that.groups * Groups.SLOTS);
        upkeep.copyFrom(that.upkeep, Seeds.firstMultiplier(that));
        setState(that.groups, that.multiplier, that.strain);
    }

    @Override
    protected void swapState(C other) {
        swapKeyState(other);
        HashTable<C> that = other;
        Upkeep myUpkeep = upkeep;
        upkeep = that.upkeep;
        that.upkeep = myUpkeep;
        int myGroups = groups;
        long myMultiplier = multiplier;
        int myStrain = strain;
        setState(that.groups, that.multiplier, that.strain);
        that.setState(myGroups, myMultiplier, myStrain);
    }

    @Override
    protected void validateElements() {
        require(groups <= load().groupsFor(reserved), "the groups do not fit the capacity");
        require(
                Upkeep.isNoneIntact() && (groups <= 1 || !upkeep.isShared()),
                "a table's upkeep is shared");
        boolean workIsDue =
                Seeds.isReseedDue(this) || upkeep.untilTidy <= 0 || WalkGuide.isOn(this);
        require(
                threshold() <= 0 || (threshold() == room() && !workIsDue),
                "an insert would skip work that is due");
        WalkGuide.validate(this);
        int occupied = 0;
        for (int group = 0; group < groups; group++) {
            occupied += Long.bitCount(Groups.occupied(controlWord(group)));
        }
        int entries = 0;
        for (int index = indexFrom(0); index >= 0; index = indexFrom(index + 1)) {
            require(
                    searchFor(index) == index,
                    "a key is lost, stored twice, or was changed in place");
            entries++;
        }
        require(entries == size && occupied == size, "the size does not match the entries");
        validateArrays();
    }

    // A slot is a place in a group. An entry's index is its place in the arrays of keys and values,
    // and what a cursor holds. With primitive keys the two are the same.

    /** Returns the hash of the key in a slot, without calling foreign code. */
    protected abstract long hashAt(int slot);

    /** Exchanges the contents of two slots, but not their tags. */
    protected abstract void swapSlots(int a, int b);

    /**
     * Does the common step of a rehash in a loop with no calls: it moves those waiting entries of a
     * block whose home has an empty slot.
     *
     * @param waiting bits as for {@link Groups#firstCrosswise}
     * @return the bits of the entries that need more care
     */
    protected abstract long moveHome(int firstGroup, long waiting);

    /**
     * Moves a group's entries, with no branch, to the same lanes of the two groups that take its
     * place in a doubled table. Returns each slot's {@link Groups#homeFrom} the first of those, a
     * byte each, whose lowest bit says which it went to. Primitives may go to both.
     */
    protected abstract long split(int group);

    /** Copies all entries from a table with so many slots. */
    protected abstract void copyEntries(C source, int slots);

    /** Searches for the key at an index as a caller would, and returns the index found. */
    protected abstract int searchFor(int index);

    /** Returns the index of a boxed key, or -1. */
    protected abstract int indexOfBoxed(@Nullable Object key);

    protected abstract Object boxedKey(int index);

    /** Adds a boxed key with a boxed value, or replaces its value. A set ignores the value. */
    protected abstract void putBoxed(@Nullable Object key, @Nullable Object value);

    protected abstract boolean isMap();

    protected Load load() {
        return Load.PRIMITIVE_KEYS;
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
        int group = index >>> 3;
        long lanes = group < groups ? Groups.occupied(controlWord(group)) & -1L << (index << 3) : 0;
        return lanes != 0 ? Groups.firstSlot(group, lanes) : indexPastGroup(index, group);
    }

    private int indexPastGroup(int index, int group) {
        int from = WalkGuide.cellFrom(this, group + 1) * Groups.SLOTS;
        return WalkGuide.noteScan(this, index, Scans.occupiedFrom(this, from));
    }

    /** Returns how many indexes a walk covers. */
    protected int span() {
        return groups * Groups.SLOTS;
    }

    /** Returns whether any of the eight indexes of a cell is in use. */
    protected boolean isCellInUse(int cell) {
        return Groups.occupied(controlWord(cell)) != 0;
    }

    protected void removeIndex(int index) {
        removeIndex(index, hashAt(index));
    }

    /** Drops the reference to a value. Primitives can stay. */
    protected void forget(int index) {}

    /** Drops all references, before the table is cleared. */
    protected void forgetAll() {}

    /** Exchanges the fields of object keys, or throws before it writes any. */
    protected void swapKeyState(C other) {}

    /** Checks what the arrays hold beside the entries. */
    protected void validateArrays() {}

    /** Throws unless another table tells keys apart as this one does. */
    protected void checkSameHashing(C other) {}

    /** Lets object keys take new hash codes, just before a rehash under a new multiplier. */
    protected void recode() {}

    /** Lets object keys prepare to part equal codes at the next rehash; says whether they did. */
    protected boolean partEqualCodes() {
        return false;
    }

    /**
     * Spreads a key or hash code over 64 bits. One multiplication would leave some patterned keys,
     * such as multiples of a Fibonacci number, in a few groups; the second mends that.
     */
    protected final long hash(long code) {
        long product = code * multiplier;
        return (product ^ product >>> 32) * multiplier;
    }

    /** Returns the least capacity that can hold an exact copy of this table. */
    final int smallestMirror() {
        return Math.max(extent(), load().leastCapacityWith(groups));
    }

    /** Gets all that a copy needs but the arrays, or throws. */
    final void prepareToMirror(C source) {
        checkSameHashing(source);
        if (source.upkeep.firstCapacity != 0
                || Seeds.firstMultiplier(source) != source.multiplier) {
            ownUpkeep();
        }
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
        }
        if (upkeep.untilTidy <= 0) {
            Rearrangement.tidy(this);
        }
        WalkGuide.turnOnIfAsked(this);
        setThreshold(WalkGuide.isOn(this) ? 0 : room());
    }

    /** Takes a slot for a key that is absent. There must be room, and no work due. */
    protected final int claim(long hash) {
        int preferred = Groups.preferredSlot(hash, groups);
        int group = preferred >>> 3;
        long word = controlWord(group);
        long vacant = Groups.vacant(word);
        if (vacant == 0) {
            group = Rearrangement.passFullGroups(this, hash, group);
            word = controlWord(group);
            vacant = Groups.vacant(word);
        }
        int slot = Groups.nearestSlot(group, vacant, preferred);
        setControlWord(group, word | (Groups.computedPattern(hash) & Groups.tagBits(slot)));
        strain = Math.max(strain - STRAIN_ALLOWED_PER_INSERT, 0);
        size++;
        changed();
        return slot;
    }

    /** Tags an empty slot in a hash's home group; returns it, or -1. */
    protected final int claimAtHome(long hash) {
        int preferred = Groups.preferredSlot(hash, groups);
        int group = preferred >>> 3;
        long word = controlWord(group);
        long empty = Groups.occupied(word) ^ Groups.OVERFLOW_BITS;
        if (empty == 0) {
            return -1;
        }
        int slot = Groups.nearestSlot(group, empty, preferred);
        setControlWord(group, word | (Groups.computedPattern(hash) & Groups.tagBits(slot)));
        return slot;
    }

    /** Removes the entry of a primitive key whose hash is known. */
    protected final void removeIndex(int index, long hash) {
        vacate(index, hash);
        forget(index);
        WalkGuide.noteRemoval(this, index);
    }

    /** Undoes {@link #claim}. */
    protected final void vacate(int slot, long hash) {
        beforeRemoval();
        int group = slot >>> 3;
        setControlWord(group, controlWord(group) & ~Groups.tagBits(slot));
        size--;
        if (group != Groups.home(hash, groups) && --upkeep.untilTidy <= 0) {
            setThreshold(0);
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
            control = words.length == 0 ? NO_CONTROL : words;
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

    final void setControlWord(int group, long word) {
        if (externalControl == null) {
            control[group] = word;
        } else {
            externalControl.setWord(group, word);
        }
    }

    final void useMultiplier(long odd) {
        multiplier = odd;
        recode();
        Rearrangement.rehash(this, groups);
        changed();
    }

    private void clearControl(int firstGroup) {
        for (int group = firstGroup; group < groups; group++) {
            setControlWord(group, 0);
        }
    }

    private void ownUpkeep() {
        if (upkeep.isShared()) {
            upkeep = new Upkeep();
            upkeep.firstMultiplier = multiplier;
        }
    }

    private void setState(int groups, long multiplier, int strain) {
        this.groups = groups;
        this.multiplier = multiplier;
        this.strain = strain;
        setThreshold(0);
    }
}
