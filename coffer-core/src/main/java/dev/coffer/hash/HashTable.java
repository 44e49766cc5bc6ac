package dev.coffer.hash;

import dev.coffer.Cursor;
import dev.coffer.internal.Cursors;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.StorageLayout;
import java.util.Arrays;
import java.util.Collection;
import java.util.NoSuchElementException;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What all hash sets and maps share, such as {@link LongLongMap} and {@link ObjectSet}.
 *
 * <p>Entries lie in flat arrays, in groups of eight slots that one machine word describes. A search
 * usually reads one such word and compares one key. A table holds up to seven entries per group,
 * and a growth doubles it.
 *
 * <p>Look-ups, inserts and removals take constant time on average. A removal moves no other entry.
 * A walk and {@link #clear} cost the size plus one word per seven of capacity. No operation within
 * the capacity allocates: under churn, inserts tidy the table in place a few groups at a time, and
 * a table that meets colliding keys picks a new seed and rehashes in place.
 *
 * <p>The order of a walk is arbitrary, but follows from the operations so far and nothing else.
 *
 * @param <C> the table's own class
 */
public abstract class HashTable<C extends HashTable<C>> extends Container<C> {
    /** Above this many groups a table outgrows the nearest caches, and is searched accordingly. */
    static final int LARGE_GROUPS = 1 << 15;

    static final int PRIMITIVE_KEY_OBJECT_BYTES = 120;

    /** Keeps two array elements per slot within the longest array. */
    private static final int MAX_CAPACITY = ((1 << 27) - 1) * Groups.LOAD;

    /** Lets a table with no storage be searched without a test for that. Never written. */
    private static final long[] NO_CONTROL = new long[1];

    private static final long FIRST_MULTIPLIER = 0x9e3779b97f4a7c15L;

    /** Random keys at full load pass about half this many groups per insert. */
    private static final int STRAIN_ALLOWED_PER_INSERT = 12;

    /** A foreign key with the same tag costs a comparison, and hints at equal hashes. */
    private static final int STRAIN_PER_EQUAL_TAG = 4;

    private static final int MAX_PATIENCE = 2048;
    private static final int MAX_BACKOFF = 24;
    private static final int TIDY_GROUPS = 64;

    /** A word per group, as {@link Groups} describes. All words from {@link #groups} on are 0. */
    long[] control = NO_CONTROL;

    /** The groups in use. After {@link #copyFrom} the arrays may have room for more. */
    int groups;

    /** The odd number that seeds every hash. */
    long multiplier = FIRST_MULTIPLIER;

    /**
     * An insert at this size calls {@link #makeRoom}. It is {@link #limit}, or 0 if work is due.
     */
    int threshold;

    /** The entries that {@link #groups} may hold. */
    private int limit;

    /** Counts down removals that leave overflow bits behind; at zero a tidy is due. */
    private int untilTidy;

    /** The group where the next tidy starts to look. */
    private int tidyFrom;

    /** Probing beyond what random keys need. Each insert forgives some; below zero means zero. */
    private long strain;

    /** Reseeds at this size. Each doubles the patience, in case no seed can help. */
    private int backoff;

    private int reseedCount;
    private long groupsPassed;

    HashTable(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Starts a layout whose part 0 is the control words. */
    static StorageLayout controlLayout(int objectBytes) {
        return StorageLayout.of(objectBytes, MAX_CAPACITY)
                .plus(ArrayType.LONG, Groups::forCapacity);
    }

    /** Returns the cursor of the first entry, or {@link Cursor#END}. */
    public final long first() {
        return cursorAt(occupiedFrom(0));
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
        return cursorAt(occupiedFrom(slotAt(cursor) + 1));
    }

    /** Removes the entry at a cursor, and returns the cursor after it. All others become void. */
    public final long removeAt(long cursor) {
        int slot = slotAt(cursor);
        removeSlot(slot);
        return cursorAt(occupiedFrom(slot + 1));
    }

    /**
     * Rehashes under a seed of the caller's. A server whose keys come from strangers passes a
     * secret one, so that they cannot compute keys that collide. Equal seeds give equal orders.
     */
    public final void setSeed(long seed) {
        checkWritable();
        useMultiplier(scramble(seed));
    }

    /** Measures how far searches must go in this table now. It costs a walk, and allocates. */
    public final ProbeStats probeStats() {
        return ProbeSurvey.of(this, groupsPassed, reseedCount);
    }

    /** Returns a set as {@code [1, 2]} and a map as {@code {1=10, 2=20}}. */
    @Override
    public final String toString() {
        StringJoiner text =
                isMap() ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", "[", "]");
        for (int slot = occupiedFrom(0); slot >= 0; slot = occupiedFrom(slot + 1)) {
            String key = describe(boxedKey(slot));
            text.add(isMap() ? key + "=" + describe(boxedValue(slot)) : key);
        }
        return text.toString();
    }

    @Override
    protected final int room() {
        return limit;
    }

    /**
     * Follows 1, 2, 4, 7, 14, 28... groups. From 7 on, that holds a little more than a power-of-two
     * table at 3/4 load does, in no more bytes.
     */
    @Override
    protected final long preferredCapacity(int needed) {
        long wanted = 1;
        while (wanted * Groups.LOAD < needed) {
            wanted = wanted == 4 ? 7 : wanted * 2;
        }
        return wanted * Groups.LOAD;
    }

    @Override
    protected final void arrange(int capacity) {
        limit = capacity;
        int wanted = Groups.forCapacity(capacity);
        if (wanted != groups) {
            backoff = 0;
            rehash(wanted);
        }
        threshold = 0;
    }

    @Override
    protected final void clearElements() {
        if (size > 0) {
            if (storesReferences()) {
                for (int slot = occupiedFrom(0); slot >= 0; slot = occupiedFrom(slot + 1)) {
                    forget(slot);
                }
            }
            Arrays.fill(control, 0, groups, 0);
        }
    }

    @Override
    protected void prepareCopy(C source) {
        HashTable<C> that = source;
        int needed = limitAsCopyOf(that);
        if (needed > refusesAbove() && that.size <= refusesAbove()) {
            throw new ContainerFullException(
                    name()
                            + " is fixed at "
                            + refusesAbove()
                            + " and cannot mirror a table laid out for "
                            + needed
                            + ": clear it and add the entries instead");
        }
        reserve(needed);
    }

    @Override
    protected void copyElements(C source) {
        HashTable<C> that = source;
        System.arraycopy(that.control, 0, control, 0, that.groups);
        Arrays.fill(control, Math.min(that.groups, groups), groups, 0);
        copySlots(source, that.groups * Groups.SLOTS);
        adoptState(that);
        limit = limitAsCopyOf(that);
    }

    @Override
    protected void swapState(C other) {
        HashTable<C> that = other;
        int myGroups = groups;
        int myLimit = limit;
        long myMultiplier = multiplier;
        int myUntilTidy = untilTidy;
        int myTidyFrom = tidyFrom;
        long myStrain = strain;
        int myBackoff = backoff;
        adoptState(that);
        that.groups = myGroups;
        that.limit = myLimit;
        that.multiplier = myMultiplier;
        that.untilTidy = myUntilTidy;
        that.tidyFrom = myTidyFrom;
        that.strain = myStrain;
        that.backoff = myBackoff;
        that.threshold = 0;
    }

    @Override
    protected void validateElements() {
        require(groups == Groups.forCapacity(limit), "the groups do not match the capacity");
        require(
                threshold == limit || threshold == 0,
                "the next growth would come at the wrong size");
        int entries = 0;
        for (int slot = occupiedFrom(0); slot >= 0; slot = occupiedFrom(slot + 1)) {
            require(
                    searchFor(slot) == slot,
                    "a key is lost, stored twice, or was changed in place");
            entries++;
        }
        require(entries == size, "the size does not match the entries");
        for (int group = groups; group < control.length; group++) {
            require(control[group] == 0, "a group beyond the table is in use");
        }
        for (int slot = 0; slot < Groups.slotsForCapacity(reserved); slot++) {
            require(
                    isOccupied(slot) || !holdsReference(slot),
                    "a removed object is still reachable");
        }
    }

    /** Returns the hash of the key in a slot, without calling foreign code. */
    abstract long hashAt(int slot);

    /** Exchanges the contents of two slots, but not their tags. */
    abstract void swapSlots(int a, int b);

    /** Copies the contents of the first {@code count} slots. */
    abstract void copySlots(C source, int count);

    /** Searches for the key in a slot, as a caller would. */
    abstract int searchFor(int slot);

    /** Returns the slot of a boxed key, or -1. */
    abstract int slotOfBoxed(@Nullable Object key);

    abstract Object boxedKey(int slot);

    /** Adds a boxed key with a boxed value, or replaces its value. A set ignores the value. */
    abstract void putBoxed(@Nullable Object key, @Nullable Object value);

    abstract boolean isMap();

    @Nullable Object boxedValue(int slot) {
        return null;
    }

    /** Drops the references in a slot. Primitives can stay. */
    void forget(int slot) {}

    boolean storesReferences() {
        return false;
    }

    boolean holdsReference(int slot) {
        return false;
    }

    /** Lets object keys take new hash codes, just before a rehash under a new multiplier. */
    void recode() {}

    /**
     * Spreads a key or hash code over 64 bits. One multiplication would leave some patterned keys,
     * such as multiples of a Fibonacci number, in a few groups; the second mends that.
     */
    final long hash(long code) {
        long product = code * multiplier;
        return (product ^ product >>> 32) * multiplier;
    }

    final void setControl(Object array) {
        long[] words = (long[]) array;
        control = words.length == 0 ? NO_CONTROL : words;
    }

    final long cursorAt(int slot) {
        return Cursors.of(stamp, slot);
    }

    final int slotAt(long cursor) {
        return Cursors.position(cursor, stamp);
    }

    final int currentStamp() {
        return stamp;
    }

    final void checkUnchangedSince(int seen) {
        checkStamp(seen);
    }

    final boolean isOccupied(int slot) {
        return (control[slot / Groups.SLOTS] & Groups.tagBits(slot)) != 0;
    }

    /** Returns the first occupied slot at or after this one, or -1. */
    final int occupiedFrom(int slot) {
        long wanted = -1L << (slot << 3);
        for (int group = slot >>> 3; group < groups; group++) {
            long lanes = Groups.occupied(control[group]) & wanted;
            if (lanes != 0) {
                return Groups.firstSlot(group, lanes);
            }
            wanted = -1L;
        }
        return -1;
    }

    /** Grows, reseeds or tidies, whichever is due before an insert. Every hash may change. */
    final void makeRoom() {
        if (size == limit) {
            grow(size + 1L);
        } else if (strain > patience()) {
            backoff = Math.min(backoff + 1, MAX_BACKOFF);
            reseedCount++;
            useMultiplier(scramble(multiplier));
        } else if (untilTidy <= 0) {
            tidy();
        }
        threshold = limit;
    }

    /** Takes a slot for a key that is absent. The size must be below {@link #threshold}. */
    final int claim(long hash) {
        int preferred = Groups.preferredSlot(hash, groups);
        int group = preferred >>> 3;
        long word = control[group];
        long vacant = Groups.vacant(word);
        if (vacant == 0) {
            group = passFullGroups(hash, group);
            word = control[group];
            vacant = Groups.vacant(word);
            if (strain > patience()) {
                threshold = 0;
            }
        }
        int slot = Groups.nearestSlot(group, vacant, preferred);
        control[group] = word | (Groups.pattern(hash) & Groups.tagBits(slot));
        strain -= STRAIN_ALLOWED_PER_INSERT;
        size++;
        changed();
        return slot;
    }

    final void removeSlot(int slot) {
        removeSlot(slot, hashAt(slot));
    }

    final void removeSlot(int slot, long hash) {
        beforeRemoval();
        int group = slot >>> 3;
        control[group] &= ~Groups.tagBits(slot);
        forget(slot);
        size--;
        if (group != Groups.home(hash, groups) && --untilTidy <= 0) {
            threshold = 0;
        }
    }

    /** Grows once for those of the keys that are new, so that a refusal precedes any write. */
    final void makeRoomForBoxed(Collection<?> keys) {
        checkWritable();
        if (keys.size() > limit - size) {
            long needed = size + countNew(keys);
            if (needed > limit) {
                grow(needed);
            }
        }
    }

    /** Counts the distinct keys that are absent here. */
    long countNew(Collection<?> keys) {
        return keys.stream().filter(key -> slotOfBoxed(key) < 0).distinct().count();
    }

    final NoSuchElementException absent(Object key) {
        return new NoSuchElementException(
                name() + " has no key " + key + ": use getOrDefault or find if it may be absent");
    }

    /**
     * Marks full groups as overflowed, from this one on, and returns the first with a vacancy. The
     * load limit guarantees that there is one.
     */
    private int passFullGroups(long hash, int home) {
        strain = Math.max(strain, 0);
        int group = home;
        for (long word = control[group]; Groups.vacant(word) == 0; word = control[group]) {
            control[group] = word | Groups.overflowBit(hash);
            int equalTags = Long.bitCount(Groups.matching(word, Groups.pattern(hash)));
            strain += 1 + equalTags * STRAIN_PER_EQUAL_TAG;
            groupsPassed++;
            group = Groups.after(group, groups);
        }
        return group;
    }

    /**
     * Moves the entry in a slot, whose tag is clear or waiting, to where an insert would put it.
     *
     * @return whether that displaced a waiting entry, which now lies in this slot
     */
    private boolean resettle(int slot, long hash) {
        int preferred = Groups.preferredSlot(hash, groups);
        int group = preferred >>> 3;
        if (Groups.vacant(control[group]) == 0) {
            group = passFullGroups(hash, group);
        }
        long word = control[group];
        int target = Groups.nearestSlot(group, Groups.vacant(word), preferred);
        long tagBits = Groups.tagBits(target);
        control[group] = (word & ~tagBits) | (Groups.pattern(hash) & tagBits);
        swapSlots(slot, target);
        return target < slot && (word & tagBits) != 0;
    }

    /**
     * Rearranges all entries over a number of groups, in place. Growing within reserved storage and
     * growing into new storage both come here, and so give the same order.
     *
     * <p>It works from the last slot down. A waiting tag above the current slot is therefore left
     * over, and counts as empty. In a growth nearly all entries move up, into such slots.
     */
    private void rehash(int newGroups) {
        long[] words = control;
        int oldGroups = groups;
        for (int group = 0; group < oldGroups; group++) {
            words[group] = Groups.occupied(words[group]) >>> 7;
        }
        groups = newGroups;
        for (int first = (oldGroups - 1) & -Groups.BLOCK; first >= 0; first -= Groups.BLOCK) {
            long waiting = Groups.waitingBlock(words, first, oldGroups);
            while (waiting != 0) {
                int bit = Long.SIZE - 1 - Long.numberOfLeadingZeros(waiting);
                int slot = first * Groups.SLOTS + bit;
                waiting ^= 1L << bit;
                while (resettle(slot, hashAt(slot))) {
                    waiting &= Groups.waitingBlock(words, first, oldGroups);
                }
            }
        }
        for (int group = 0; group < oldGroups; group++) {
            words[group] ^= Groups.matching(words[group], Groups.WAITING) >>> 7;
        }
        strain = 0;
        tidyFrom = 0;
        untilTidy = Math.min(groups, TIDY_GROUPS);
    }

    /**
     * Recomputes the overflow bits of the next few clusters, and moves their displaced entries into
     * vacancies nearer home. A cluster is a run of groups that ends at the first with no overflow
     * bit. No search leaves its cluster, so each can be redone alone.
     */
    private void tidy() {
        int group = clusterStartFrom(tidyFrom);
        if (group < 0) {
            rehash(groups);
            return;
        }
        long strainBefore = strain;
        long passedBefore = groupsPassed;
        int swept = 0;
        boolean inCluster = false;
        while (inCluster || swept < Math.min(groups, TIDY_GROUPS)) {
            long word = control[group];
            control[group] = word & Groups.TAG_BITS;
            if (inCluster) {
                resettleDisplaced(group, word);
            }
            inCluster = (word & Groups.OVERFLOW_BITS) != 0;
            group = Groups.after(group, groups);
            swept++;
        }
        tidyFrom = group;
        strain = strainBefore;
        // Waiting in proportion to the work keeps its cost per removal constant.
        untilTidy = (int) Math.min(swept + (groupsPassed - passedBefore) / Groups.SLOTS, limit);
    }

    private void resettleDisplaced(int group, long word) {
        for (long lanes = Groups.occupied(word); lanes != 0; lanes &= lanes - 1) {
            int slot = Groups.firstSlot(group, lanes);
            long hash = hashAt(slot);
            if (Groups.home(hash, groups) != group) {
                control[group] &= ~Groups.tagBits(slot);
                resettle(slot, hash);
            }
        }
    }

    /** Returns the first group from here on that starts a cluster, or -1 if all form one ring. */
    private int clusterStartFrom(int start) {
        int before = start == 0 ? groups - 1 : start - 1;
        for (int tried = 0; tried < groups; tried++) {
            int group = Groups.after(before, groups);
            if ((control[before] & Groups.OVERFLOW_BITS) == 0) {
                return group;
            }
            before = group;
        }
        return -1;
    }

    private long patience() {
        return Math.min((long) groups * Groups.SLOTS, MAX_PATIENCE) << backoff;
    }

    private void useMultiplier(long odd) {
        multiplier = odd;
        recode();
        rehash(groups);
        changed();
    }

    private void adoptState(HashTable<C> that) {
        groups = that.groups;
        limit = that.limit;
        multiplier = that.multiplier;
        untilTidy = that.untilTidy;
        tidyFrom = that.tidyFrom;
        strain = that.strain;
        backoff = that.backoff;
        threshold = 0;
    }

    /** A fixed table can mirror a slightly larger one whose groups and entries still fit. */
    private int limitAsCopyOf(HashTable<C> that) {
        int most = refusesAbove();
        boolean fits = that.size <= most && that.groups <= Groups.forCapacity(most);
        return fits ? Math.min(that.limit, most) : that.limit;
    }

    @SuppressWarnings("ReferenceEquality")
    private String describe(@Nullable Object element) {
        if (element == this) {
            return isMap() ? "(this Map)" : "(this Collection)";
        }
        return String.valueOf(element);
    }

    /** Turns any seed, however plain, into an odd multiplier with well-mixed bits. */
    private static long scramble(long seed) {
        long bits = seed + FIRST_MULTIPLIER;
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ bits >>> 29) * FIRST_MULTIPLIER + round;
        }
        return bits ^ bits >>> 32 | 1;
    }
}
