package dev.coffer.internal.strings;

import static dev.coffer.text.StringPool.ABSENT;

import dev.coffer.Checksum;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.text.PackedBytes;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import java.util.Arrays;
import java.util.ConcurrentModificationException;

/**
 * The part of a {@link StringPool} that grows with the number of strings: where each one starts in
 * the blocks, and the index that finds it. It also keeps the pool's name, allocator and lock.
 */
@SuppressWarnings("EnumOrdinal") // It only indexes the layouts.
public final class StringTable extends AbstractContainer<StringTable> {
    /** The name of a pool that was given none. Users know the pool, and not this class. */
    public static final String DEFAULT_NAME = "StringPool";

    /** The most for which every index fits in one array. */
    static final int MAX_STRINGS = 1 << 28;

    /** The layout for each kind of index, by its ordinal. */
    private static final StorageLayout[] LAYOUTS =
            Arrays.stream(StringPoolIndex.values())
                    .map(StringTable::layoutFor)
                    .toArray(StorageLayout[]::new);

    /** Larger tables grow in smaller steps, to keep the overhead within 12 bytes a string. */
    private static final int LAST_TO_DOUBLE = 1 << 12;

    /** At full load, random strings cause at most about half this strain per add. */
    private static final int STRAIN_ALLOWED_PER_ADD = 12;

    private static final int PATIENCE = 1024;
    private static final int MAX_BACKOFF = 20;

    /** Zeroing this many cells in a row costs about as much as finding one string's. */
    private static final int CELLS_PER_ERASURE = 512;

    private final StringBlocks blocks = new StringBlocks();
    private final StringIndex index;
    private final StringPoolIndex kind;

    /** String {@code id} is the bytes from {@code starts[id]} to {@code starts[id + 1]}. */
    private int[] starts = ArrayType.INT.empty();

    /** The capacity that the index is laid out for. After a copy it may be below the reserved. */
    private int shapedFor;

    private long seed = StringHash.FIRST_SEED;

    /** What recent adds have reported beyond their allowance. */
    private long strain;

    /** Reseeds at this capacity. Each doubles the patience, in case no seed can help. */
    private int backoff;

    public StringTable(ArrayAllocator allocator, StringPoolIndex kind) {
        super(allocator);
        this.kind = kind;
        this.index = StringIndex.create(kind);
    }

    /** Returns the bytes of a whole pool with exactly these capacities. */
    public static long bytesFor(int strings, int bytes, StringPoolIndex kind) {
        return LAYOUTS[kind.ordinal()].bytesFor(strings) + BlockStorage.bytesFor(bytes);
    }

    /** A table is charged for all the objects that make up its pool. */
    private static StorageLayout layoutFor(StringPoolIndex kind) {
        StringIndex index = StringIndex.create(kind);
        int objects =
                ObjectSize.of(
                        StringPool.class,
                        StringTable.class,
                        StringBlocks.class,
                        StringCapacities.class,
                        index.getClass());
        return StorageLayout.of(objects, MAX_STRINGS)
                .plus(ArrayType.INT, capacity -> capacity + 1)
                .plus(ArrayType.BYTE, index::cellsFor);
    }

    /** Makes a table with blocks of its own. */
    @Override
    public StringTable emptyCopy(ArrayAllocator allocator) {
        return new StringTable(allocator, kind);
    }

    @Override
    public ArrayAllocator allocator() {
        return (ArrayAllocator) super.allocator();
    }

    public StringBlocks blocks() {
        return blocks;
    }

    public StringPoolIndex kind() {
        return kind;
    }

    public long seed() {
        return seed;
    }

    public void setSeed(long secret) {
        checkWritable();
        seed = StringHash.scramble(secret);
        refill();
    }

    public int start(int id) {
        return starts[id];
    }

    public int length(int id) {
        return starts[id + 1] - starts[id];
    }

    /** Returns where the next string will start. */
    public int end() {
        return size == 0 ? 0 : starts[size];
    }

    // No search writes more than a hint, and only when interning, so threads can share a pool.

    /** Loads a string shorter than a pair once, and hashes and compares it with no loop. */
    public int findShort(byte[] bytes, int from, int length, boolean interning) {
        long low = PackedBytes.paddedWord(bytes, from, 0) & PackedBytes.lowMask(length);
        long high = PackedBytes.paddedWord(bytes, from, Long.BYTES) & PackedBytes.highMask(length);
        long hash = StringHash.ofShort(seed, low, high, length);
        for (long c = first(hash); c >= 0; c = index.next(hash, c)) {
            int id = (int) c;
            if (length(id) == length && blocks.matchesShort(starts[id], low, high, length)) {
                return found(c, interning);
            }
        }
        return ABSENT;
    }

    public int findLong(long hash, byte[] bytes, int from, int length, boolean interning) {
        for (long c = first(hash); c >= 0; c = index.next(hash, c)) {
            int id = (int) c;
            if (length(id) == length && blocks.matchesLong(starts[id], bytes, from, length)) {
                return found(c, interning);
            }
        }
        return ABSENT;
    }

    public int find(long hash, StringBlocks source, int start, int length) {
        for (long c = first(hash); c >= 0; c = index.next(hash, c)) {
            int id = (int) c;
            if (length(id) == length && blocks.compare(starts[id], source, start, length) == 0) {
                return id;
            }
        }
        return ABSENT;
    }

    public int find(long hash, CharSequence text, int from, int to, boolean interning) {
        for (long c = first(hash); c >= 0; c = index.next(hash, c)) {
            if (compare((int) c, text, from, to) == 0) {
                return found(c, interning);
            }
        }
        return ABSENT;
    }

    public int compare(int id, CharSequence text, int from, int to) {
        int seen = stamp;
        int order = blocks.compare(starts[id], length(id), text, from, to);
        checkUnchangedSince(seen);
        return order;
    }

    /** Starts an add, and returns whether one more string fits as the table is now. */
    boolean hasRoom() {
        checkWritable();
        return size < shapedFor;
    }

    /** Gives the next id to the bytes that were just written at {@link #end()}. */
    public int add(long hash, int length) {
        int hinted = index.takeHint();
        if (hinted != StringIndex.NO_HINT && hinted < size) {
            index.promote(hashOf(hinted), hinted);
        }
        int id = size++;
        starts[size] = starts[id] + length;
        changed();
        if (!enter(hash, id)) {
            reseed();
            refill();
        }
        return id;
    }

    /** Adds text that had this hash and this length in UTF-8, for which there is room. */
    public int add(long hash, int length, CharSequence text, int from, int to) {
        lock();
        try {
            // The text is read several times. If it differed, it could enter the pool twice.
            if (!blocks.write(end(), length, text, from, to)
                    || StringHash.of(seed, blocks, end(), length) != hash) {
                throw new ConcurrentModificationException(
                        "the text changed while "
                                + name()
                                + " was interning it: pass text that stays as it is");
            }
        } finally {
            unlock();
        }
        return add(hash, length);
    }

    // What StringCapacities needs of the members that are kept for subclasses.

    void makeFixed(int capacity, Overflow overflow) {
        fix(capacity, overflow);
    }

    boolean refusesToSpill() {
        return refusesAbove() < Integer.MAX_VALUE;
    }

    ContainerFullException refusal(String predicate) {
        return full(predicate);
    }

    void beginForeignCall() {
        lock();
    }

    void endForeignCall() {
        unlock();
    }

    /** Does {@link #checkStamp} with advice that suits a pool, which has no {@code removeIf}. */
    public void checkUnchangedSince(int seen) {
        if (stamp != seen) {
            throw new ConcurrentModificationException(
                    name()
                            + " was changed from a callback while it was being read: change it"
                            + " after that returns");
        }
    }

    @Override
    protected long bytesBeside() {
        return blocks.storageBytes();
    }

    @Override
    protected long usedBytesBeside() {
        return end();
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUTS[kind.ordinal()];
    }

    @Override
    protected Object array(int part) {
        return part == 0 ? starts : index.cells;
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == 0) {
            starts = (int[]) array;
        } else {
            index.cells = (byte[]) array;
        }
    }

    @Override
    public int room() {
        return shapedFor;
    }

    @Override
    protected long preferredCapacity(int needed) {
        if (needed <= reserved) {
            return reserved;
        }
        if (reserved <= LAST_TO_DOUBLE) {
            return Math.max(needed, Math.max(2 * reserved, 8));
        }
        boolean narrowIds = StringIndex.idBytesFor(reserved + reserved / 3) == 2;
        return Math.max(needed, reserved + reserved / (narrowIds ? 3 : 4));
    }

    @Override
    protected void arrange(int capacity) {
        if (capacity != shapedFor) {
            shape(capacity);
            backoff = 0;
            refill();
        }
    }

    @Override
    protected void clearElements() {
        backoff = 0;
        if (size == 0) {
            return;
        }
        if ((long) CELLS_PER_ERASURE * size + end() >= index.cellsFor(shapedFor)) {
            emptyIndex();
            return;
        }
        strain = 0;
        for (int id = 0; id < size; id++) {
            index.erase(hashOf(id));
        }
    }

    @Override
    protected void prepareCopy(StringTable source) {
        reserve(source.size);
    }

    /** The blocks must hold the source's bytes already. */
    @Override
    protected void copyElements(StringTable source) {
        seed = source.seed;
        if (source.size == 0) {
            return;
        }
        System.arraycopy(source.starts, 0, starts, 0, source.size + 1);
        backoff = source.backoff;
        if (source.kind == kind && source.shapedFor <= reserved) {
            shape(source.shapedFor);
            System.arraycopy(source.index.cells, 0, index.cells, 0, index.cellsFor(shapedFor));
            strain = source.strain;
        } else {
            size = source.size;
            shape(reserved);
            refill();
        }
    }

    @Override
    protected long addToChecksum(long checksum) {
        long sum = checksum;
        for (int id = 0; id < size; id++) {
            sum = Checksum.add(sum, length(id));
        }
        for (int position = 0; position < end(); position++) {
            sum = Checksum.add(sum, blocks.byteAt(position));
        }
        return sum;
    }

    @Override
    protected void swapState(StringTable other) {
        if (other.kind != kind) {
            throw new IllegalArgumentException(
                    "swap needs two pools with one kind of index: use copyFrom");
        }
        int myShape = shapedFor;
        long mySeed = seed;
        long myStrain = strain;
        int myBackoff = backoff;
        adopt(other.shapedFor, other.seed, other.strain, other.backoff);
        other.adopt(myShape, mySeed, myStrain, myBackoff);
        blocks.swap(other.blocks);
    }

    @Override
    protected void validateElements() {
        require(size == 0 || starts[0] == 0, "the first string is not at the start");
        require(end() <= blocks.capacity(), "the strings run past the blocks");
        for (int id = 0; id < size; id++) {
            require(starts[id] <= starts[id + 1], "a string ends before it starts");
        }
        for (int id = 0; id < size; id++) {
            require(
                    find(hashOf(id), blocks, starts[id], length(id)) == id,
                    "a string is lost, stored twice, or was changed in place");
        }
    }

    /** A table with no strings may have no cells to search. */
    private long first(long hash) {
        if (size == 0) {
            checkNotWithdrawn();
            return StringIndex.NONE;
        }
        return index.first(hash);
    }

    private int found(long candidate, boolean interning) {
        if (interning) {
            index.noteUse(candidate);
        }
        return (int) candidate;
    }

    private long hashOf(int id) {
        return StringHash.of(seed, blocks, starts[id], length(id));
    }

    /** Adds an id to the index, and returns whether the seed is still good enough. */
    private boolean enter(long hash, int id) {
        strain = Math.max(strain + index.add(hash, id) - STRAIN_ALLOWED_PER_ADD, 0);
        return strain <= (long) PATIENCE << backoff;
    }

    private void reseed() {
        seed = StringHash.scramble(seed);
        backoff = Math.min(backoff + 1, MAX_BACKOFF);
    }

    /** Indexes every string afresh, under as many seeds as that takes: almost always one. */
    private void refill() {
        emptyIndex();
        int id = 0;
        while (id < size) {
            if (enter(hashOf(id), id)) {
                id++;
            } else {
                reseed();
                emptyIndex();
                id = 0;
            }
        }
    }

    private void emptyIndex() {
        strain = 0;
        if (shapedFor > 0) {
            Arrays.fill(index.cells, 0, index.cellsFor(shapedFor), (byte) 0);
        }
    }

    private void shape(int capacity) {
        shapedFor = capacity;
        index.shape(capacity);
    }

    private void adopt(int capacity, long newSeed, long newStrain, int newBackoff) {
        shape(capacity);
        seed = newSeed;
        strain = newStrain;
        backoff = newBackoff;
    }
}
