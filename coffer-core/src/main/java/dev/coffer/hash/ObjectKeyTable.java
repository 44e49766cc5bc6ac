package dev.coffer.hash;

import dev.coffer.Cursor;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.StorageLayout;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the hash sets and maps with object keys share. A {@link Hashing} says which keys are equal.
 * Null keys are refused, in searches too.
 *
 * <p>The table keeps each key's hash code, so a growth neither touches a key nor calls its methods.
 * If many {@code String} keys turn out to share one code, the standard strategies switch to a
 * seeded hash of the characters. Other keys with equal codes stay correct, but are searched one by
 * one.
 *
 * @param <K> the type of the keys
 * @param <C> the table's own class
 */
public abstract class ObjectKeyTable<K, C extends ObjectKeyTable<K, C>> extends HashTable<C> {
    /** The layout's parts are the control words, the codes, the keys, and then any values. */
    static final int VALUES_PART = 3;

    /** So many equal codes in one group are no accident. */
    private static final int SUSPICIOUS_CODES = 4;

    private final Hashing<? super K> hashing;

    /** Null exactly in the empty slots. */
    @Nullable Object[] keys = ArrayType.OBJECT.empty();

    int[] codes = ArrayType.INT.empty();

    /** Whether the codes of strings come from {@link TextKeys#seededHash}. */
    private boolean seededText;

    ObjectKeyTable(Hashing<? super K> hashing, ArrayAllocator allocator) {
        super(allocator);
        this.hashing = Objects.requireNonNull(hashing, "hashing");
    }

    static StorageLayout keyLayout() {
        return Load.OBJECT_KEYS
                .controlLayout()
                .plus(ArrayType.INT, Load.OBJECT_KEYS::slotsFor)
                .plus(ArrayType.OBJECT, Load.OBJECT_KEYS::slotsFor);
    }

    /** Returns how this table hashes and compares keys. */
    public final Hashing<? super K> hashing() {
        return hashing;
    }

    /** Returns the cursor of a key, or {@link Cursor#END}. */
    public final long find(K key) {
        return cursorAt(slotOf(key));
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
        int seen = stamp;
        boolean blind = isCaseBlind();
        long hash =
                hash(
                        seededText
                                ? TextKeys.seededHash(text, from, to, blind, multiplier)
                                : TextKeys.hash(text, from, to, blind));
        int slot = candidateAfter(-1, hash);
        while (slot >= 0
                && !(keys[slot] instanceof String key
                        && TextKeys.matches(text, from, to, key, blind))) {
            checkStamp(seen);
            slot = candidateAfter(slot, hash);
        }
        checkStamp(seen);
        return cursorAt(slot);
    }

    /**
     * Returns the cursor of the key that a value of another type stands for, or {@link Cursor#END}.
     *
     * <p>For {@code String} keys prefer {@link #findText}. Once colliding strings have made the
     * table switch hashes, the lookup's hash no longer applies, and this scans every key.
     */
    public final <P> long findAs(P probe, KeyLookup<? super P, ? super K> lookup) {
        int seen = stamp;
        long hash = hash(lookup.hash(probe));
        int slot = -1;
        do {
            checkStamp(seen);
            slot = seededText ? occupiedFrom(slot + 1) : candidateAfter(slot, hash);
        } while (slot >= 0 && !lookup.matches(probe, keyIn(slot)));
        checkStamp(seen);
        return cursorAt(slot);
    }

    /** Returns the key at a cursor. */
    public final K keyAt(long cursor) {
        return keyIn(slotAt(cursor));
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
            case 0 -> control;
            case 1 -> codes;
            default -> keys;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> setControl(array);
            case 1 -> codes = (int[]) array;
            default -> keys = (@Nullable Object[]) array;
        }
    }

    @Override
    protected final void prepareCopy(C source) {
        checkSameHashing(source);
        super.prepareCopy(source);
    }

    @Override
    protected final void swapState(C other) {
        checkSameHashing(other);
        super.swapState(other);
        ObjectKeyTable<K, C> that = other;
        boolean mine = seededText;
        seededText = that.seededText;
        that.seededText = mine;
    }

    @Override
    final Load load() {
        return Load.OBJECT_KEYS;
    }

    @Override
    final long hashAt(int slot) {
        return hash(codes[slot]);
    }

    @Override
    void swapSlots(int a, int b) {
        Object key = keys[a];
        keys[a] = keys[b];
        keys[b] = key;
        int code = codes[a];
        codes[a] = codes[b];
        codes[b] = code;
    }

    @Override
    void copySlots(C source, int count) {
        ObjectKeyTable<K, C> that = source;
        System.arraycopy(that.keys, 0, keys, 0, count);
        System.arraycopy(that.codes, 0, codes, 0, count);
        seededText = that.seededText;
    }

    @Override
    final int searchFor(int slot) {
        Object key = keys[slot];
        return key != null && codeOf(key) == codes[slot] ? slotOf(key) : -1;
    }

    @Override
    final int slotOfBoxed(@Nullable Object key) {
        return slotOf(key);
    }

    @Override
    final Object boxedKey(int slot) {
        return keyIn(slot);
    }

    @Override
    void forget(int slot) {
        keys[slot] = null;
    }

    @Override
    final boolean storesReferences() {
        return true;
    }

    @Override
    boolean holdsReference(int slot) {
        return keys[slot] != null;
    }

    /** Keys that differ by {@code equals} may be one key under this table's strategy. */
    @Override
    @SuppressWarnings("unchecked") // The caller is about to add these keys.
    final long countNew(Collection<?> others) {
        ObjectSet<K> absent = new ObjectSet<>(hashing);
        for (Object key : others) {
            if (slotOf(key) < 0) {
                absent.add((K) key);
            }
        }
        return absent.size();
    }

    @Override
    final void recode() {
        seededText = seededText || (knowsText() && stringsShareCodes());
        for (int slot = occupiedFrom(0); seededText && slot >= 0; slot = occupiedFrom(slot + 1)) {
            if (keys[slot] instanceof String text) {
                codes[slot] = codeOf(text);
            }
        }
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // An occupied slot holds a K.
    final K keyIn(int slot) {
        return (K) keys[slot];
    }

    /** Returns the slot of a key, or -1. */
    final int slotOf(@Nullable Object key) {
        return slotOf(key, codeOf(key));
    }

    /** Returns the slot of a key, or adds the key and returns the complement of its slot. */
    final int slotOrAdd(K key) {
        checkWritable();
        int code = codeOf(key);
        int slot = slotOf(key, code);
        return slot >= 0 ? slot : ~insert(key, code);
    }

    /** Removes a key, and returns whether it was there. */
    final boolean removeKey(@Nullable Object key) {
        checkWritable();
        int code = codeOf(key);
        int slot = slotOf(key, code);
        if (slot >= 0) {
            removeSlot(slot, hash(code));
        }
        return slot >= 0;
    }

    /** A key of the wrong class makes a custom strategy throw, as {@code java.util} allows. */
    @SuppressWarnings("unchecked")
    final int codeOf(@Nullable Object key) {
        Objects.requireNonNull(key, "null keys are refused");
        if (seededText && key instanceof String text) {
            return TextKeys.seededHash(text, 0, text.length(), isCaseBlind(), multiplier);
        }
        int seen = stamp;
        int code = isNatural() ? StandardHashing.NATURAL.hash(key) : hashing.hash((K) key);
        checkStamp(seen);
        return code;
    }

    /** The same search as in the tables with primitive keys, with a call to compare. */
    @SuppressWarnings("ReferenceEquality")
    final int slotOf(@Nullable Object key, int code) {
        long hash = hash(code);
        long pattern = Groups.pattern(hash);
        int home = Groups.home(hash, groups);
        int group = home;
        do {
            long word = control[group];
            for (long lanes = Groups.matching(word, pattern); lanes != 0; lanes &= lanes - 1) {
                int slot = Groups.firstSlot(group, lanes);
                Object candidate = keys[slot];
                if (candidate == key || equal(key, candidate)) {
                    return slot;
                }
            }
            if ((word & Groups.overflowBit(hash)) == 0) {
                break;
            }
            group = Groups.after(group, groups);
        } while (group != home);
        return -1;
    }

    /** Adds a key that is absent, and returns its slot. */
    final int insert(K key, int knownCode) {
        int code = knownCode;
        if (size >= threshold) {
            makeRoom();
            if (seededText && key instanceof String) {
                code = codeOf(key);
            }
        }
        int slot = claim(hash(code));
        keys[slot] = key;
        codes[slot] = code;
        return slot;
    }

    /** Returns a key's share of the table's own hash code, which must agree with its equality. */
    final int hashCodeOfKey(int slot) {
        return isNatural() ? keyIn(slot).hashCode() : hashing.hash(keyIn(slot));
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // codeOf has refused null and tried the cast.
    private boolean equal(@Nullable Object key, @Nullable Object candidate) {
        int seen = stamp;
        boolean equal =
                isNatural()
                        ? StandardHashing.NATURAL.equal(key, candidate)
                        : hashing.equal((K) key, (K) candidate);
        checkStamp(seen);
        return equal;
    }

    /** Steps through the slots that a search for this hash would compare; start with -1. */
    private int candidateAfter(int previous, long hash) {
        int home = Groups.home(hash, groups);
        int group = previous < 0 ? home : previous / Groups.SLOTS;
        long unseen = previous < 0 ? -1L : -1L << (previous << 3) << Byte.SIZE;
        do {
            long word = control[group];
            long lanes = Groups.matching(word, Groups.pattern(hash)) & unseen;
            if (lanes != 0) {
                return Groups.firstSlot(group, lanes);
            }
            if ((word & Groups.overflowBit(hash)) == 0) {
                break;
            }
            unseen = -1L;
            group = Groups.after(group, groups);
        } while (group != home);
        return -1;
    }

    private boolean stringsShareCodes() {
        for (int first = 0; first < groups * Groups.SLOTS; first += Groups.SLOTS) {
            int equalCodes = 0;
            for (int slot = first; slot < first + Groups.SLOTS; slot++) {
                equalCodes += keys[slot] instanceof String && codes[slot] == codes[first] ? 1 : 0;
            }
            if (equalCodes >= SUSPICIOUS_CODES) {
                return true;
            }
        }
        return false;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isNatural() {
        return hashing == StandardHashing.NATURAL;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCaseBlind() {
        return hashing == StandardHashing.CASE_BLIND;
    }

    private boolean knowsText() {
        return isNatural() || isCaseBlind();
    }

    private void checkSameHashing(C other) {
        if (!hashing.equals(other.hashing())) {
            throw new IllegalArgumentException(
                    "the tables hash their keys differently: add the entries one by one instead");
        }
    }
}
