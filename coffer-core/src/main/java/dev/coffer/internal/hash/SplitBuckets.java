package dev.coffer.internal.hash;

import dev.coffer.Checksum;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayType;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Leads from a hash to the indexes of a {@link SegmentedMap}'s entries. It grows by linear hashing:
 * the buckets split in turn, each by one more low bit of the hash, and the new half goes at the
 * end.
 *
 * <p>A bucket is a 64-bit <em>word</em> and then eight <em>slots</em>, so that a search mostly
 * finds both in one cache line. The word's low seven bytes are the <em>lanes</em>, filled from the
 * lowest: each holds eight bits of a hash as a tag, and its slot names the entry. Once all are
 * full, further entries form a chain from the eighth slot, through a link that every entry has. So
 * any keys fit, however they collide. The word's top byte is zero while there is no chain, and
 * otherwise has a bit set for the hash of each chained entry.
 *
 * <p>A lane's slot holds the index in its low bits, and above it the bits of the hash that the
 * bucket has yet to split by. Each split uses one up, just as the indexes come to need one more. So
 * a split reads no key but the chained ones, and runs through memory in sequence.
 */
public final class SplitBuckets {
    /** Keeps the bit that the last split goes by within a slot. */
    static final int MAX_CAPACITY = 1 << 30;

    /** The mean entries in a bucket, at most. One that is about to split has up to twice that. */
    static final int LOAD = 4;

    /** The parts of a layout that {@link #layout} describes. */
    public static final int PARTS = 2;

    /** Ends a chain. */
    public static final int NONE = -1;

    private static final int SLOTS = 8;
    private static final int WORD_INTS = 2;
    private static final int BUCKET_INTS = WORD_INTS + SLOTS;

    /** The slot that starts the chain, and so also the number of lanes. */
    private static final int CHAIN = SLOTS - 1;

    /** An index is below {@code 2 * half * LOAD}, so it has this many more bits than a bucket. */
    private static final int INDEX_EXTRA_BITS = 3;

    private static final int CHUNK_BUCKETS = Segments.ENTRIES / LOAD;
    private static final int CHUNK_SHIFT = Integer.numberOfTrailingZeros(CHUNK_BUCKETS);
    private static final long LANE_BITS = -1L >>> Byte.SIZE;
    private static final long LANE_ONES = 0x01010101010101L;
    private static final long MIXER = 0xd6e8feb86659fd93L;

    /** Lets a map with no storage be searched without a test for that. Never written. */
    private static final @Nullable Object[] NO_BUCKETS = {new int[BUCKET_INTS]};

    /** The entries that splits and rebuilds have placed anew, for tests of the work in a put. */
    long entriesMoved;

    private @Nullable Object[] buckets = NO_BUCKETS;
    private @Nullable Object[] links = ArrayType.OBJECT.empty();

    /** Odd. No order depends on it, so each map can have its own. */
    private long multiplier = ThreadLocalRandom.current().nextLong() | 1;

    /** The buckets that this round of splits began with: a power of two. */
    private int half = 1;

    /** The next bucket to split. Those below it, and those from {@link #half} on, have split. */
    private int next;

    SplitBuckets() {}

    /** Returns a layout with the buckets and links added. */
    static StorageLayout layout(StorageLayout start) {
        return start.plusChunks(
                        ArrayType.INT,
                        Segments.ENTRIES,
                        capacity -> BUCKET_INTS * countFor(capacity))
                .plusChunks(ArrayType.INT, Segments.ENTRIES, capacity -> capacity);
    }

    /** Returns the buckets that so many entries need. */
    static int countFor(int entries) {
        return Math.max((entries + LOAD - 1) / LOAD, 1);
    }

    /**
     * Returns the high bit of each lane with a hash's tag. A borrow may add a lane whose tag
     * differs in its lowest bit, but never an empty one, since tags start at 2.
     */
    public static long matching(long word, long hash) {
        long difference = word ^ (tag(hash) * LANE_ONES);
        return (difference - LANE_ONES) & ~difference & (LANE_ONES << 7);
    }

    public static boolean mayBeChained(long word, long hash) {
        return (word & chainBit(hash)) != 0;
    }

    int count() {
        return half + next;
    }

    /**
     * With one multiplication fewer, some seeds crowd keys that differ only in their high bits, and
     * a new seed would cost the very pause that this map avoids.
     */
    public long hash(long key) {
        return fold(fold(fold(key * multiplier) * MIXER) * MIXER);
    }

    public int bucketOf(long hash) {
        return (int) hash & bitsUsed(hash);
    }

    public long word(int bucket) {
        int[] chunk = chunkOf(bucket);
        return (long) chunk[start(bucket) + 1] << 32 | Integer.toUnsignedLong(chunk[start(bucket)]);
    }

    /** Returns the index in the lowest of the lanes from {@link #matching}. */
    public int indexIn(int bucket, long lanes) {
        int slot = slot(bucket, Long.numberOfTrailingZeros(lanes) >>> 3);
        return slot & ((half << INDEX_EXTRA_BITS) - 1);
    }

    /** Returns the first index in a bucket's chain, which must have one. */
    public int firstChained(int bucket) {
        return slot(bucket, CHAIN);
    }

    /** Returns the index after one in its chain, or {@link #NONE}. */
    public int nextChained(int index) {
        return ((int[]) Segments.chunk(links, index))[Segments.offset(index)];
    }

    /** Adds an index, which must be below {@code LOAD * count()}. */
    void add(long hash, int index) {
        int bucket = bucketOf(hash);
        long word = word(bucket);
        int lane = lanesInUse(word);
        if (lane < CHAIN) {
            setWord(bucket, word | tag(hash) << (lane * Byte.SIZE));
            setSlot(bucket, lane, slotFor(hash, index));
        } else {
            setLink(index, hasChain(word) ? firstChained(bucket) : NONE);
            setWord(bucket, word | chainBit(hash));
            setSlot(bucket, CHAIN, index);
        }
    }

    /** Removes an index. A chained entry takes over its lane, so churn leaves no long chains. */
    void remove(long hash, int index, SegmentedMap<?> map) {
        int bucket = bucketOf(hash);
        long word = word(bucket);
        int lane = laneOf(bucket, hash, index);
        if (lane == CHAIN) {
            unchain(bucket, index);
        } else if (hasChain(word)) {
            int promoted = firstChained(bucket);
            long promotedHash = hash(map.keyIn(promoted));
            setWord(bucket, withTag(word, lane, tag(promotedHash)));
            setSlot(bucket, lane, slotFor(promotedHash, promoted));
            unchain(bucket, promoted);
        } else {
            int last = lanesInUse(word) - 1;
            setWord(bucket, withTag(withTag(word, lane, word >>> (last * Byte.SIZE)), last, 0));
            setSlot(bucket, lane, slot(bucket, last));
        }
    }

    /** Follows an entry that moves to an index which is not in use. */
    void renumber(long hash, int from, int to) {
        int bucket = bucketOf(hash);
        int lane = laneOf(bucket, hash, from);
        if (lane == CHAIN) {
            setLink(to, nextChained(from));
            redirect(bucket, from, to);
        } else {
            setSlot(bucket, lane, slotFor(hash, to));
        }
    }

    /** Adds one bucket, for which there must be storage. */
    void split(SegmentedMap<?> map) {
        int low = next;
        long word = word(low);
        int chained = hasChain(word) ? firstChained(low) : NONE;
        splitLanes(word, low, low + half);
        if (++next == half) {
            half *= 2;
            next = 0;
        }
        while (chained != NONE) {
            int index = chained;
            chained = nextChained(index);
            add(hash(map.keyIn(index)), index);
            entriesMoved++;
        }
    }

    /** Starts afresh with just enough buckets for the first entries of a map, and adds those. */
    @SuppressWarnings("ReferenceEquality")
    void rebuild(SegmentedMap<?> map, int size) {
        int count = countFor(size);
        half = Integer.highestOneBit(count);
        next = count - half;
        for (int bucket = 0; buckets != NO_BUCKETS && bucket < count; bucket++) {
            setWord(bucket, 0);
        }
        for (int index = 0; index < size; index++) {
            add(hash(map.keyIn(index)), index);
        }
        entriesMoved += size;
    }

    /** Turns any seed, however plain, into the multiplier. A rebuild must follow. */
    void seed(long seed) {
        multiplier = Checksum.add(Checksum.add(Checksum.START, seed), seed) | 1;
    }

    /** Takes another's seed. A rebuild must follow. */
    void seedLike(SplitBuckets source) {
        multiplier = source.multiplier;
    }

    /** Becomes a copy of the buckets of a map with so many entries, and at least one. */
    void copyFrom(SplitBuckets source, int size) {
        multiplier = source.multiplier;
        half = source.half;
        next = source.next;
        Segments.copy(
                source.buckets, buckets, BUCKET_INTS * CHUNK_BUCKETS, (long) BUCKET_INTS * count());
        Segments.copy(source.links, links, Segments.ENTRIES, size);
    }

    /** Exchanges all but the spines. */
    void swapState(SplitBuckets other) {
        long myMultiplier = multiplier;
        int myHalf = half;
        int myNext = next;
        multiplier = other.multiplier;
        half = other.half;
        next = other.next;
        other.multiplier = myMultiplier;
        other.half = myHalf;
        other.next = myNext;
    }

    public Object spine(int part) {
        return part == 0 ? buckets : links;
    }

    public void setSpine(int part, @Nullable Object[] spine) {
        if (part == 0) {
            buckets = spine.length == 0 ? NO_BUCKETS : spine;
        } else {
            links = spine;
        }
    }

    /**
     * Counts the entries in a bucket of a map of this size. It returns more than the size if they
     * are damaged, so that no search need run round a chain to find that out.
     */
    int entriesIn(int bucket, int size) {
        long word = word(bucket);
        int entries = lanesInUse(word);
        for (int lane = 0; lane < entries; lane++) {
            if (indexIn(bucket, 1L << (lane * Byte.SIZE)) >= size) {
                return size + 1;
            }
        }
        int index = hasChain(word) ? firstChained(bucket) : NONE;
        for (; index != NONE; index = nextChained(index)) {
            if (entries < CHAIN || index < 0 || index >= size || ++entries > size) {
                return size + 1;
            }
        }
        return entries;
    }

    private static long fold(long product) {
        return product ^ product >>> 32;
    }

    private static long tag(long hash) {
        return Math.max((int) (hash >>> 56), 2);
    }

    private static long chainBit(long hash) {
        return Long.MIN_VALUE >>> (hash >>> 53 & 7);
    }

    private static boolean hasChain(long word) {
        return (word & ~LANE_BITS) != 0;
    }

    private static int lanesInUse(long word) {
        return (Long.SIZE + 7 - Long.numberOfLeadingZeros(word & LANE_BITS)) >>> 3;
    }

    private static long withTag(long word, int lane, long tag) {
        int shift = lane * Byte.SIZE;
        return (word & ~(0xffL << shift)) | tag << shift;
    }

    private static int start(int bucket) {
        return (bucket & (CHUNK_BUCKETS - 1)) * BUCKET_INTS;
    }

    /** Returns a mask of the bits that pick a hash's bucket. A branch here would be a coin toss. */
    private int bitsUsed(long hash) {
        int before = half - 1;
        int hasSplit = (((int) hash & before) - next) >> 31;
        return before | (half & hasSplit);
    }

    private int slotFor(long hash, int index) {
        return ((int) hash & ~bitsUsed(hash)) << INDEX_EXTRA_BITS | index;
    }

    /** Returns the lane of an index that is in a bucket, or {@link #CHAIN}. */
    private int laneOf(int bucket, long hash, int index) {
        for (long lanes = matching(word(bucket), hash); lanes != 0; lanes &= lanes - 1) {
            if (indexIn(bucket, lanes) == index) {
                return Long.numberOfTrailingZeros(lanes) >>> 3;
            }
        }
        return CHAIN;
    }

    /** Writes each slot to both sides and advances only one, which takes no branch. */
    private void splitLanes(long word, int low, int high) {
        int sideBit = half << INDEX_EXTRA_BITS;
        int sideShift = Integer.numberOfTrailingZeros(sideBit);
        long lowWord = 0;
        long highWord = 0;
        int lows = 0;
        int highs = 0;
        for (long tags = word & LANE_BITS; tags != 0; tags >>>= Byte.SIZE) {
            int slot = slot(low, lows + highs);
            int goesHigh = slot >>> sideShift & 1;
            setSlot(low, lows, slot);
            setSlot(high, highs, slot & ~sideBit);
            lowWord |= (tags & 0xff & (goesHigh - 1)) << (lows * Byte.SIZE);
            highWord |= (tags & 0xff & -goesHigh) << (highs * Byte.SIZE);
            lows += 1 - goesHigh;
            highs += goesHigh;
        }
        setWord(low, lowWord);
        setWord(high, highWord);
        entriesMoved += lows + highs;
    }

    private void unchain(int bucket, int index) {
        redirect(bucket, index, nextChained(index));
        if (firstChained(bucket) == NONE) {
            setWord(bucket, word(bucket) & LANE_BITS);
        }
    }

    /** Makes whatever leads to one index of a bucket's chain lead to another. */
    private void redirect(int bucket, int from, int to) {
        int before = firstChained(bucket);
        if (before == from) {
            setSlot(bucket, CHAIN, to);
            return;
        }
        while (nextChained(before) != from) {
            before = nextChained(before);
        }
        setLink(before, to);
    }

    @SuppressWarnings("NullAway") // Every bucket has a chunk.
    private int[] chunkOf(int bucket) {
        return (int[]) buckets[bucket >>> CHUNK_SHIFT];
    }

    private void setWord(int bucket, long word) {
        int[] chunk = chunkOf(bucket);
        chunk[start(bucket) + 1] = (int) (word >>> 32);
        chunk[start(bucket)] = (int) word;
    }

    private int slot(int bucket, int lane) {
        return chunkOf(bucket)[start(bucket) + WORD_INTS + lane];
    }

    private void setSlot(int bucket, int lane, int slot) {
        chunkOf(bucket)[start(bucket) + WORD_INTS + lane] = slot;
    }

    private void setLink(int index, int following) {
        ((int[]) Segments.chunk(links, index))[Segments.offset(index)] = following;
    }
}
