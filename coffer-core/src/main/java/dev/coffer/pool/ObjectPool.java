package dev.coffer.pool;

import dev.coffer.Checksum;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.pool.Permutations;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends objects and takes them back, so that short-lived ones make no garbage. It knows each of its
 * objects by identity, and refuses a double free and a stranger.
 *
 * <p>Its elements are the objects that are out: they are what {@link #size()}, {@link
 * #highWaterMark} and the walks cover. A growing pool calls its factory when no object is idle; a
 * fixed one makes them all at once. The object freed last goes out first. No object goes out a
 * second time before the reset hook has run on it: {@link #free} runs it at once, and after {@link
 * #freeAll} or {@link #copyFrom} it runs in {@link #acquire}. Neither the factory nor the hook may
 * change the pool.
 *
 * <p>A copy shares the source's objects, and records which are out. Use it only as a snapshot to
 * roll back to; the fields inside the objects are the caller's to restore. The checksum covers
 * which objects are out, by the order in which they were made, and what is inside those.
 *
 * <p>Acquiring, freeing and {@link #freeAll} take constant time. The budget is charged 21 bytes for
 * each object of capacity, but not for the objects. Only the factory, a growth and {@code toString}
 * allocate. {@link #release} and {@link #setCapacity} let idle objects go.
 *
 * @param <T> the type of the objects
 */
public final class ObjectPool<T> extends AbstractContainer<ObjectPool<T>> {
    private static final StorageLayout LAYOUT =
            Permutations.layout(ObjectSize.of(ObjectPool.class), ArrayType.MAX_LENGTH / 2)
                    .plus(ArrayType.OBJECT, capacity -> capacity)
                    .plus(ArrayType.BYTE, capacity -> capacity)
                    .plus(ArrayType.INT, capacity -> 2 * capacity);

    private final Supplier<? extends T> factory;
    private final Consumer<? super T> reset;

    // As Permutations describes them. An object's index is its place in the order of making.
    private int[] indexes = ArrayType.INT.empty();
    private int[] positions = ArrayType.INT.empty();
    private int listed;

    /** By index; null from {@link #listed} on. */
    private @Nullable Object[] objects = ArrayType.OBJECT.empty();

    /** By index: 1 if the object has been out since its last reset. */
    private byte[] unclean = ArrayType.BYTE.empty();

    /**
     * One more than each object's index, probed linearly from its identity hash. At most half of
     * the first {@link #tableLength} are in use, so a probe ends. Nothing else depends on this
     * order.
     */
    private int[] table = ArrayType.INT.empty();

    private int tableLength;

    /** Makes a growing pool on plain, uncounted arrays. */
    public ObjectPool(Supplier<? extends T> factory, Consumer<? super T> reset) {
        this(factory, reset, ArrayAllocator.plain());
    }

    /** Makes a growing pool whose storage comes from a budget or another allocator. */
    public ObjectPool(
            Supplier<? extends T> factory, Consumer<? super T> reset, ArrayAllocator allocator) {
        super(allocator);
        this.factory = Objects.requireNonNull(factory, "factory");
        this.reset = Objects.requireNonNull(reset, "reset");
    }

    /**
     * Makes a fixed pool and all its objects, on plain, uncounted arrays. It throws when all are
     * out.
     */
    public static <T> ObjectPool<T> fixed(
            int capacity, Supplier<? extends T> factory, Consumer<? super T> reset) {
        return fixed(capacity, factory, reset, ArrayAllocator.plain());
    }

    /** Makes a fixed pool and all its objects. It throws when all are out. */
    public static <T> ObjectPool<T> fixed(
            int capacity,
            Supplier<? extends T> factory,
            Consumer<? super T> reset,
            ArrayAllocator allocator) {
        return fixed(capacity, factory, reset, allocator, Overflow.REFUSE);
    }

    /** Makes a fixed pool and all its objects. It refuses or spills when all are out. */
    public static <T> ObjectPool<T> fixed(
            int capacity,
            Supplier<? extends T> factory,
            Consumer<? super T> reset,
            ArrayAllocator allocator,
            Overflow overflow) {
        ObjectPool<T> pool = new ObjectPool<>(factory, reset, allocator);
        pool.fix(capacity, overflow);
        try {
            pool.prefill(capacity);
        } finally {
            if (pool.listed < capacity) {
                pool.release();
            }
        }
        return pool;
    }

    /** Returns the bytes that a budget is charged for a pool of exactly this capacity. */
    public static long bytesFor(int capacity) {
        return LAYOUT.bytesFor(capacity);
    }

    /** Makes a growing pool with no objects, and this one's factory and reset hook. */
    @Override
    public ObjectPool<T> emptyCopy(ArrayAllocator allocator) {
        return new ObjectPool<>(factory, reset, allocator);
    }

    @Override
    public ArrayAllocator allocator() {
        return (ArrayAllocator) super.allocator();
    }

    /**
     * Returns the least that {@link #setCapacity} accepts, which covers every object that is out.
     */
    @Override
    public int leastCapacity() {
        return Permutations.range(indexes, size);
    }

    /** Lends an object that is new or has been reset. */
    public T acquire() {
        checkWritable();
        if (size == listed) {
            create();
        }
        int index = indexes[size];
        if (unclean[index] != 0) {
            clean(index);
        }
        unclean[index] = 1;
        changed();
        size++;
        return objectAt(index);
    }

    /**
     * Takes an object back, and resets it. If the hook throws, the object is back all the same, and
     * the hook runs again before it next goes out.
     *
     * @throws IllegalArgumentException if it is back already, or not from this pool
     */
    public void free(T object) {
        checkWritable();
        int index = indexOf(Objects.requireNonNull(object, "object"));
        if (!inUse(index)) {
            String kind = object.getClass().getName();
            throw new IllegalArgumentException(
                    (index < 0
                                    ? "this " + kind + " is not from " + name()
                                    : "double free: this "
                                            + kind
                                            + " is back in "
                                            + name()
                                            + " already")
                            + ": isOut() tells without throwing");
        }
        giveBack(index);
        clean(index);
    }

    /**
     * Takes back every object that is out, as at the end of a frame or a level. Nothing may use
     * them afterwards. Each is reset when it next goes out.
     */
    public void freeAll() {
        super.clear();
    }

    /**
     * Refuses to empty a pool that has objects out, since it would then lend them to a second user.
     *
     * @throws IllegalStateException if any is out
     */
    @Override
    public void clear() {
        checkWritable();
        if (size > 0) {
            throw new IllegalStateException(
                    name()
                            + " has "
                            + size
                            + " objects out, which clear() would lend again while they are in use."
                            + " Call freeAll() if their users are done, or release() to leave them"
                            + " to their users for good");
        }
    }

    /** Frees each object that is out and passes a test, and returns whether there was any. */
    public boolean freeIf(Predicate<? super T> test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int position = 0; position < size; ) {
            int index = indexes[position];
            int seen = stamp;
            boolean passes = test.test(objectAt(index));
            checkStamp(seen);
            if (passes) {
                giveBack(index);
                clean(index);
            } else {
                position++;
            }
        }
        return size < before;
    }

    /**
     * Makes objects until there are so many in all, so that acquiring them later allocates nothing.
     */
    public void prefill(int count) {
        ensureCapacity(count);
        while (listed < count) {
            create();
        }
    }

    /** Returns whether an object is from this pool, and is out. */
    public boolean isOut(T object) {
        return inUse(indexOf(object));
    }

    /** Returns how many objects wait to go out. */
    public int idleCount() {
        return listed - size;
    }

    /** Returns whether one more {@link #acquire} would be refused. */
    public boolean isFull() {
        return size == refusesAbove();
    }

    /** Passes each object that is out to an action, which must not acquire or free any. */
    public void forEach(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int position = 0; position < size; position++) {
            action.accept(objectAt(indexes[position]));
            checkStamp(seen);
        }
    }

    /** Returns whether the other is a pool that has the very same objects out. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ObjectPool<?> that) || size != that.size) {
            return false;
        }
        for (int position = 0; position < size; position++) {
            if (!that.inUse(that.indexOf(objectAt(indexes[position])))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return size;
    }

    /** Returns the objects that are out, as {@code [a, b]}. */
    @Override
    public String toString() {
        EntryText text = new EntryText(this, false);
        forEach(object -> text.add(object, null));
        return text.toString();
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return switch (part) {
            case 0 -> indexes;
            case 1 -> positions;
            case 2 -> objects;
            case 3 -> unclean;
            default -> table;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> indexes = (int[]) array;
            case 1 -> positions = (int[]) array;
            case 2 -> objects = (@Nullable Object[]) array;
            case 3 -> unclean = (byte[]) array;
            default -> table = (int[]) array;
        }
    }

    @Override
    protected void clearElements() {}

    @Override
    protected void prepareCopy(ObjectPool<T> source) {
        reserveToMirror(source.listed, source.size());
    }

    @Override
    protected void copyElements(ObjectPool<T> source) {
        Arrays.fill(objects, Math.min(source.listed, listed), listed, null);
        listed = source.listed;
        System.arraycopy(source.indexes, 0, indexes, 0, listed);
        System.arraycopy(source.positions, 0, positions, 0, listed);
        System.arraycopy(source.objects, 0, objects, 0, listed);
        // The source's idle objects may have been out of another pool since.
        Arrays.fill(unclean, 0, listed, (byte) 1);
        rebuildTable(reserved);
    }

    @Override
    protected long addToChecksum(long checksum) {
        long sum = Permutations.addToChecksum(checksum, indexes, size);
        for (int position = 0; position < size; position++) {
            sum = Checksum.addObject(sum, objects[indexes[position]]);
        }
        return sum;
    }

    @Override
    protected void swapState(ObjectPool<T> other) {
        int myListed = listed;
        listed = other.listed;
        other.listed = myListed;
        int mine = tableLength;
        tableLength = other.tableLength;
        other.tableLength = mine;
    }

    @Override
    protected void arrange(int capacity) {
        Arrays.fill(objects, Math.min(capacity, listed), listed, null);
        listed = Permutations.cutTo(capacity, indexes, positions, size, listed);
        rebuildTable(capacity);
    }

    @Override
    protected void validateElements() {
        Permutations.validate(this, indexes, positions, size, listed);
        for (int index = 0; index < objects.length; index++) {
            Object object = objects[index];
            require(
                    object == null ? index >= listed : indexOf(object) == index,
                    "an object is lost");
        }
    }

    private void create() {
        if (2 * listed == tableLength) {
            grow(listed + 1L);
        }
        T object;
        lock();
        try {
            object = Objects.requireNonNull(factory.get(), "the pool's factory returned null");
        } finally {
            unlock();
        }
        if (indexOf(object) >= 0) {
            throw new IllegalStateException(
                    "the factory of "
                            + name()
                            + " returned the same object twice: make a new one each time");
        }
        int index = listed++;
        Permutations.place(indexes, positions, index, index);
        objects[index] = object;
        unclean[index] = 0;
        table[slotFor(object)] = index + 1;
    }

    private boolean inUse(int index) {
        return index >= 0 && positions[index] < size;
    }

    private void giveBack(int index) {
        beforeRemoval();
        Permutations.exchange(indexes, positions, index, --size);
    }

    private void clean(int index) {
        lock();
        try {
            reset.accept(objectAt(index));
        } finally {
            unlock();
        }
        unclean[index] = 0;
    }

    private void rebuildTable(int capacity) {
        tableLength = 2 * capacity;
        Arrays.fill(table, 0, tableLength, 0);
        for (int index = 0; index < listed; index++) {
            table[slotFor(objectAt(index))] = index + 1;
        }
    }

    /** Returns the index of one of this pool's objects, or -1. */
    private int indexOf(Object object) {
        return listed == 0 ? -1 : table[slotFor(object)] - 1;
    }

    /** Returns the slot that holds an object, or else the empty one where it would go. */
    @SuppressWarnings("ReferenceEquality")
    private int slotFor(Object object) {
        long hash = Integer.toUnsignedLong(System.identityHashCode(object) * 0x9e3779b9);
        int slot = (int) ((hash * tableLength) >>> Integer.SIZE);
        while (table[slot] != 0 && objects[table[slot] - 1] != object) {
            slot = slot + 1 == tableLength ? 0 : slot + 1;
        }
        return slot;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // A listed index holds a T.
    private T objectAt(int index) {
        return (T) objects[index];
    }
}
