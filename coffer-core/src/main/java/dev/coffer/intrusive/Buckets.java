package dev.coffer.intrusive;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The only storage of an intrusive hash table: a power of two of buckets, at least one for each
 * element of capacity. As a {@link Container} it is charged, fixed, grown and reported like any
 * other, so it counts its table's elements. It places links by their stored codes, and never runs
 * the user's code.
 */
@SuppressWarnings("ReferenceEquality") // Links are known by identity.
final class Buckets<E> extends AbstractContainer<Buckets<E>> {
    /** The objects are this one and its table, whose class is a map or at most as large. */
    static final StorageLayout LAYOUT =
            StorageLayout.of(ObjectSize.of(Buckets.class, IntrusiveObjectMap.class), 1 << 30)
                    .plus(ArrayType.OBJECT, Buckets::countFor);

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final IntrusiveContainer<E> table;

    /** The first link of each bucket. A pooled array may be longer than {@link #count}. */
    private @Nullable Object[] firsts = ArrayType.OBJECT.empty();

    private int count;

    /** The seed; always odd. */
    private long multiplier = GOLDEN_RATIO;

    Buckets(IntrusiveContainer<E> table, ArrayAllocator allocator) {
        super(allocator);
        this.table = table;
    }

    void fixAt(int capacity, Overflow overflow) {
        fix(capacity, overflow);
    }

    long seed() {
        return multiplier;
    }

    /** Derives a new multiplier from a seed. The caller must then {@link #refill()}. */
    void setSeed(long seed) {
        long bits = seed;
        for (int round = 0; round < 3; round++) {
            bits = ((bits + 1) ^ (bits >>> 31)) * GOLDEN_RATIO;
        }
        multiplier = (bits ^ bits >>> 32) | 1;
    }

    /** Throws if the table is growing, and so is being changed from its budget's handler. */
    void checkIdle() {
        checkWritable();
    }

    /** Makes room for one more element, or throws and changes nothing. */
    void makeRoom() {
        makeRoomFor(1);
    }

    void countAddition() {
        size++;
    }

    void countRemoval() {
        beforeRemoval();
        size--;
    }

    /** Returns the first link in a code's bucket. */
    @Nullable HashLink<E> first(long code) {
        return count == 0 ? null : firstIn(indexOf(code));
    }

    void add(HashLink<E> link) {
        int index = indexOf(link.number);
        link.nextInBucket = firstIn(index);
        firsts[index] = link;
    }

    /** Takes a link out of its bucket, and gives its place to an heir if there is one. */
    void remove(HashLink<E> link, @Nullable HashLink<E> heir) {
        HashLink<E> rest = link.nextInBucket;
        if (heir != null) {
            heir.nextInBucket = rest;
            rest = heir;
        }
        int index = indexOf(link.number);
        HashLink<E> before = null;
        for (HashLink<E> at = firstIn(index); at != null && at != link; at = at.nextInBucket) {
            before = at;
        }
        if (before == null) {
            firsts[index] = rest;
        } else {
            before.nextInBucket = rest;
        }
    }

    /** Places every key anew. */
    void refill() {
        Arrays.fill(firsts, 0, count, null);
        for (Link<E> at = table.head; at != null; at = at.next) {
            if (at instanceof HashLink<E> link && link.isFirstOfKey()) {
                add(link);
            }
        }
        // A search that is waiting for the user's code would go on in the wrong bucket.
        table.changed();
    }

    /** Returns whether a key shares its bucket with two others on average; at random, with one. */
    boolean areCrowded() {
        long pairs = 0;
        for (int index = 0; index < count; index++) {
            int earlier = 0;
            for (HashLink<E> link = firstIn(index); link != null; link = link.nextInBucket) {
                pairs += earlier++;
            }
        }
        return pairs > size;
    }

    /** Returns the number of links in all buckets, after checking that each is in its own. */
    int checkedLinkCount() {
        int links = 0;
        for (int index = 0; index < count; index++) {
            for (HashLink<E> link = firstIn(index); link != null; link = link.nextInBucket) {
                require(
                        ++links <= size && link.container == table && indexOf(link.number) == index,
                        "a link is in the wrong bucket");
            }
        }
        return links;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return firsts;
    }

    @Override
    protected void setArray(int part, Object array) {
        firsts = (@Nullable Object[]) array;
    }

    @Override
    protected void arrange(int capacity) {
        int wanted = capacity == 0 ? 0 : countFor(capacity);
        if (wanted != count) {
            count = wanted;
            refill();
        }
    }

    /** Goes by the links, so that it costs the size and not the capacity. */
    @Override
    protected void clearElements() {
        for (Link<E> at = table.head; at != null; at = at.next) {
            HashLink<E> link = (HashLink<E>) at;
            // A link that held a count empties some other bucket, as is due anyway.
            firsts[indexOf(link.number)] = null;
            link.leaveTable();
        }
    }

    @Override
    protected void copyElements(Buckets<E> source) {
        throw new UnsupportedOperationException("a link cannot be in two tables");
    }

    @Override
    public Buckets<E> emptyCopy(ArrayAllocator allocator) {
        throw new UnsupportedOperationException("buckets belong to one table, which has no copies");
    }

    @Override
    public ArrayAllocator allocator() {
        return (ArrayAllocator) super.allocator();
    }

    @Override
    protected long addToChecksum(long checksum) {
        throw new UnsupportedOperationException(
                "buckets have no contents: the links are the user's");
    }

    @Override
    protected void validateElements() {
        require(size == table.size(), "the buckets count another size");
    }

    /** Two multiplications, since one leaves multiples of Fibonacci numbers clustered. */
    private int indexOf(long code) {
        long product = code * multiplier;
        long hash = (product ^ product >>> 32) * multiplier;
        return (int) (((hash >>> 32) * count) >>> 32);
    }

    @SuppressWarnings("unchecked") // The array holds only this table's links.
    private @Nullable HashLink<E> firstIn(int index) {
        return (HashLink<E>) firsts[index];
    }

    private static int countFor(int capacity) {
        return capacity <= 1 ? 1 : Integer.highestOneBit(capacity - 1) << 1;
    }
}
