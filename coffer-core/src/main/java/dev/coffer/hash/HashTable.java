package dev.coffer.hash;

import dev.coffer.Cursor;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.ExternalArray;
import dev.coffer.internal.Failures;
import dev.coffer.internal.Groups;
import dev.coffer.internal.view.KeyView;
import dev.coffer.internal.view.MapView;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Collection;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What all hash sets and maps share, such as {@link LongLongMap} and {@link ObjectSet}.
 *
 * <p>A table is a flat array of groups of eight slots that one machine word describes. A search
 * usually reads one such word and compares one key. A table holds up to seven entries per group, or
 * six with object keys, and a growth doubles it.
 *
 * <p>Look-ups, inserts and removals take constant time on average. A removal moves no other entry.
 * The cost of a walk and of {@link #clear} follows the size, however large the table once was, and
 * taking the first entry over and over drains it in linear time. No operation within the capacity
 * allocates: under churn, inserts tidy the table in place a few groups at a time, and a table that
 * meets colliding keys picks a new seed and rehashes in place.
 *
 * <p>The order of a walk is arbitrary, but follows from the operations so far and nothing else.
 * After {@link #release} it is that of a new table, made alike and given the same {@link #setSeed}.
 *
 * <p>The protected members are for Coffer's own tables, which lie in two modules.
 *
 * @param <C> the table's own class
 */
public abstract class HashTable<C extends HashTable<C>> extends WalkGuide<C> {
    /** Above this many groups a table outgrows the nearest caches, and is searched accordingly. */
    protected static final int LARGE_GROUPS = 1 << 15;

    private static final long FIRST_MULTIPLIER = 0x9e3779b97f4a7c15L;

    /** Random keys at full load pass about half this many groups per insert. */
    private static final int STRAIN_ALLOWED_PER_INSERT = 12;

    /** A foreign key with the same tag costs a comparison, and hints at equal hashes. */
    private static final int STRAIN_PER_EQUAL_TAG = 4;

    private static final int MAX_PATIENCE = 2048;
    private static final int MAX_BACKOFF = 24;

    /** Wiping so many control words takes about as long as removing one entry. */
    private static final int GROUPS_WIPED_PER_REMOVAL = 64;

    /** No seed parts keys whose hash codes are equal, so the search for one must end. */
    private static final int MAX_SEED_TRIES = 4;

    /** The odd number that seeds every hash. */
    long multiplier = FIRST_MULTIPLIER;

    /** The multiplier that a release goes back to, which a caller's seed decides. */
    private long firstMultiplier = FIRST_MULTIPLIER;

    /**
     * What a table with no groups arranges itself for at least: the fixed capacity of one that was
     * released. It goes with a copy, so that a rollback to that moment grows in the same way.
     */
    private int firstCapacity;

    /** False if no overflow bit is set, so that removing the entries leaves every word zero. */
    boolean overflowed;

    /** Counts down removals that leave overflow bits behind; at zero a tidy is due. */
    int untilTidy;

    /** The group where the next tidy starts to look. */
    int tidyFrom;

    /** Probing beyond what random keys need. Each insert forgives some; below zero means zero. */
    long strain;

    /** Reseeds at this size. Each doubles the patience, in case no seed can help. */
    private byte backoff;

    /** Narrow like {@link #backoff}, or a table of 500 would take more bytes than its rivals. */
    private short reseedCount;

    long groupsPassed;

    protected HashTable(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
        return cursorAt(indexFrom(indexAt(cursor) + 1));
    }

    /** Removes the entry at a cursor, and returns the cursor after it. All others become void. */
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
        firstMultiplier = scramble(seed);
        // One multiplier in a hundred crowds keys that differ only in their high bits. Inserts
        // would notice that, but a table that is only read from now on has none.
        long candidate = seed;
        for (int tries = 0; tries < MAX_SEED_TRIES; tries++) {
            long passedBefore = groupsPassed;
            useMultiplier(scramble(candidate));
            if (groupsPassed - passedBefore <= size / 2 + Groups.SLOTS) {
                return;
            }
            candidate = multiplier;
        }
    }

    /** Measures how far searches must go in this table now. It costs a walk, and allocates. */
    public final ProbeStats probeStats() {
        return ProbeSurvey.of(this, groupsPassed, reseedCount);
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
                        load().groupsFor(Math.max(needed, groups == 0 ? firstCapacity : 0)));
    }

    @Override
    protected void arrange(int capacity) {
        int wanted = load().groupsFor(capacity);
        if (wanted != groups) {
            backoff = 0;
            Rearrangement.rehash(this, wanted);
        }
        setThreshold(0);
    }

    @Override
    protected final void forgetArrangement() {
        groups = 0;
        backoff = 0;
        Rearrangement.rehash(this, 0);
    }

    @Override
    protected final void startAfresh() {
        multiplier = firstMultiplier;
        firstCapacity = fixedCapacity();
        reseedCount = 0;
        groupsPassed = 0;
        forgetArrangement();
    }

    @Override
    protected final void clearElements() {
        if (size < groups / GROUPS_WIPED_PER_REMOVAL && !overflowed) {
            for (int index = -1; size > 0; ) {
                index = indexFrom(index + 1);
                removeIndex(index);
            }
        }
        forgetAll();
        dropGuide();
        if (size > 0) {
            clearControl(0);
            overflowed = false;
        }
        guideIfNeeded(0, false);
    }

    @Override
    protected void prepareCopy(C source) {
        HashTable<C> that = source;
        reserveToMirror(that.smallestMirror(), that.size());
        if (that.firstCapacity != fixedCapacity()) {
            // With no storage a fixed table would grow as a new one does, and not as the source.
            reserve(fixedCapacity());
        }
    }

    @Override
    protected void copyElements(C source) {
        HashTable<C> that = source;
        clearControl(Math.min(that.groups, groups));
        ExternalArray.copy(that.controlArray(), 0, controlArray(), 0, wordsFor(that.groups));
        adoptGuide(that);
        copyEntries(source, that.groups * Groups.SLOTS);
        adoptState(that);
    }

    @Override
    protected void swapState(C other) {
        HashTable<C> that = other;
        int myGroups = groups;
        long myMultiplier = multiplier;
        long myFirstMultiplier = firstMultiplier;
        int myFirstCapacity = firstCapacity;
        boolean myOverflowed = overflowed;
        int myUntilTidy = untilTidy;
        int myTidyFrom = tidyFrom;
        long myStrain = strain;
        byte myBackoff = backoff;
        adoptState(that);
        that.groups = myGroups;
        that.multiplier = myMultiplier;
        that.firstMultiplier = myFirstMultiplier;
        that.firstCapacity = myFirstCapacity;
        that.overflowed = myOverflowed;
        that.untilTidy = myUntilTidy;
        that.tidyFrom = myTidyFrom;
        that.strain = myStrain;
        that.backoff = myBackoff;
        swapGuides(that);
    }

    @Override
    protected void validateElements() {
        require(groups <= load().groupsFor(reserved), "the groups do not fit the capacity");
        require(
                threshold() <= 0
                        || (threshold() == room()
                                && strain <= patience()
                                && untilTidy > 0
                                && !isGuided()),
                "an insert would skip work that is due");
        validateGuide();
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

    Load load() {
        return Load.PRIMITIVE_KEYS;
    }

    protected @Nullable Object boxedValue(int index) {
        return null;
    }

    /** Returns the capacity that a copy needs for the entries themselves. */
    int extent() {
        return size;
    }

    /** Returns the first index in use at or after this one, or -1. */
    protected int indexFrom(int index) {
        int group = index >>> 3;
        long lanes = group < groups ? Groups.occupied(controlWord(group)) & -1L << (index << 3) : 0;
        return lanes != 0
                ? Groups.firstSlot(group, lanes)
                : noteScan(index, occupiedFrom(cellFrom(group + 1) * Groups.SLOTS));
    }

    protected void removeIndex(int index) {
        removeIndex(index, hashAt(index));
    }

    /** Drops the reference to a value. Primitives can stay. */
    void forget(int index) {}

    /** Drops all references, before the table is cleared. */
    void forgetAll() {}

    /** Throws unless another table tells keys apart as this one does. */
    void checkSameHashing(C other) {}

    /** Lets object keys take new hash codes, just before a rehash under a new multiplier. */
    void recode() {}

    /** Lets object keys prepare to part equal codes at the next rehash; says whether they did. */
    boolean partEqualCodes() {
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

    // A ChainTable embeds a table, and counts the table's arrays among its own. It does for the
    // table what Container would, through the next three methods and the hooks above.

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

    /** Starts the layout of a table with primitive keys. Part 0 is the control words. */
    protected static StorageLayout controlLayout() {
        return Load.PRIMITIVE_KEYS.controlLayout();
    }

    /** Returns the slots that a table with primitive keys has at a capacity. */
    protected static int slotsFor(int capacity) {
        return Load.PRIMITIVE_KEYS.slotsFor(capacity);
    }

    /** Returns a live view, whose type must be that of the boxed keys. */
    protected final <K> Set<K> keyView() {
        return new KeyView<>(new TableEntries(this));
    }

    /** Returns a live view, whose types must be those of the boxed keys and values. */
    protected final <K, V extends @Nullable Object> Map<K, V> mapView() {
        return new MapView<>(new TableEntries(this));
    }

    final int currentStamp() {
        return stamp;
    }

    final void checkUnchangedSince(int seen) {
        checkStamp(seen);
    }

    /**
     * Grows, reseeds or tidies, as far as each is due before an insert. Every hash may change. The
     * insert must end with {@link #noteInsert}.
     */
    protected final void makeRoom() {
        if (size == room()) {
            grow(size + 1L);
        }
        if (strain > patience()) {
            if (!partEqualCodes()) {
                backoff = (byte) Math.min(backoff + 1, MAX_BACKOFF);
            }
            reseedCount = (short) Math.min(reseedCount + 1, Short.MAX_VALUE);
            useMultiplier(scramble(multiplier));
        }
        if (untilTidy <= 0) {
            Rearrangement.tidy(this);
        }
        guideIfAsked();
        setThreshold(isGuided() ? 0 : room());
    }

    /** Takes a slot for a key that is absent. There must be room, and no work due. */
    protected final int claim(long hash) {
        int preferred = Groups.preferredSlot(hash, groups);
        int group = preferred >>> 3;
        long word = controlWord(group);
        long vacant = Groups.vacant(word);
        if (vacant == 0) {
            group = passFullGroups(hash, group);
            word = controlWord(group);
            vacant = Groups.vacant(word);
            if (strain > patience()) {
                setThreshold(0);
            }
        }
        int slot = Groups.nearestSlot(group, vacant, preferred);
        setControlWord(group, word | (Groups.computedPattern(hash) & Groups.tagBits(slot)));
        strain -= STRAIN_ALLOWED_PER_INSERT;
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
        noteRemoval(index);
    }

    /** Undoes {@link #claim}. */
    final void vacate(int slot, long hash) {
        beforeRemoval();
        int group = slot >>> 3;
        setControlWord(group, controlWord(group) & ~Groups.tagBits(slot));
        size--;
        if (group != Groups.home(hash, groups) && --untilTidy <= 0) {
            setThreshold(0);
        }
    }

    /** Grows once for those of the keys that are new, so that a refusal precedes any write. */
    final void makeRoomForBoxed(Collection<?> keys) {
        checkWritable();
        if (keys.size() > room() - size) {
            long needed = size + countNew(keys);
            if (needed > room()) {
                grow(needed);
            }
        }
    }

    /** Counts the distinct keys that are absent here. */
    long countNew(Collection<?> keys) {
        return keys.stream().filter(key -> indexOfBoxed(key) < 0).distinct().count();
    }

    protected final NoSuchElementException absent(Object key) {
        return Failures.absentKey(name(), key);
    }

    /**
     * Marks full groups as overflowed, from this one on, and returns the first with a vacancy. The
     * load limit guarantees that there is one.
     */
    final int passFullGroups(long hash, int home) {
        strain = Math.max(strain, 0);
        overflowed = true;
        int group = home;
        for (long word = controlWord(group); Groups.vacant(word) == 0; word = controlWord(group)) {
            setControlWord(group, word | Groups.overflowBit(hash));
            int equalTags = Long.bitCount(Groups.matching(word, Groups.pattern(hash)));
            strain += 1 + equalTags * STRAIN_PER_EQUAL_TAG;
            groupsPassed++;
            group = Groups.after(group, groups);
        }
        return group;
    }

    private long patience() {
        return Math.min((long) groups * Groups.SLOTS, MAX_PATIENCE) << backoff;
    }

    private void useMultiplier(long odd) {
        multiplier = odd;
        recode();
        Rearrangement.rehash(this, groups);
        changed();
    }

    private void adoptState(HashTable<C> that) {
        groups = that.groups;
        multiplier = that.multiplier;
        firstMultiplier = that.firstMultiplier;
        firstCapacity = that.firstCapacity;
        overflowed = that.overflowed;
        untilTidy = that.untilTidy;
        tidyFrom = that.tidyFrom;
        strain = that.strain;
        backoff = that.backoff;
        setThreshold(0);
    }

    /** Turns any seed, however plain, into an odd multiplier with well-mixed bits. */
    private static long scramble(long seed) {
        long bits = seed + FIRST_MULTIPLIER;
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ bits >>> 29) * FIRST_MULTIPLIER + round;
        }
        return (bits ^ bits >>> 32) | 1;
    }
}
