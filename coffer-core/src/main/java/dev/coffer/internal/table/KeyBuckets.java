package dev.coffer.internal.table;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The hash table of a hash index, probed linearly. It holds each key's first row, the key's
 * <em>leader</em>. An entry has the hash code in its high half, so a search passes over other keys
 * without reading a row, and one more than the slot in its low half. Zero is empty, and there are
 * more buckets than rows, so every probe ends.
 *
 * <p>No walk and no result shows the buckets. So their number and their seed are free to differ
 * between a table and its copy, and an edit that is undone need not restore them.
 */
public final class KeyBuckets {
    /** No bucket, or no leader. */
    public static final int NONE = -1;

    private static final int FEWEST = 16;

    /** Set in an entry that a resize has yet to move. No slot needs this bit. */
    private static final long WAITING = 1L << 31;

    public long[] entries = ArrayType.LONG.empty();

    /** Odd. */
    public long seed = ThreadLocalRandom.current().nextLong() | 1;

    public int keys;

    /** Where keys may repeat, the highest load is seldom reached, and so can be higher. */
    private final int rowsPerSpare;

    /**
     * The entries in use. It follows the keys, so that clearing and copying do not cost the
     * capacity.
     */
    private int buckets;

    private final AbstractContainer<?> table;

    /** The place of the entries in the table's layout. */
    public int part;

    public KeyBuckets(AbstractContainer<?> table, boolean unique) {
        this.table = table;
        this.rowsPerSpare = unique ? 3 : 8;
    }

    public int mostFor(int capacity) {
        // Each insert at a high load asks this, and dividing by a constant is several times faster.
        int spare = rowsPerSpare == 3 ? capacity / 3 : capacity / 8;
        return capacity == 0 ? 0 : capacity + spare + 1;
    }

    /** Returns the first bucket with a code, or NONE. */
    public int first(int code) {
        return buckets == 0 ? NONE : seek(home(code), code);
    }

    /** Returns the leader with a code that no two keys share, or NONE. */
    public int firstLeader(int code) {
        if (buckets == 0) {
            return NONE;
        }
        int bucket = home(code);
        long entry = entries[bucket];
        while (codeIn(entry) != code && entry != 0) {
            bucket = after(bucket);
            entry = entries[bucket];
        }
        return (int) entry - 1;
    }

    /**
     * Hashes 32 bits. Every step can be undone, so no two keys share a code. With one round fewer,
     * keys that differ only in their high bits cluster under about one seed in ten.
     */
    public int exactCode(int key) {
        int code = key * (int) seed;
        code = (code ^ code >>> 16) * 0x9e3779b9;
        return (code ^ code >>> 15) * 0x9e3779b9;
    }

    /** Returns the next bucket with the same code, or NONE. */
    public int next(int bucket, int code) {
        return seek(after(bucket), code);
    }

    public long touch(int code) {
        return buckets == 0 ? 0 : entries[home(code)];
    }

    public int leaderIn(int bucket) {
        return (int) entries[bucket] - 1;
    }

    /** Adds a key that is absent. */
    public void add(int code, int leader, int capacity) {
        makeRoom(capacity);
        place(entryOf(code, leader));
        keys++;
    }

    /** Adds a key in one pass, unless any key has its code. Returns whether it did. */
    public boolean addIfCodeIsNew(int code, int leader, int capacity) {
        makeRoom(capacity);
        int bucket = home(code);
        for (; entries[bucket] != 0; bucket = after(bucket)) {
            if (codeIn(entries[bucket]) == code) {
                return false;
            }
        }
        entries[touched(bucket)] = entryOf(code, leader);
        keys++;
        return true;
    }

    public void replace(int code, int leader, int successor) {
        entries[touched(bucketOf(code, leader))] = entryOf(code, successor);
    }

    /** Removes a key, and moves back those that had to pass its bucket. */
    public void remove(int code, int leader) {
        int hole = bucketOf(code, leader);
        for (int bucket = after(hole); entries[bucket] != 0; bucket = after(bucket)) {
            long entry = entries[bucket];
            // Written without a branch, since whether an entry may move is a toss-up.
            int moves = ~(distance(home(codeIn(entry)), bucket) - distance(hole, bucket)) >> 31;
            entries[touched(hole)] = entry;
            hole += (bucket - hole) & moves;
        }
        entries[touched(hole)] = 0;
        keys--;
    }

    public void clear() {
        buckets = 0;
        keys = 0;
    }

    /** Rehashes in place if a capacity allows fewer buckets than are in use. */
    public void fit(int capacity) {
        resize(Math.min(buckets, mostFor(capacity)));
    }

    /** Returns the least capacity that allows the buckets in use. */
    public int leastCapacity() {
        return buckets == 0 ? 0 : (int) capacityFor(buckets);
    }

    /** Returns a capacity that allows all the buckets that so many keys can bring into use. */
    public long capacityForAny(long keyCount) {
        return capacityFor(Math.max(4 * keyCount, FEWEST));
    }

    public void copyFrom(KeyBuckets source, int capacity) {
        seed = source.seed;
        keys = source.keys;
        buckets = Math.min(source.buckets, mostFor(capacity));
        if (buckets == source.buckets) {
            System.arraycopy(source.entries, 0, entries, 0, buckets);
            return;
        }
        Arrays.fill(entries, 0, buckets, 0);
        for (int bucket = 0; bucket < source.buckets; bucket++) {
            if (source.entries[bucket] != 0) {
                place(source.entries[bucket]);
            }
        }
    }

    public void passScalars(Scalars scalars) {
        seed = scalars.pass(seed);
        keys = scalars.pass(keys);
        buckets = scalars.pass(buckets);
    }

    public void swapState(KeyBuckets other) {
        int myBuckets = buckets;
        int myKeys = keys;
        long mySeed = seed;
        buckets = other.buckets;
        keys = other.keys;
        seed = other.seed;
        other.buckets = myBuckets;
        other.keys = myKeys;
        other.seed = mySeed;
    }

    public int occupiedCount() {
        int count = 0;
        for (int bucket = 0; bucket < buckets; bucket++) {
            count += entries[bucket] == 0 ? 0 : 1;
        }
        return count;
    }

    /**
     * Returns the probes of a search for a present key, over those that random keys need at this
     * load.
     */
    public double probesOverRandom() {
        long probes = 0;
        for (int bucket = 0; bucket < buckets; bucket++) {
            probes +=
                    entries[bucket] == 0 ? 0 : 1 + distance(home(codeIn(entries[bucket])), bucket);
        }
        return 2.0 * probes / keys / (1 + (double) buckets / (buckets - keys));
    }

    private void makeRoom(int capacity) {
        if (2 * keys >= buckets && buckets < mostFor(capacity)) {
            resize(Math.min(Math.max(2 * buckets, FEWEST), mostFor(capacity)));
        }
    }

    private long capacityFor(long bucketCount) {
        return bucketCount * rowsPerSpare / (rowsPerSpare + 1);
    }

    private int seek(int from, int code) {
        for (int bucket = from; entries[bucket] != 0; bucket = after(bucket)) {
            if (codeIn(entries[bucket]) == code) {
                return bucket;
            }
        }
        return NONE;
    }

    /** The leader is in the table, so the search finds it. */
    private int bucketOf(int code, int leader) {
        int bucket = home(code);
        for (long entry = entryOf(code, leader); entries[bucket] != entry; ) {
            bucket = after(bucket);
        }
        return bucket;
    }

    private void place(long entry) {
        int bucket = home(codeIn(entry));
        while (entries[bucket] != 0) {
            bucket = after(bucket);
        }
        entries[touched(bucket)] = entry;
    }

    private int touched(int bucket) {
        return Guards.touched(table, part, bucket);
    }

    /**
     * An entry passes only those that have moved already, and takes the bucket of any that has not.
     */
    private void resize(int count) {
        int old = buckets;
        if (count == old) {
            return;
        }
        Guards.touchRange(table, part, 0, Math.max(old, count));
        buckets = count;
        Arrays.fill(entries, Math.min(old, count), count, 0);
        for (int bucket = 0; bucket < old; bucket++) {
            entries[bucket] |= -(int) entries[bucket] & WAITING;
        }
        for (int bucket = old - 1; bucket >= 0; bucket--) {
            long entry = entries[bucket];
            if ((entry & WAITING) != 0) {
                entries[bucket] = 0;
                while (entry != 0) {
                    entry = displace(entry ^ WAITING);
                }
            }
        }
    }

    /** Places an entry, and returns the waiting one that had its bucket, or zero. */
    private long displace(long entry) {
        int bucket = home(codeIn(entry));
        while ((int) entries[bucket] > 0) {
            bucket = after(bucket);
        }
        long displaced = entries[bucket];
        entries[bucket] = entry;
        return displaced;
    }

    private int home(int code) {
        return (int) ((Integer.toUnsignedLong(code) * buckets) >>> Integer.SIZE);
    }

    private int after(int bucket) {
        return bucket + 1 == buckets ? 0 : bucket + 1;
    }

    private int distance(int from, int to) {
        return to - from + (buckets & ((to - from) >> 31));
    }

    private static int codeIn(long entry) {
        return (int) (entry >>> Integer.SIZE);
    }

    private static long entryOf(int code, int leader) {
        return (long) code << Integer.SIZE | Integer.toUnsignedLong(leader + 1);
    }
}
