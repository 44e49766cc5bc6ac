package dev.coffer.table;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.table.Crowds;
import dev.coffer.internal.table.KeyBuckets;
import dev.coffer.memory.ArrayType;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a {@link HashIndex}. Each key's leader is in the buckets, and unless the index is
 * unique the key's rows form a ring from there.
 */
final class HashedRows extends Store {
    /** Marks the two links between a ring's last row and its leader. */
    private static final int WRAPS = Integer.MIN_VALUE;

    /** The share of all 32-bit numbers that lie below this is one in {@link Crowds#MANY}. */
    private static final int LOOKING = (int) ((1L << Integer.SIZE) / Crowds.MANY);

    /** Consecutive keys have their buckets read in batches of two to this power. */
    private static final int BATCH_BITS = 4;

    // The numbers of the arrays.
    private static final int NEXT = 1;
    private static final int PREVIOUS = 2;
    private static final int CODES = 3;
    private static final int CROWDS = 4;

    final KeyBuckets buckets;

    /** The batch that the latest new key was in. No result depends on it. */
    private long latestBatch;

    private final Crowds crowds;
    private final Table table;
    private final KeyShape shape;
    private final boolean unique;

    /**
     * Whether the key is 32 bits. Its code then stands for it exactly, so that no row need be read.
     */
    private final boolean exact;

    private int[] next = ArrayType.INT.empty();
    private int[] previous = ArrayType.INT.empty();

    /** By slot, for keys with objects: so that only linking and searching run foreign code. */
    private int[] codes = ArrayType.INT.empty();

    HashedRows(Table table, KeyShape shape, boolean unique) {
        this.table = table;
        this.shape = shape;
        this.unique = unique;
        this.exact = shape.isPrimitive && shape.startsNarrow;
        this.buckets = new KeyBuckets(table, unique);
        this.crowds = new Crowds(table);
    }

    /** Returns the leader of a whole key, or NONE. */
    int find(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        return shape.isPrimitive
                ? findPrimitive(shape.headOf(bits, probe))
                : find(
                        shape.hash(bits, probe, moreBits, more, buckets.seed),
                        bits,
                        probe,
                        moreBits,
                        more);
    }

    /** Returns the leader of a key that is one primitive, or NONE. */
    int findPrimitive(long key) {
        if (exact) {
            return key == (int) key ? buckets.firstLeader(buckets.exactCode((int) key)) : NONE;
        }
        int code = KeyShape.hash(key, buckets.seed);
        for (int bucket = buckets.first(code);
                bucket != NONE;
                bucket = buckets.next(bucket, code)) {
            int leader = buckets.leaderIn(bucket);
            if (shape.first.bitsAt(table.positionOfSlot(leader)) == key) {
                return leader;
            }
        }
        return NONE;
    }

    /** Returns the leader of a key that is these two columns, or NONE. */
    int findInts(IntColumn firsts, long first, IntColumn seconds, long second) {
        int code = KeyShape.hash(first, second, buckets.seed);
        for (int bucket = buckets.first(code);
                bucket != NONE;
                bucket = buckets.next(bucket, code)) {
            int leader = buckets.leaderIn(bucket);
            int position = table.positionOfSlot(leader);
            if (firsts.bitsAt(position) == first && seconds.bitsAt(position) == second) {
                return leader;
            }
        }
        return NONE;
    }

    int after(int slot) {
        return unique ? NONE : Math.max(next[slot], NONE);
    }

    int before(int slot) {
        return unique ? NONE : Math.max(previous[slot], NONE);
    }

    int lastOfKey(int leader) {
        return unique ? leader : previous[leader] & ~WRAPS;
    }

    /** Returns the number of rows with a leader's key. */
    int countFrom(int leader) {
        if (!crowds.isEmpty()) {
            int code = codeOf(leader);
            int rows = crowds.rowsWith(code);
            if (rows != NONE) {
                // The crowd includes any other keys that happen to have this code.
                return rows - walkRowsWith(code, leader);
            }
        }
        return walkFrom(leader);
    }

    /** Counts the other keys that have the hash code of a row's. */
    int rivalsOf(int slot) {
        int code = codeOf(slot);
        int rivals = -1;
        for (int bucket = buckets.first(code);
                bucket != NONE;
                bucket = buckets.next(bucket, code)) {
            rivals++;
        }
        return rivals;
    }

    /** Adds a row and returns NONE, or returns the slot of a row that it clashes with. */
    int tryLink(int slot, int position) {
        int code = hashAt(position);
        if (unique && !shape.hasObjects && buckets.addIfCodeIsNew(code, slot, table.capacity())) {
            return NONE;
        }
        int leader =
                exact ? buckets.firstLeader(code) : find(code, position, KeyShape.ROW, 0, null);
        if (leader != NONE && unique) {
            return leader;
        }
        add(slot, code, leader);
        return NONE;
    }

    /** Does {@link #tryLink} without the paths of a unique index, which slow a change of key. */
    void linkUnopposed(int slot, int position) {
        int code = hashAt(position);
        add(
                slot,
                code,
                exact ? buckets.firstLeader(code) : find(code, position, KeyShape.ROW, 0, null));
    }

    /** Returns the row's hash code, the next row in its ring, and whether it led its key. */
    long unlink(int slot) {
        int following = unique ? slot | WRAPS : next[touched(NEXT, slot)];
        int preceding = unique ? slot | WRAPS : previous[slot];
        int successor = following & ~WRAPS;
        boolean led = preceding < 0;
        int code = led || shape.hasObjects || !crowds.isEmpty() ? codeOf(slot) : 0;
        crowds.adjust(code, -1);
        if (successor == slot) {
            buckets.remove(code, slot);
        } else {
            join(preceding & ~WRAPS, successor, (following | preceding) & WRAPS);
            if (led) {
                buckets.replace(code, slot, successor);
            }
        }
        return (long) code << 32 | (long) successor << 1 | (led ? 1 : 0);
    }

    void drop(int slot) {
        if (unique) {
            buckets.remove(codeOf(slot), slot);
        } else {
            unlink(slot);
        }
    }

    void relink(int slot, long place) {
        int code = shape.hasObjects ? (int) (place >>> 32) : codeOf(slot);
        int successor = (int) place >>> 1;
        add(slot, code, successor == slot ? NONE : successor);
        if (successor != slot && (place & 1) != 0) {
            join(previous[slot], slot, WRAPS);
            join(slot, successor, 0);
            buckets.replace(code, successor, slot);
        }
    }

    long touchPlace(int slot, int position) {
        return unique ? touchKey(shape.first.bitsAt(position)) : next[slot] + previous[slot];
    }

    /** Reads a key's bucket, if it is one primitive and so cheap to hash twice. */
    long touchKey(long bits) {
        return shape.isPrimitive ? buckets.touch(hashPrimitive(bits)) : 0;
    }

    /**
     * Does {@link #touchKey}. Keys from a counter have their buckets far apart, but are easy to
     * foresee, so a batch of them shares the wait for one cache miss.
     */
    long touchNewKey(long bits) {
        long read = touchKey(bits);
        long batch = bits >> BATCH_BITS;
        if (unique && batch == latestBatch + 1) {
            for (int ahead = 1; ahead < 1 << BATCH_BITS; ahead++) {
                read += touchKey(bits + ahead);
            }
        }
        latestBatch = batch;
        return read;
    }

    void validate() {
        Index index = shape.index;
        int leaders = 0;
        int rows = 0;
        for (int start = 0; start < table.size(); start++) {
            int leader = table.slotAtPosition(start);
            if (before(leader) != NONE) {
                continue;
            }
            leaders++;
            for (int slot = leader; slot != NONE; slot = after(slot)) {
                int position = table.positionOfSlot(slot);
                index.require(
                        ++rows <= table.size() && position < table.size(),
                        "a removed row is linked");
                index.require(
                        find(position, KeyShape.ROW, 0, null) == leader,
                        "a key is lost, stored twice, or was changed in place");
                index.require(
                        unique || previous[next[slot] & ~WRAPS] == (slot | (next[slot] & WRAPS)),
                        "two rows' links disagree");
            }
        }
        index.require(
                rows == table.size()
                        && leaders == buckets.keys
                        && leaders == buckets.occupiedCount(),
                "a row is missing");
        for (int position = 0; !crowds.isEmpty() && position < table.size(); position++) {
            int slot = table.slotAtPosition(position);
            index.require(
                    before(slot) != NONE || countFrom(slot) == walkFrom(slot),
                    "a key's rows are miscounted");
        }
    }

    /** Returns the least capacity at which a copy has the same buckets. */
    int leastCapacity() {
        return Math.max(buckets.leastCapacity(), crowds.leastCapacity());
    }

    @Override
    void placeAt(int first) {
        super.placeAt(first);
        buckets.part = first;
        crowds.counts.part = first + CROWDS;
    }

    @Override
    void passScalars(Scalars scalars) {
        buckets.passScalars(scalars);
        crowds.counts.passScalars(scalars);
    }

    @Override
    int positions(int number) {
        return number == NEXT && !unique ? table.capacity() : 0;
    }

    /** Rows' neighbours cover the order of ties, which two peers could also disagree on. */
    @Override
    long sumOf(int number, int from, int to) {
        long sum = 0;
        for (int turn = 0, turns = positions(number) == 0 ? 0 : table.turnsFor(from, to);
                turn < turns;
                turn++) {
            int slot = table.slotIn(from, to, turn);
            sum += slot == NONE ? 0 : Logging.term(slot, after(slot));
        }
        return sum;
    }

    @Override
    StorageLayout extend(StorageLayout layout) {
        return layout.plus(ArrayType.LONG, buckets::mostFor)
                .plus(ArrayType.INT, capacity -> unique ? 0 : capacity)
                .plus(ArrayType.INT, capacity -> unique ? 0 : capacity)
                .plus(ArrayType.INT, capacity -> shape.hasObjects ? capacity : 0)
                .plus(
                        ArrayType.LONG,
                        capacity -> unique ? 0 : crowds.counts.mostFor(Crowds.mostIn(capacity)));
    }

    @Override
    Object array(int number) {
        return switch (number) {
            case 0 -> buckets.entries;
            case NEXT -> next;
            case PREVIOUS -> previous;
            case CODES -> codes;
            default -> crowds.counts.entries;
        };
    }

    @Override
    void setArray(int number, Object array) {
        switch (number) {
            case 0 -> buckets.entries = (long[]) array;
            case NEXT -> next = (int[]) array;
            case PREVIOUS -> previous = (int[]) array;
            case CODES -> codes = (int[]) array;
            default -> crowds.counts.entries = (long[]) array;
        }
    }

    @Override
    void forgetRows() {
        buckets.clear();
        crowds.counts.clear();
    }

    @Override
    void copyState(Store source) {
        HashedRows that = (HashedRows) source;
        int slots = that.table.slotsUsed();
        System.arraycopy(that.next, 0, next, 0, unique ? 0 : slots);
        System.arraycopy(that.previous, 0, previous, 0, unique ? 0 : slots);
        System.arraycopy(that.codes, 0, codes, 0, shape.hasObjects ? slots : 0);
        buckets.copyFrom(that.buckets, table.capacity());
        crowds.counts.copyFrom(that.crowds.counts, Crowds.mostIn(table.capacity()));
    }

    @Override
    void swapState(Store other) {
        buckets.swapState(((HashedRows) other).buckets);
        crowds.counts.swapState(((HashedRows) other).crowds.counts);
    }

    @Override
    void arrange(int capacity) {
        buckets.fit(capacity);
        crowds.counts.fit(Crowds.mostIn(capacity));
    }

    private int find(
            int code, long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        for (int bucket = buckets.first(code);
                bucket != NONE;
                bucket = buckets.next(bucket, code)) {
            if (shape.matches(
                    table.positionOfSlot(buckets.leaderIn(bucket)), bits, probe, moreBits, more)) {
                return buckets.leaderIn(bucket);
            }
        }
        return NONE;
    }

    /** Puts a row behind the one that precedes another in its ring, or with NONE starts a key. */
    private void add(int slot, int code, int successor) {
        if (shape.hasObjects) {
            codes[touched(CODES, slot)] = code;
        }
        boolean crowded = crowds.adjust(code, 1);
        if (successor != NONE) {
            int preceding = previous[successor];
            join(preceding & ~WRAPS, slot, 0);
            join(slot, successor, preceding & WRAPS);
            // One slot in so many looks for a crowd, so that the walk costs about a step a row.
            if (!crowded && Integer.compareUnsigned(buckets.exactCode(slot), LOOKING) < 0) {
                lookForCrowd(code);
            }
            return;
        }
        buckets.add(code, slot, table.capacity());
        if (!unique) {
            join(slot, slot, WRAPS);
        }
    }

    private void lookForCrowd(int code) {
        int rows = walkRowsWith(code, NONE);
        if (rows >= Crowds.MANY) {
            crowds.start(code, rows, table.capacity());
        }
    }

    /** Counts the rows of every key with a code, but for those of one leader. */
    private int walkRowsWith(int code, int except) {
        int rows = 0;
        for (int bucket = buckets.first(code);
                bucket != NONE;
                bucket = buckets.next(bucket, code)) {
            rows += buckets.leaderIn(bucket) == except ? 0 : walkFrom(buckets.leaderIn(bucket));
        }
        return rows;
    }

    private int walkFrom(int leader) {
        int rows = 0;
        for (int slot = leader; slot != NONE; slot = after(slot)) {
            rows++;
        }
        return rows;
    }

    private int touched(int number, int slot) {
        return Guards.touched(table, firstArray + number, slot);
    }

    private int codeOf(int slot) {
        return shape.hasObjects ? codes[slot] : hashAt(table.positionOfSlot(slot));
    }

    private void join(int slot, int successor, int wraps) {
        next[touched(NEXT, slot)] = successor | wraps;
        previous[touched(PREVIOUS, successor)] = slot | wraps;
    }

    private int hashAt(int position) {
        return shape.isPrimitive
                ? hashPrimitive(shape.first.bitsAt(position))
                : shape.hash(position, KeyShape.ROW, 0, null, buckets.seed);
    }

    private int hashPrimitive(long bits) {
        return exact ? buckets.exactCode((int) bits) : KeyShape.hash(bits, buckets.seed);
    }
}
