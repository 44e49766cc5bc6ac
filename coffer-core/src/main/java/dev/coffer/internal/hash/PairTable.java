package dev.coffer.internal.hash;

import dev.coffer.Cursor;
import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * The base of the set and the maps whose keys are two {@code long}s. It keeps the keys and searches
 * them, and {@link PairSeating} does what is seldom needed.
 *
 * <p>An entry lies in the first slot that was free at or after its <em>home</em>, and only a rehash
 * moves it. Each slot has a <em>mark</em>: a tag of hash bits, and a count of the entries that have
 * passed over it. A search ends at a slot that none has passed, so a removal leaves no tombstone. A
 * miss reads only marks. A hit at home knows the address of its entry before it has the mark, so
 * the two cache misses overlap.
 *
 * <p>An entry's <em>index</em> is its place in a walk, and what a cursor holds. The slots and the
 * seed show in no order, checksum or save.
 *
 * @param <C> the table's own class
 * @hidden
 */
public abstract class PairTable<C extends PairTable<C>> extends AbstractContainer<C> {
    // The parts of the layout. Only maps to longs and objects have the last.
    static final int MARKS = 0;
    static final int ORDER = 1;
    static final int ENTRIES = 2;
    protected static final int VALUES = 3;

    /** The words of an entry: high, low, and an int value above the entry's index. */
    static final int WORDS = 3;

    /** The bits of a mark that count passes. All ones stand for that many or more. */
    static final int PASSES = 0xf0;

    static final int PASS = 0x10;

    /** The bits of a mark that hold the tag, and are zero if the slot is free. */
    static final int TAG = 0x0f;

    /** Set in every tag. */
    static final int USED = 0x08;

    /** The most whose entries fit in an array. */
    private static final int MAX_CAPACITY = 1 << 28;

    private static final long INDEX_BITS = 0xffffffffL;
    private static final long ODD = 0x9e3779b97f4a7c15L;

    byte[] marks = ArrayType.BYTE.empty();

    /** By index: the entry's slot. */
    int[] order = ArrayType.INT.empty();

    long[] entries = ArrayType.LONG.empty();

    /**
     * The slots in use: zero, or a power of two. After a copy the arrays may have room for more.
     */
    int slots;

    /** Leaves the highest bits of a hash, which name a slot. */
    int shift;

    // Both odd.
    long highSeed = ThreadLocalRandom.current().nextLong() | 1;
    long lowSeed = ThreadLocalRandom.current().nextLong() | 1;

    /** Whether the keys have crowded under the quick hash, and so get the thorough one. */
    boolean mixes;

    /** The distances of all entries from their homes. */
    long strayed;

    int reseedCount;

    protected PairTable(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Starts a layout, to which a map may add its values. */
    protected static StorageLayout keyLayout(Class<?> table) {
        return StorageLayout.of(ObjectSize.of(table), MAX_CAPACITY)
                .plus(ArrayType.BYTE, PairSeating::slotsFor)
                .plus(ArrayType.INT, capacity -> capacity)
                .plus(ArrayType.LONG, capacity -> WORDS * PairSeating.slotsFor(capacity));
    }

    /** Returns the cursor of a key, or {@link Cursor#END}. */
    public final long find(long high, long low) {
        return cursorOf(slotOf(high, low));
    }

    /** Does {@link #find(long, long)} for a UUID. */
    public final long find(UUID key) {
        return find(highOf(key), key.getLeastSignificantBits());
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
        return cursorIfPresent(indexAt(cursor) + 1);
    }

    /** Returns the first half of the key at a cursor: a UUID's most significant bits. */
    public final long highAt(long cursor) {
        return high(slotOfCursor(cursor));
    }

    /** Returns the second half of the key at a cursor: a UUID's least significant bits. */
    public final long lowAt(long cursor) {
        return low(slotOfCursor(cursor));
    }

    /** Returns the key at a cursor as a UUID, which it allocates. */
    public final UUID uuidAt(long cursor) {
        return uuid(slotOfCursor(cursor));
    }

    /**
     * Removes the entry at a cursor, and returns the cursor from which a walk goes on to visit all
     * the rest. It invalidates all others.
     */
    public final long removeAt(long cursor) {
        int index = indexAt(cursor);
        removeSlot(order[index]);
        return cursorIfPresent(index);
    }

    /**
     * Rehashes under a seed of the caller's, which changes no order and invalidates no cursor. The
     * first seed comes from {@code ThreadLocalRandom}; a server whose keys come from strangers
     * passes one from {@code SecureRandom}. The seed goes with the contents in a copy or a swap.
     */
    public final void setSeed(long seed) {
        checkWritable();
        beforeRewrite();
        PairSeating.seed(this, seed);
        PairSeating.spread(this, slots);
    }

    /**
     * Measures how far searches must go in this table now. A probe reads one slot's mark, and
     * {@code extraInsertProbes} is not counted. It costs the capacity, and allocates.
     */
    public final ProbeStats probeStats() {
        checkReadable();
        return PairSeating.survey(this);
    }

    /** Returns a set as {@code [(1, 2)]} and a map as {@code {(1, 2)=10}}. */
    @Override
    public final String toString() {
        EntryText text = new EntryText(this, isMap());
        for (int index = 0; index < size(); index++) {
            int slot = order[index];
            text.add(pairText(high(slot), low(slot)), boxedValue(slot));
        }
        return text.toString();
    }

    @Override
    protected final boolean isGated() {
        return threshold() < 0;
    }

    @Override
    protected Object array(int part) {
        return part == MARKS ? marks : part == ORDER ? order : entries;
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case MARKS -> marks = (byte[]) array;
            case ORDER -> order = (int[]) array;
            default -> entries = (long[]) array;
        }
    }

    @Override
    protected final int room() {
        return Math.min(slots / 2, reserved);
    }

    @Override
    protected final long preferredCapacity(int needed) {
        return PairSeating.slotsFor(needed) / 2;
    }

    @Override
    protected final void arrange(int capacity) {
        if (PairSeating.slotsFor(capacity) != slots) {
            PairSeating.spread(this, PairSeating.slotsFor(capacity));
        }
        setThreshold(0);
    }

    @Override
    protected final void forgetArrangement() {
        slots = 0;
        setThreshold(0);
    }

    @Override
    protected final void startAfresh() {
        mixes = false;
        reseedCount = 0;
    }

    @Override
    protected void clearElements() {
        PairSeating.clear(this, size);
    }

    @Override
    protected final void prepareCopy(C source) {
        reserveToMirror(source.size(), source.size());
    }

    @Override
    protected final void copyElements(C source) {
        PairSeating.copy(source, this);
        setThreshold(0);
    }

    @Override
    protected final void swapState(C other) {
        PairSeating.swapState(this, other);
    }

    @Override
    protected final Logging logging() {
        return PairLogging.INSTANCE;
    }

    @Override
    protected final void passScalars(Scalars scalars) {
        PairSeating.passScalars(this, scalars);
    }

    @Override
    protected final long sumOf(int lane, int from, int to) {
        long sum = 0;
        for (int index = from, end = Math.min(to, size); index < end; index++) {
            int slot = order[index];
            sum += withValue(Logging.term(Logging.term(index, high(slot)), low(slot)), slot);
        }
        return sum;
    }

    @Override
    protected void validateElements() {
        require(slots <= PairSeating.slotsFor(reserved), "the slots do not fit the capacity");
        require(threshold() <= room(), "an insert would skip a growth that is due");
        for (int index = 0; index < size; index++) {
            int slot = order[index];
            require(slot >= 0 && slot < slots && indexIn(slot) == index, "the order is broken");
            require(slotOf(high(slot), low(slot)) == slot, "a key is lost or stored twice");
        }
        require(PairSeating.areMarksRight(this), "the marks do not match the entries");
    }

    // A map overrides those of the next six that it needs.

    protected boolean isMap() {
        return false;
    }

    /** Returns what an entry adds to the checksum, given what its key would. */
    protected long withValue(long keyTerm, int slot) {
        return keyTerm;
    }

    protected @Nullable Object boxedValue(int slot) {
        return null;
    }

    /** Adds a key with a boxed value, or replaces its value. A set ignores the value. */
    protected void putBoxed(UUID key, @Nullable Object value) {
        slotOrAdd(key.getMostSignificantBits(), key.getLeastSignificantBits());
    }

    /** Exchanges two slots of the array of values. */
    protected void swapValues(int a, int b) {}

    /** Lets go of the object in a slot whose entry has been removed. */
    protected void forgetValue(int slot) {}

    protected static long highOf(UUID key) {
        return Objects.requireNonNull(key, "null keys are refused").getMostSignificantBits();
    }

    protected final long high(int slot) {
        return entries[WORDS * slot];
    }

    protected final long low(int slot) {
        return entries[WORDS * slot + 1];
    }

    protected final UUID uuid(int slot) {
        return new UUID(high(slot), low(slot));
    }

    protected final int intIn(int slot) {
        return (int) (entries[WORDS * slot + 2] >> Integer.SIZE);
    }

    protected final void setIntIn(int slot, int value) {
        int word = WORDS * slot + 2;
        beforeValueWrite(slot, ENTRIES, word);
        entries[word] = (long) value << Integer.SIZE | (entries[word] & INDEX_BITS);
    }

    /** Has any history log an element of an array, and sum the slot's entry again. */
    protected final void beforeValueWrite(int slot, int part, int element) {
        if (isGated()) {
            touched(part, element);
            touched(ORDER, indexIn(slot));
        }
    }

    protected final int slotAt(int index) {
        return order[index];
    }

    protected final int slotOfCursor(long cursor) {
        return order[indexAt(cursor)];
    }

    /** Returns the cursor of a slot's entry, or {@link Cursor#END} for -1. */
    protected final long cursorOf(int slot) {
        return slot < 0 ? Cursor.END : cursorAt(indexIn(slot));
    }

    /** Returns the slot of a key, or -1. */
    protected final int slotOf(long high, long low) {
        if (size == 0) {
            return none();
        }
        long hash = hash(high, low);
        int tag = tagOf(hash);
        int home = homeOf(hash);
        int mark = markIn(home);
        if (holds(home, mark, tag, high, low)) {
            return home;
        }
        return mark < PASS ? -1 : slotAfter(home, tag, high, low);
    }

    /** Returns the slot of a key, or adds the key and returns the complement of its slot. */
    protected final int slotOrAdd(long high, long low) {
        if (size >= threshold()) {
            return slotOrAddWithCare(high, low);
        }
        long hash = hash(high, low);
        int tag = tagOf(hash);
        int home = homeOf(hash);
        int mark = markIn(home);
        if (mark == 0) {
            marks[home] = (byte) tag;
            return ~append(home, high, low);
        }
        if (holds(home, mark, tag, high, low)) {
            return home;
        }
        int found = mark < PASS ? -1 : slotAfter(home, tag, high, low);
        return found >= 0 ? found : ~add(home, tag, high, low);
    }

    /** Removes a key and returns its slot, whose value a map can still read; or returns -1. */
    protected final int removeKey(long high, long low) {
        checkWritable();
        if (size == 0) {
            return -1;
        }
        long hash = hash(high, low);
        int tag = tagOf(hash);
        int home = homeOf(hash);
        int slot = home;
        int mark = markIn(home);
        if (!holds(home, mark, tag, high, low)) {
            slot = mark < PASS ? -1 : slotAfter(home, tag, high, low);
            if (slot < 0) {
                return -1;
            }
            uncountPasses(home, slot);
        }
        beforeRemoval();
        vacate(slot);
        return slot;
    }

    protected final void removeSlot(int slot) {
        forgetValue(removeKey(high(slot), low(slot)));
    }

    /** Counts another table's keys that are absent here. */
    protected final int countAbsent(PairTable<?> other) {
        int absent = 0;
        for (int index = other.size() - 1; index >= 0; index--) {
            int slot = other.order[index];
            absent += slotOf(other.high(slot), other.low(slot)) < 0 ? 1 : 0;
        }
        return absent;
    }

    /** Grows once for the keys of another that are new here, so that a refusal changes nothing. */
    protected final void makeRoomForKeysOf(PairTable<?> other) {
        checkWritable();
        if (other.size() > room() - size) {
            int seen = other.stamp;
            makeRoomFor(countAbsent(other));
            other.checkStamp(seen);
        }
    }

    /** Returns the exception for a key that a map does not have. */
    protected final NoSuchElementException absent(long high, long low) {
        return absent(pairText(high, low) + " or " + new UUID(high, low));
    }

    final void makeRoomForNew(int count) {
        makeRoomFor(count);
    }

    /** Returns the array of values, if they do not lie in the entries. */
    final @Nullable Object valueArray() {
        return layout().partCount() > VALUES ? array(VALUES) : null;
    }

    /** Returns the size, with no guard. */
    final int count() {
        return size;
    }

    /** Sets the size early in a copy, whose rehash needs it. */
    final void setCount(int count) {
        size = count;
    }

    /** Returns -1. A withdrawn table is empty, so a search of a full one pays nothing for this. */
    final int none() {
        checkReadable();
        return -1;
    }

    /**
     * The quick hash is linear. Some seeds suit a grid badly, and none parts keys that differ only
     * in the top bits of both halves. The thorough one folds a 128-bit product, and has neither
     * fault. It adds the seeds: after an xor, a key's complement would have nearly its product.
     */
    final long hash(long high, long low) {
        long a = high + highSeed;
        long b = low + lowSeed;
        return mixes ? ((a * b) ^ Math.multiplyHigh(a, b)) * ODD : high * highSeed + low * lowSeed;
    }

    final int homeOf(long hash) {
        return (int) (hash >>> shift);
    }

    /** Takes the bits just below those of the home, since a product's lowest are its worst. */
    final int tagOf(long hash) {
        return ((int) (hash >>> (shift - 3)) & TAG) | USED;
    }

    final int markIn(int slot) {
        return marks[slot] & 0xff;
    }

    final int distance(int from, int to) {
        return (to - from) & (slots - 1);
    }

    final int after(int slot) {
        return (slot + 1) & (slots - 1);
    }

    final int indexIn(int slot) {
        return (int) entries[WORDS * slot + 2];
    }

    /** Returns the first slot from a home on that has no tag, and counts the passes on the way. */
    final int claim(int home) {
        int slot = home;
        for (int mark = markIn(slot); (mark & USED) != 0; mark = markIn(slot)) {
            marks[touched(MARKS, slot)] = (byte) (mark < PASSES ? mark + PASS : mark);
            strayed++;
            slot = after(slot);
        }
        return slot;
    }

    private static String pairText(long high, long low) {
        return "(" + high + ", " + low + ")";
    }

    private boolean holds(int slot, int mark, int tag, long high, long low) {
        return (mark & TAG) == tag && high(slot) == high && low(slot) == low;
    }

    /** Searches on from a home that entries have passed. */
    private int slotAfter(int home, int tag, long high, long low) {
        int slot = home;
        int mark;
        do {
            slot = after(slot);
            mark = markIn(slot);
            if (holds(slot, mark, tag, high, low)) {
                return slot;
            }
        } while (mark >= PASS && slot != home);
        return -1;
    }

    /** Does {@link #slotOrAdd} where a guard, a growth or a log has a say. */
    private int slotOrAddWithCare(long high, long low) {
        checkWritable();
        int found = slotOf(high, low);
        if (found < 0) {
            makeRoomFor(1);
            long hash = hash(high, low);
            found = ~add(homeOf(hash), tagOf(hash), high, low);
        }
        setThreshold(room());
        return found;
    }

    /** Adds a key that is absent and has room, and returns its slot. */
    private int add(int home, int tag, long high, long low) {
        int slot = claim(home);
        if (isGated()) {
            touched(MARKS, slot);
            touched(ORDER, size);
            touchRange(ENTRIES, WORDS * slot, WORDS * slot + WORDS);
        }
        marks[slot] = (byte) (marks[slot] | tag);
        append(slot, high, low);
        if (PairSeating.isCrowded(this, distance(home, slot))) {
            beforeRewrite();
            PairSeating.reseed(this);
            return order[size - 1];
        }
        return slot;
    }

    private int append(int slot, long high, long low) {
        int index = size;
        entries[WORDS * slot] = high;
        entries[WORDS * slot + 1] = low;
        entries[WORDS * slot + 2] = index;
        order[index] = slot;
        size = index + 1;
        changed();
        return slot;
    }

    /** Takes back the passes of the entry in a slot. */
    private void uncountPasses(int home, int slot) {
        for (int passed = home; passed != slot; passed = after(passed)) {
            int mark = markIn(passed);
            if (mark < PASSES || PairSeating.passesOver(this, passed) <= PASSES / PASS) {
                marks[touched(MARKS, passed)] = (byte) (mark - PASS);
            }
            strayed--;
        }
    }

    /** Frees a slot, and gives its index to the last entry. */
    private void vacate(int slot) {
        int last = --size;
        int moved = order[last];
        int word = WORDS * moved + 2;
        int gap = indexIn(slot);
        if (isGated()) {
            touched(MARKS, slot);
            touched(ORDER, gap);
            touched(ORDER, last);
            touched(ENTRIES, word);
        }
        marks[slot] = (byte) (marks[slot] & PASSES);
        entries[word] += gap - last;
        order[gap] = moved;
    }
}
