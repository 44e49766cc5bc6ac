package dev.coffer.intrusive;

import dev.coffer.hash.Hashing;
import dev.coffer.internal.ValueKeys;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import dev.coffer.ordered.EqualKeys;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the hashed intrusive sets and maps share: buckets over the chain of their {@link HashLink}s.
 * Searching, counting, adding and removing take constant time on average, however many keys are
 * equal.
 *
 * <p>Walks go in the order of adding, except that an element goes behind those with an equal key.
 * Hash codes play no part in it, so it is the same in every run even for identity hashes.
 *
 * <p>The bucket array is the only storage, and is managed as that of a {@link Container}: it comes
 * from an allocator, is absent in a new growable table, and a refused growth changes nothing.
 *
 * <p>A table whose keys collide picks a new seed. With the standard strategies it also switches to
 * a seeded hash of their values, for the classes that {@link dev.coffer.hash.ObjectSet} lists.
 * Other keys with equal hash codes stay correct, but are searched one by one.
 *
 * @param <E> the type of the elements
 */
@SuppressWarnings("ReferenceEquality") // Links are known by identity.
public abstract non-sealed class IntrusiveHashTable<E> extends IntrusiveContainer<E>
        implements IntrusiveTable<E> {
    // A key travels as two arguments: a primitive as (key, null), and an object as (0, key).

    /** At the fullest load, chance gives about one add in a billion a bucket longer than this. */
    private static final int LONG_BUCKET = 12;

    private static final int MAX_SEED_TRIES = 4;

    /** A count that was lost. No number of additions brings it up to zero. */
    private static final long UNCOUNTED = Long.MIN_VALUE / 2;

    private final EqualKeys equalKeys;
    private final Hashing<Object> hashing;
    private final Buckets<E> buckets;

    /**
     * The steps that adds must waste in long buckets before the next new seed. It is set to what
     * the last one cost, so keys that no seed can part at most double the work.
     */
    private int stepsUntilReseed;

    /** Whether the codes of readable keys come from {@link ValueKeys#seededHash}. */
    private boolean seededValues;

    @SuppressWarnings("unchecked") // Each subclass passes only keys of its strategy's type.
    IntrusiveHashTable(
            Function<? super E, ? extends HashLink<E>> linkOf,
            Hashing<?> hashing,
            EqualKeys equalKeys,
            ArrayAllocator allocator) {
        super(linkOf);
        this.equalKeys = Objects.requireNonNull(equalKeys, "equalKeys");
        this.hashing = (Hashing<Object>) Objects.requireNonNull(hashing, "hashing");
        this.buckets = new Buckets<>(this, allocator);
        buckets.setName(name());
    }

    @Override
    public final EqualKeys equalKeys() {
        return equalKeys;
    }

    /** Returns an element's key if that is a primitive, else zero. */
    abstract long primitiveKeyOf(E element);

    /** Returns an element's key if that is an object, else null. */
    abstract @Nullable Object objectKeyOf(E element);

    /** Returns the bytes that a budget is charged for a table of exactly this capacity. */
    public static long bytesFor(int capacity) {
        return Buckets.LAYOUT.bytesFor(capacity);
    }

    /** Returns how many elements fit without new storage. */
    public final int capacity() {
        return buckets.capacity();
    }

    /** Makes room for at least this many elements, as {@link Container#ensureCapacity} does. */
    public final void ensureCapacity(int capacity) {
        buckets.ensureCapacity(capacity);
    }

    /** Grows or shrinks to exactly this capacity, as {@link Container#setCapacity} does. */
    public final void setCapacity(int capacity) {
        buckets.setCapacity(capacity);
    }

    /**
     * Unlinks every element and gives the storage back. The table stays usable, and keeps its seed.
     */
    public final void release() {
        clear();
        buckets.release();
        seededValues = false;
        stepsUntilReseed = 0;
    }

    /** Returns the bytes held: the buckets and this table, or zero while there is no storage. */
    public final long storageBytes() {
        return buckets.storageBytes();
    }

    /** Returns the most elements that this table has ever held. */
    public final int highWaterMark() {
        return buckets.highWaterMark();
    }

    /** Returns whether a {@code fixed} method made this table. */
    public final boolean isFixed() {
        return buckets.isFixed();
    }

    /** Returns how often this fixed table has had to grow past its fixed capacity. */
    public final int spillCount() {
        return buckets.spillCount();
    }

    /** Returns whether this table is growing, so that a budget's handler must not change it. */
    public final boolean isBusy() {
        return buckets.isBusy();
    }

    /** Returns where the storage comes from. */
    public final ArrayAllocator allocator() {
        return buckets.allocator();
    }

    /**
     * Names the allocator for all later storage.
     *
     * @throws IllegalStateException if this holds storage
     */
    public final void setAllocator(ArrayAllocator allocator) {
        buckets.setAllocator(allocator);
    }

    @Override
    public final void setName(String name) {
        buckets.setName(name);
        super.setName(name);
    }

    /** Rehashes by a seed, which a server with hostile keys keeps secret. The order stays. */
    public final void setSeed(long seed) {
        buckets.checkIdle();
        reseed(seed);
        // A few multipliers crowd keys that differ only in their high bits. None parts equal codes.
        for (int tries = 1; tries < MAX_SEED_TRIES && buckets.areCrowded(); tries++) {
            reseed(buckets.seed());
        }
    }

    private void reseed(long seed) {
        buckets.setSeed(seed);
        for (Link<E> at = head; seededValues && at != null; at = at.next) {
            if (at instanceof HashLink<E> link
                    && !link.holdsCount()
                    && ValueKeys.isReadable(link.key)) {
                link.number = codeOf(0, link.key);
            }
        }
        buckets.refill();
    }

    final void fix(int capacity, Overflow overflow) {
        buckets.fixAt(capacity, overflow);
    }

    /** Returns the first link with a key, or null. */
    final @Nullable KeyedLink<E> search(long number, @Nullable Object key) {
        return firstOfKey(codeOf(number, key), key);
    }

    final @Nullable HashLink<E> sameKeyAfter(KeyedLink<E> link) {
        return link.next instanceof HashLink<E> next && !next.isFirstOfKey() ? next : null;
    }

    final int countOfKey(long number, @Nullable Object key) {
        HashLink<E> first = firstOfKey(codeOf(number, key), key);
        long known = first == null ? 0 : countAt(first);
        if (known >= 0) {
            return (int) known;
        }
        int count = 0;
        for (HashLink<E> link = first; link != null; link = sameKeyAfter(link)) {
            count++;
        }
        return count;
    }

    /**
     * Adds a link, rejects it, or with {@code replace} exchanges it for the first of its key and
     * returns that. The user's code may link it elsewhere meanwhile, so that is checked again.
     */
    final @Nullable KeyedLink<E> insert(
            KeyedLink<E> keyed, long number, @Nullable Object key, boolean replace) {
        buckets.checkIdle();
        long code = codeOf(number, key);
        HashLink<E> first = firstOfKey(code, key);
        boolean displaces = first != null && replace;
        if (!displaces) {
            if (first != null && equalKeys != EqualKeys.KEEP) {
                return null;
            }
            buckets.makeRoom();
        }
        HashLink<E> link = (HashLink<E>) unlinked(keyed);
        link.number = code;
        link.key = key;
        if (first == null) {
            addNewKey(link);
            return null;
        }
        if (displaces) {
            displace(first, link);
            return first;
        }
        addEqualKey(first, link);
        return null;
    }

    @Override
    final void unindex(Link<E> member) {
        buckets.countRemoval();
        HashLink<E> link = (HashLink<E>) member;
        HashLink<E> otherEnd = link.otherEnd;
        if (link.isFirstOfKey()) {
            HashLink<E> heir = otherEnd == null ? null : (HashLink<E>) link.next;
            buckets.remove(link, heir);
            if (heir != null && otherEnd != null) {
                long count = countAt(link);
                heir.number = link.number;
                joinEnds(heir, otherEnd, count - 1);
            }
        } else if (otherEnd == null) {
            countOneLess(link.number);
        } else if (link.previous instanceof HashLink<E> newLast) {
            joinEnds(otherEnd, newLast, countAt(otherEnd) - 1);
        }
        link.leaveTable();
    }

    @Override
    final void clearIndex() {
        buckets.clear();
    }

    @Override
    final void validateIndex() {
        buckets.validate();
        int bucketed = buckets.checkedLinkCount();
        int keys = 0;
        for (Link<E> at = head; at != null; keys++) {
            at = validateKey((HashLink<E>) at).next;
        }
        require(keys == bucketed, "a key is in no bucket");
    }

    /** Returns how many keys share a bucket with a key's first link, counting its own. */
    final int bucketLength(HashLink<E> link) {
        int length = 0;
        for (HashLink<E> at = buckets.first(link.number); at != null; at = at.nextInBucket) {
            length++;
        }
        return length;
    }

    private void addNewKey(HashLink<E> link) {
        append(link);
        buckets.countAddition();
        buckets.add(link);
        int length = bucketLength(link);
        if (length > LONG_BUCKET) {
            stepsUntilReseed -= length;
            if (stepsUntilReseed < 0) {
                stepsUntilReseed = capacity();
                seededValues |= ValueKeys.isReadable(link.key) && isStandard();
                reseed(buckets.seed());
            }
        }
    }

    private void addEqualKey(HashLink<E> first, HashLink<E> link) {
        HashLink<E> last = first.otherEnd == null ? first : first.otherEnd;
        long count = countAt(first);
        attach(last, link);
        buckets.countAddition();
        link.nextInBucket = link;
        last.otherEnd = null;
        last.number = first.number;
        joinEnds(first, link, count + 1);
    }

    /** Puts a link second among its key's, so that it is the heir when the first one leaves. */
    private void displace(HashLink<E> first, HashLink<E> link) {
        attach(first, link);
        joinEnds(first, first.otherEnd == null ? link : first.otherEnd, countAt(first) + 1);
        detach(first);
        // Counted last, or the high-water mark would include both.
        buckets.countAddition();
    }

    /**
     * Notes that a link has left the middle of its key's. A removal runs none of the user's code,
     * so if several repeated keys share the hash code, they all lose their counts.
     */
    private void countOneLess(long code) {
        HashLink<E> earlier = null;
        for (HashLink<E> at = buckets.first(code); at != null; at = at.nextInBucket) {
            HashLink<E> last = at.otherEnd;
            if (at.number == code && last != null) {
                last.number--;
                if (earlier != null) {
                    earlier.number = UNCOUNTED;
                    last.number = UNCOUNTED;
                }
                earlier = last;
            }
        }
    }

    /** Returns how many links have the key of a first one, or below zero if that is unknown. */
    private static long countAt(HashLink<?> first) {
        return first.otherEnd == null ? 1 : first.otherEnd.number;
    }

    private static <E> void joinEnds(HashLink<E> first, HashLink<E> last, long count) {
        if (first == last) {
            first.otherEnd = null;
        } else {
            first.otherEnd = last;
            last.otherEnd = first;
            last.number = count;
        }
    }

    /** Checks the links of one key, and returns the last of them. */
    private HashLink<E> validateKey(HashLink<E> first) {
        int seen = stamp();
        HashLink<E> last = first;
        int count = 0;
        for (HashLink<E> link = first; link != null; link = sameKeyAfter(link)) {
            Object key = objectKeyOf(link.element);
            long code = codeOf(primitiveKeyOf(link.element), key);
            checkStamp(seen);
            require(
                    code == link.keyNumber() && firstOfKey(code, key) == first,
                    "a key was changed in place");
            require(last == first || last.otherEnd == null, "a key's elements end twice");
            last = link;
            count++;
        }
        require(countAt(first) == count || countAt(first) < 0, "a key's count is wrong");
        require(
                last == first
                        ? first.otherEnd == null
                        : equalKeys == EqualKeys.KEEP
                                && first.otherEnd == last
                                && last.otherEnd == first,
                "the ends of a key's elements disagree");
        return last;
    }

    private @Nullable HashLink<E> firstOfKey(long code, @Nullable Object key) {
        HashLink<E> link = buckets.first(code);
        // Primitive keys are their own codes, and have null on both sides.
        while (link != null
                && !(link.number == code && (link.key == key || equal(key, link.key)))) {
            link = link.nextInBucket;
        }
        return link;
    }

    /** Returns whether the strategy is one whose idea of equal values is known here. */
    private boolean isStandard() {
        return hashing.equals(Hashing.natural()) || hashing.equals(Hashing.caseBlind());
    }

    private long codeOf(long number, @Nullable Object key) {
        if (key == null) {
            return number;
        }
        if (seededValues && ValueKeys.isReadable(key)) {
            return ValueKeys.seededHash(key, hashing.equals(Hashing.caseBlind()), buckets.seed());
        }
        int seen = stamp();
        int code = hashing.hash(key);
        checkStamp(seen);
        return code;
    }

    private boolean equal(@Nullable Object key, @Nullable Object other) {
        int seen = stamp();
        boolean equal = hashing.equal(KeyedLink.checked(key), KeyedLink.checked(other));
        checkStamp(seen);
        return equal;
    }
}
