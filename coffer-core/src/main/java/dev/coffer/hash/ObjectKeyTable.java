package dev.coffer.hash;

import dev.coffer.Cursor;
import dev.coffer.internal.Groups;
import dev.coffer.internal.ValueKeys;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the hash sets and maps with object keys share. A {@link Hashing} says which keys are equal.
 * Null keys are refused, in searches too.
 *
 * <p>Keys, values and hash codes lie packed in arrays of their own, and the table's slots hold only
 * indexes into them. So a walk reads in sequence, and a growth neither moves a reference at random,
 * which is costly for the collector, nor calls a key's methods. The order of a walk does not depend
 * on hash codes at all, so it is reproducible even for keys that hash by identity.
 *
 * <p>If many keys turn out to share hash codes, the standard strategies part them by a seeded hash
 * of their values. That works for {@code String}, {@code Long}, {@code Double}, {@code UUID},
 * {@code Instant}, {@code Duration} and {@code LocalDateTime}. Other keys with equal codes stay
 * correct, but are searched one by one.
 *
 * @param <K> the type of the keys
 * @param <C> the table's own class
 */
public abstract class ObjectKeyTable<K, C extends ObjectKeyTable<K, C>> extends HashTable<C> {
    /** The layout's parts are the control words, indexes, codes and keys, and then any values. */
    static final int VALUES_PART = 4;

    private final Hashing<? super K> hashing;

    /** For each occupied slot, the index of its entry. */
    private int[] indexes = ArrayType.INT.empty();

    /** For each entry the code of its key's way, and for each hole the next hole, or -1. */
    private int[] codes = ArrayType.INT.empty();

    /** Null in the holes that removals leave, and from {@link #end} on. */
    @Nullable Object[] keys = ArrayType.OBJECT.empty();

    /** The indexes ever used since the last clear. It rises only when there is no hole. */
    int end;

    private int firstHole = -1;

    /** Each hash code has two to this power of {@link Ways}. */
    byte wayBits;

    ObjectKeyTable(Hashing<? super K> hashing, ArrayAllocator allocator) {
        super(allocator);
        this.hashing = Objects.requireNonNull(hashing, "hashing");
    }

    static StorageLayout keyLayout() {
        return Load.OBJECT_KEYS
                .controlLayout()
                .plus(ArrayType.INT, Load.OBJECT_KEYS::slotsFor)
                .plus(ArrayType.INT, capacity -> capacity)
                .plus(ArrayType.OBJECT, capacity -> capacity);
    }

    /** Returns how this table hashes and compares keys. */
    public final Hashing<? super K> hashing() {
        return hashing;
    }

    /** Returns the cursor of a key, or {@link Cursor#END}. */
    public final long find(K key) {
        return cursorAt(indexOf(key));
    }

    /**
     * Writes the cursor of each key in {@code wanted[from..to)}, or {@link Cursor#END}, into {@code
     * cursors} from an index on. Choose it over a loop of {@link #find} when the table or its keys
     * are larger than the cache: it overlaps the cache misses. If it throws, that part of {@code
     * cursors} is spoilt.
     */
    public final void findAll(K[] wanted, int from, int to, long[] cursors, int cursorIndex) {
        checkReadable();
        checkBatch(wanted, wanted.length, from, to, cursors, cursorIndex);
        for (int done = 0; done < to - from; done += BATCH) {
            KeySearches.findBatch(
                    this,
                    wanted,
                    from + done,
                    cursors,
                    cursorIndex + done,
                    Math.min(BATCH, to - from - done));
        }
    }

    /** Returns the cursor of the {@code String} key with this text, or {@link Cursor#END}. */
    public final long findText(CharSequence text) {
        return findText(text, 0, text.length());
    }

    /**
     * Returns the cursor of the {@code String} key whose text is {@code text[from..to)}, or {@link
     * Cursor#END}. It builds no string.
     *
     * @throws UnsupportedOperationException unless the hashing is natural or case-blind
     */
    public final long findText(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        if (!knowsText()) {
            throw new UnsupportedOperationException(
                    "findText needs natural or case-blind hashing: use findAs with this strategy");
        }
        return cursorAt(KeySearches.indexOfText(this, text, from, to));
    }

    /**
     * Returns the cursor of the key that a value of another type stands for, or {@link Cursor#END}.
     *
     * <p>It knows only the key's hash code, so its cost follows the number of keys that share one.
     */
    public final <P> long findAs(P probe, KeyLookup<? super P, ? super K> lookup) {
        return cursorAt(KeySearches.indexOfProbe(this, probe, lookup));
    }

    /** Returns the key at a cursor. */
    public final K keyAt(long cursor) {
        return keyIn(indexAt(cursor));
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
            case 0 -> control;
            case 1 -> indexes;
            case 2 -> codes;
            default -> keys;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> setControl(array);
            case 1 -> indexes = (int[]) array;
            case 2 -> codes = (int[]) array;
            default -> keys = (@Nullable Object[]) array;
        }
    }

    @Override
    protected final void prepareCopy(C source) {
        checkSameHashing(source);
        super.prepareCopy(source);
    }

    @Override
    protected void swapState(C other) {
        checkSameHashing(other);
        super.swapState(other);
        ObjectKeyTable<K, C> that = other;
        byte myWayBits = wayBits;
        wayBits = that.wayBits;
        that.wayBits = myWayBits;
        int myEnd = end;
        end = that.end;
        that.end = myEnd;
        int myFirstHole = firstHole;
        firstHole = that.firstHole;
        that.firstHole = myFirstHole;
    }

    @Override
    protected final void arrange(int capacity) {
        if (end > capacity) {
            closeHoles();
        }
        super.arrange(capacity);
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        int holes = 0;
        for (int hole = firstHole; hole >= 0 && holes <= end; hole = codes[hole]) {
            require(hole < end && keys[hole] == null, "an entry is listed as a hole");
            holes++;
        }
        require(size + holes == end && end <= room(), "a hole is lost");
        for (int index = end; index < keys.length; index++) {
            require(keys[index] == null, "a removed key is still reachable");
        }
    }

    @Override
    final int extent() {
        return end;
    }

    @Override
    final int span() {
        return end;
    }

    @Override
    final boolean isCellInUse(int cell) {
        int index = cell * Groups.SLOTS;
        int limit = Math.min(index + Groups.SLOTS, end);
        while (index < limit && keys[index] == null) {
            index++;
        }
        return index < limit;
    }

    @Override
    final Load load() {
        return Load.OBJECT_KEYS;
    }

    @Override
    protected final long hashAt(int slot) {
        return hash(codes[indexes[slot]]);
    }

    @Override
    protected final void swapSlots(int a, int b) {
        int index = indexes[a];
        indexes[a] = indexes[b];
        indexes[b] = index;
    }

    @Override
    protected final long split(int group) {
        long occupied = Groups.occupied(control[group]);
        long homes = 0;
        for (int lane = Groups.SLOTS - 1; lane >= 0; lane--, occupied <<= Byte.SIZE) {
            // An empty slot may hold an index from before a shrink, so it reads entry 0 instead.
            int index = indexes[group * Groups.SLOTS + lane] & (int) (occupied >> 63);
            homes = homes << Byte.SIZE | Groups.homeFrom(2 * group, hash(codes[index]), groups);
        }
        int from = group * Groups.SLOTS;
        System.arraycopy(indexes, from, indexes, 2 * from + Groups.SLOTS, Groups.SLOTS);
        System.arraycopy(indexes, from, indexes, 2 * from, Groups.SLOTS);
        return homes;
    }

    @Override
    protected final long moveHome(int firstGroup, long waiting) {
        long left = 0;
        for (long bits = waiting; bits != 0; bits &= bits - 1) {
            int slot = Groups.firstCrosswise(firstGroup, bits);
            int target = claimAtHome(hashAt(slot));
            if (target < 0) {
                left |= Long.lowestOneBit(bits);
                continue;
            }
            indexes[target] = indexes[slot];
        }
        return left;
    }

    @Override
    protected void copyEntries(C source, int slots) {
        ObjectKeyTable<K, C> that = source;
        System.arraycopy(that.indexes, 0, indexes, 0, slots);
        System.arraycopy(that.codes, 0, codes, 0, that.end);
        System.arraycopy(that.keys, 0, keys, 0, that.end);
        end = that.end;
        firstHole = that.firstHole;
        wayBits = that.wayBits;
    }

    @Override
    protected final int searchFor(int index) {
        return codeOf(keys[index]) == codes[index] ? indexOf(keys[index]) : -1;
    }

    @Override
    protected final int indexOfBoxed(@Nullable Object key) {
        return indexOf(key);
    }

    @Override
    protected final Object boxedKey(int index) {
        return keyIn(index);
    }

    @Override
    protected final int indexFrom(int from) {
        return from < end && keys[from] != null ? from : noteScan(from, pastHoles(from));
    }

    private int pastHoles(int from) {
        for (int index = from; index < end; index++) {
            if (keys[index] != null) {
                return index;
            }
            if (isGuided()) {
                index = runFrom(index + 1) - 1;
            }
        }
        return none();
    }

    /** Returns this index, or a later one if the guide knows that those between are holes. */
    final int runFrom(int index) {
        return isGuided() ? Math.max(index, cellFrom(index >>> 3) * Groups.SLOTS) : index;
    }

    /** Returns how far a walk should go from an index before it asks {@link #runFrom} again. */
    final int runEnd(int index) {
        return isGuided() ? Math.min(index + Groups.SLOTS, end) : end;
    }

    @Override
    protected final void removeIndex(int index) {
        removeSlot(slotHolding(index), hash(codes[index]));
    }

    @Override
    void forgetAll() {
        Arrays.fill(keys, 0, end, null);
        wayBits = 0;
        end = 0;
        firstHole = -1;
    }

    /** Moves a map's value from one index to another. */
    void moveValue(int from, int to) {}

    /** Keys that differ by {@code equals} may be one key under this table's strategy. */
    @Override
    @SuppressWarnings("unchecked") // The caller is about to add these keys.
    final long countNew(Collection<?> others) {
        ObjectSet<K> absent = new ObjectSet<>(hashing);
        for (Object key : others) {
            if (indexOf(key) < 0) {
                absent.add((K) key);
            }
        }
        return absent.size();
    }

    @Override
    final void recode() {
        for (int index = 0; wayBits != 0 && index < end; index++) {
            if (ValueKeys.isReadable(keys[index])) {
                codes[index] = codeOf(keys[index]);
            }
        }
    }

    @Override
    final boolean partEqualCodes() {
        int before = wayBits;
        wayBits = (byte) (knowsText() ? Ways.bitsNeeded(this, wayBits) : 0);
        return wayBits > before;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a K.
    final K keyIn(int index) {
        return (K) keys[index];
    }

    /** Returns the index that a slot holds, or -1 for no slot. */
    final int indexIn(int slot) {
        return slot < 0 ? -1 : indexes[slot];
    }

    /** Returns the index of a key, or -1. */
    final int indexOf(@Nullable Object key) {
        return indexOf(key, codeOf(key));
    }

    final int indexOf(@Nullable Object key, int code) {
        return indexIn(slotOf(key, hash(code)));
    }

    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    final int indexOrAdd(K key) {
        checkWritable();
        int code = codeOf(key);
        long hash = hash(code);
        long word = control[Groups.home(hash, groups)];
        long signs = Groups.matching(word, Groups.computedPattern(hash));
        // Most new keys end here, on a path that has no call and so keeps its values in registers.
        if ((signs | (word & Groups.overflowBit(hash))) == 0 && size < threshold()) {
            return ~place(key, code, hash);
        }
        int slot = slotOf(key, hash);
        return slot >= 0 ? indexes[slot] : ~insert(key, code);
    }

    /**
     * Returns the slot of a key that is about to be removed, or -1. It is mostly the stored one.
     */
    @SuppressWarnings("ReferenceEquality")
    final int slotToRemove(@Nullable Object key, long hash) {
        int home = Groups.home(hash, groups);
        long lanes = Groups.matching(control[home], Groups.computedPattern(hash));
        int slot = Groups.firstSlot(home, lanes);
        return lanes != 0 && keys[indexes[slot]] == key ? slot : slotOf(key, hash);
    }

    final void removeSlot(int slot, long hash) {
        int index = indexes[slot];
        vacate(slot, hash);
        keys[index] = null;
        forget(index);
        codes[index] = firstHole;
        firstHole = index;
        noteRemoval(index);
    }

    /** Removes a key, and returns whether it was there. */
    final boolean discard(@Nullable Object key) {
        checkWritable();
        long hash = hash(codeOf(key));
        int slot = slotToRemove(key, hash);
        if (slot >= 0) {
            removeSlot(slot, hash);
        }
        return slot >= 0;
    }

    /** A key of the wrong class makes a custom strategy throw, as {@code java.util} allows. */
    @SuppressWarnings("unchecked")
    final int codeOf(@Nullable Object key) {
        Objects.requireNonNull(key, "null keys are refused");
        int seen = stamp;
        int code = isNatural() ? StandardHashing.NATURAL.hash(key) : hashing.hash((K) key);
        checkStamp(seen);
        return wayBits == 0 ? code : codeOfWay(key, code);
    }

    private int codeOfWay(Object key, int code) {
        return Ways.codeOf(code, ValueKeys.seededHash(key, isCaseBlind(), multiplier), wayBits);
    }

    /** Returns a key's slot, or -1. It searches as for a primitive key, with a call to compare. */
    @SuppressWarnings("ReferenceEquality")
    final int slotOf(@Nullable Object key, long hash) {
        long pattern = Groups.pattern(hash);
        int home = Groups.home(hash, groups);
        int group = home;
        do {
            long word = control[group];
            for (long lanes = Groups.matching(word, pattern); lanes != 0; lanes &= lanes - 1) {
                int slot = Groups.firstSlot(group, lanes);
                Object candidate = keys[indexes[slot]];
                if (candidate == key || equal(key, candidate)) {
                    return slot;
                }
            }
            if ((word & Groups.overflowBit(hash)) == 0) {
                break;
            }
            group = Groups.after(group, groups);
        } while (group != home);
        return none();
    }

    /** Adds a key that is absent, and returns its index. */
    final int insert(K key, int code) {
        return size < threshold() ? place(key, code, hash(code)) : makeRoomAndPlace(key, code);
    }

    private int makeRoomAndPlace(K key, int knownCode) {
        long seed = multiplier;
        makeRoom();
        int code =
                seed != multiplier && wayBits != 0 && ValueKeys.isReadable(key)
                        ? codeOf(key)
                        : knownCode;
        int index = place(key, code, hash(code));
        noteInsert(index);
        return index;
    }

    /** Adds a key that is absent, where there is room and no work is due. */
    private int place(K key, int code, long hash) {
        int index = firstHole;
        if (index < 0) {
            index = end++;
        } else {
            firstHole = codes[index];
        }
        indexes[claim(hash)] = index;
        keys[index] = key;
        codes[index] = code;
        return index;
    }

    /** Returns a key's share of the table's own hash code, which must agree with its equality. */
    final int hashCodeOfKey(int index) {
        return hashCodeOf(keyIn(index));
    }

    final int hashCodeOf(K key) {
        return isNatural() ? key.hashCode() : hashing.hash(key);
    }

    /** The index must be in use, so the search succeeds. */
    private int slotHolding(int index) {
        long hash = hash(codes[index]);
        int slot = candidateAfter(-1, hash);
        while (indexes[slot] != index) {
            slot = candidateAfter(slot, hash);
        }
        return slot;
    }

    /** Moves the entries at or past {@code size} into the holes below it. */
    private void closeHoles() {
        dropGuide();
        int hole = 0;
        for (int index = indexFrom(size); index >= 0; index = indexFrom(index + 1)) {
            while (keys[hole] != null) {
                hole++;
            }
            indexes[slotHolding(index)] = hole;
            codes[hole] = codes[index];
            keys[hole] = keys[index];
            keys[index] = null;
            moveValue(index, hole);
        }
        end = size;
        firstHole = -1;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // codeOf has refused null and tried the cast.
    final boolean equal(@Nullable Object key, @Nullable Object candidate) {
        int seen = stamp;
        boolean equal =
                isNatural()
                        ? StandardHashing.NATURAL.equal(key, candidate)
                        : hashing.equal((K) key, (K) candidate);
        checkStamp(seen);
        return equal;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isNatural() {
        return hashing == StandardHashing.NATURAL;
    }

    @SuppressWarnings("ReferenceEquality")
    final boolean isCaseBlind() {
        return hashing == StandardHashing.CASE_BLIND;
    }

    private boolean knowsText() {
        return isNatural() || isCaseBlind();
    }

    @Override
    final void checkSameHashing(C other) {
        if (!hashing.equals(other.hashing())) {
            throw new IllegalArgumentException(
                    "the tables hash their keys differently: add the entries one by one instead");
        }
    }
}
