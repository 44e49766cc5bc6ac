package dev.coffer.internal.hash;

import dev.coffer.Cursor;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ContainerFeed;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.stream.Feed;
import dev.coffer.internal.view.MapView;
import dev.coffer.memory.ArrayAllocator;
import java.util.Map;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * The base of the segmented maps: hash maps that grow a little at a time, so that no put pauses.
 *
 * @param <C> the map's own class
 * @hidden
 */
public abstract class SegmentedMap<C extends SegmentedMap<C>> extends AbstractContainer<C> {
    /** Splitting a few together keeps most puts off the slow path. */
    static final int SPLITS_PER_PUT = 16;

    private static final int LEAST_GROWTH = 8;

    protected final SplitBuckets buckets = new SplitBuckets();

    protected SegmentedMap(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Starts a layout, to which a map adds the chunks of its keys and values. */
    protected static StorageLayout bucketLayout(Class<?> map) {
        return SplitBuckets.layout(
                StorageLayout.of(
                        ObjectSize.of(map, SplitBuckets.class), SplitBuckets.MAX_CAPACITY));
    }

    /** Returns the cursor of the first entry, or {@link Cursor#END}. */
    public final long first() {
        checkReadable();
        return cursorIfPresent(0);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public final long next(long cursor) {
        return cursorIfPresent(indexAt(cursor) + 1);
    }

    /**
     * Removes the entry at a cursor, and returns the cursor from which a walk goes on to visit all
     * the rest. It invalidates all others.
     */
    public final long removeAt(long cursor) {
        int index = indexAt(cursor);
        removeIndex(index, buckets.hash(keyIn(index)));
        return cursorIfPresent(index);
    }

    /**
     * Rehashes under a seed of the caller's, which changes no order and invalidates no cursor. The
     * first seed comes from {@code ThreadLocalRandom}; a server whose keys come from strangers
     * passes one from {@code SecureRandom} while the map is small.
     */
    public final void setSeed(long seed) {
        checkWritable();
        buckets.seed(seed);
        rebuild(size);
    }

    /** Returns the entries as {@code {1=10, 2=20}}. */
    @Override
    public final String toString() {
        EntryText text = new EntryText(this, true);
        for (int index = 0; index < size(); index++) {
            text.add(boxedKey(index), boxedValue(index));
        }
        return text.toString();
    }

    @Override
    protected final long preferredCapacity(int needed) {
        return needed < Segments.ENTRIES
                ? Math.max(Integer.highestOneBit(2 * needed - 1), LEAST_GROWTH)
                : (needed + (Segments.ENTRIES - 1L)) & -Segments.ENTRIES;
    }

    @Override
    protected final void arrange(int capacity) {
        if (buckets.count() > SplitBuckets.countFor(capacity)) {
            rebuild(size);
        }
    }

    @Override
    protected final void clearElements() {
        forget(0, size);
        rebuild(0);
    }

    /**
     * The buckets show in no order, so a copy need not mirror them. It builds its own if the
     * source's do not fit, or are left from a far larger size.
     */
    @Override
    protected final void copyElements(C source) {
        int count = source.size;
        copyEntries(source);
        int worthCopying = SplitBuckets.countFor((int) Math.min(reserved, 8L * count));
        if (count > 0 && source.buckets.count() <= worthCopying) {
            buckets.copyFrom(source.buckets, count);
        } else {
            buckets.seedLike(source.buckets);
            rebuild(count);
        }
    }

    @Override
    protected final void swapState(C other) {
        buckets.swapState(other.buckets);
    }

    @Override
    protected void validateElements() {
        int count = buckets.count();
        require(
                count >= SplitBuckets.countFor(size) && count <= SplitBuckets.countFor(reserved),
                "the buckets do not fit the size and capacity");
        require(threshold() <= roomBeforeWork(), "an insert would skip work that is due");
        long entries = 0;
        for (int bucket = 0; bucket < count; bucket++) {
            entries += buckets.entriesIn(bucket, size);
        }
        require(entries == size, "the buckets do not match the entries");
        for (int index = 0; index < size; index++) {
            require(searchFor(index) == index, "a key is lost or stored twice");
        }
    }

    // An entry's index is its place in the chunks of keys and values, and what a cursor holds. The
    // indexes in use are those below the size.

    /** Returns the key at an index, widened as it is for hashing. */
    protected abstract long keyIn(int index);

    /** Searches for the key at an index as a caller would, and returns the index found. */
    protected abstract int searchFor(int index);

    protected abstract void moveEntry(int from, int to);

    /** Copies all of a source's keys and values to the same indexes. */
    protected abstract void copyEntries(C source);

    /** Returns the index of a boxed key, or -1. */
    protected abstract int indexOfBoxed(@Nullable Object key);

    protected abstract Object boxedKey(int index);

    protected abstract @Nullable Object boxedValue(int index);

    protected abstract void putBoxed(@Nullable Object key, @Nullable Object value);

    /** Drops the references to the values at {@code [from..to)}. Primitives can stay. */
    protected void forget(int from, int to) {}

    /** Readies a new map for a load. The seed shows in no order, so it stays the target's. */
    protected final void prepareLoad(SavedNode in, C target, int count) {
        buckets.seedLike(target.buckets);
        Saving.makeRoom(in, target, this, count);
    }

    /** Returns the index for a new entry with this hash. The caller writes its key and value. */
    protected final int append(long hash) {
        if (size >= threshold()) {
            makeRoom();
        }
        int index = size;
        buckets.add(hash, index);
        size = index + 1;
        changed();
        return index;
    }

    protected final void removeIndex(int index, long hash) {
        beforeRemoval();
        buckets.remove(hash, index, this);
        int last = --size;
        if (index < last) {
            buckets.renumber(buckets.hash(keyIn(last)), last, index);
            moveEntry(last, index);
        }
        forget(last, last + 1);
    }

    /**
     * Replaces each hash with the first index that a search would compare, or with -1 if no lane
     * has its tag, and fetches those entries. Each loop that misses the cache does nothing else.
     */
    protected final void hashesToCandidates(long[] work, int at, int count) {
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            sum += buckets.word(buckets.bucketOf(work[i]));
        }
        for (int i = at; i < at + count; i++) {
            int bucket = buckets.bucketOf(work[i]);
            long lanes = SplitBuckets.matching(buckets.word(bucket), work[i]);
            work[i] = lanes == 0 ? -1 : buckets.indexIn(bucket, lanes);
        }
        for (int i = at; i < at + count; i++) {
            sum += work[i] < 0 ? 0 : keyIn((int) work[i]);
        }
        Scans.keep(sum);
    }

    /** Passes the keys or the values at {@code [from..to)} to the sink of a {@link #feed}. */
    protected abstract void passRun(int from, int to, boolean ofValues, Object sink);

    /** Returns the source of a stream of the keys or the values. */
    protected final Feed feed(boolean ofValues) {
        return new ContainerFeed(this) {
            @Override
            protected int characteristics() {
                return ofValues ? IN_ORDER : IN_ORDER | Spliterator.DISTINCT;
            }

            @Override
            protected void pass(long position, int count, Object sink) {
                passRun((int) position, (int) position + count, ofValues, sink);
            }
        };
    }

    /** Returns a live view, whose types must be those of the boxed keys and values. */
    protected final <K, V extends @Nullable Object> Map<K, V> mapView() {
        return new MapView<>(new SegmentedEntries(this));
    }

    /** Grows once for so many new keys, so that a refusal comes before the first is put. */
    final void makeRoomForNew(int count) {
        makeRoomFor(count);
    }

    private void makeRoom() {
        makeRoomFor(1);
        if (size == roomBeforeWork()) {
            int splits =
                    Math.min(SPLITS_PER_PUT, SplitBuckets.countFor(reserved) - buckets.count());
            for (; splits > 0; splits--) {
                buckets.split(this);
            }
        }
        setThreshold(roomBeforeWork());
    }

    /** Returns the size at which an insert must first grow or split. */
    private int roomBeforeWork() {
        return Math.min(reserved, SplitBuckets.LOAD * buckets.count());
    }

    private void rebuild(int count) {
        buckets.rebuild(this, count);
        setThreshold(0);
    }
}
