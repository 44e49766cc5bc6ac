package dev.coffer.pool;

import static dev.coffer.pool.IdentityTable.SLOTS_PER_OBJECT;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Checksum;
import dev.coffer.internal.EntryText;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.save.Codecs;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.save.Codec;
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
 * roll back to. A copy restores no field inside an object, but a {@code History} does if the object
 * is {@code Restorable} or its class was passed to {@code trackObjects}. The checksum covers which
 * objects are out, by the order in which they were made, and what is inside those.
 *
 * <p>Acquiring, freeing and {@link #freeAll} take constant time. Freeing is fastest for the object
 * that went out last, and for a class that extends {@link Pooled}. A walk goes in the order of
 * making, and costs the most objects that were out at once since the last {@link #freeAll}. The
 * budget is charged 21 bytes for each object of capacity, but not for the objects. Only the
 * factory, a growth and {@code toString} allocate. {@link #release} and {@link #setCapacity} let
 * idle objects go, and {@link #setMaxIdle} bounds their number.
 *
 * @param <T> the type of the objects
 */
@StaysBehind
@DefaultSerializer(KryoForm.class)
@SuppressWarnings("serial") // No serializer makes one, so it needs no constructor for them.
public final class ObjectPool<T> extends AbstractContainer<ObjectPool<T>> implements Portable {
    private static final long serialVersionUID = 1;

    private static final StorageLayout LAYOUT =
            StorageLayout.of(
                            ObjectSize.of(ObjectPool.class),
                            ArrayType.MAX_LENGTH / SLOTS_PER_OBJECT)
                    .plus(ArrayType.INT, capacity -> capacity)
                    .plus(ArrayType.OBJECT, capacity -> capacity)
                    .plus(ArrayType.BYTE, capacity -> capacity)
                    .plus(ArrayType.INT, capacity -> SLOTS_PER_OBJECT * capacity);

    // An object's state.
    private static final byte CLEAN = 0;
    static final byte OUT = 1;
    private static final byte AWAITS_RESET = 2;

    private final Supplier<? extends T> factory;
    private final Consumer<? super T> reset;

    /** The number of objects. {@link Lineup} says which indexes they have. */
    int listed;

    int maxIdle = Integer.MAX_VALUE;

    /**
     * No object from this index on has gone out since {@link #freeAll}, whatever its state says.
     */
    int reach;

    /**
     * From {@link #size} up to {@link #reach}, the indexes of the idle objects below the reach,
     * next to go first. Before those is the index that last went out from each position: a good
     * guess at what comes back to it.
     */
    int[] stack = ArrayType.INT.empty();

    /** By index; null where there is none. */
    @Nullable Object[] objects = ArrayType.OBJECT.empty();

    byte[] states = ArrayType.BYTE.empty();

    /** The first {@link #tableLength} slots are an {@link IdentityTable}. */
    int[] table = ArrayType.INT.empty();

    int tableLength;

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

    /** Makes a growing pool with room for so many objects, on plain arrays. It makes no object. */
    public static <T> ObjectPool<T> withCapacity(
            int capacity, Supplier<? extends T> factory, Consumer<? super T> reset) {
        return withCapacity(capacity, factory, reset, ArrayAllocator.plain());
    }

    /** Makes a growing pool that takes the storage for so many objects now. It makes no object. */
    public static <T> ObjectPool<T> withCapacity(
            int capacity,
            Supplier<? extends T> factory,
            Consumer<? super T> reset,
            ArrayAllocator allocator) {
        ObjectPool<T> pool = new ObjectPool<>(factory, reset, allocator);
        pool.setCapacity(capacity);
        return pool;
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

    /** Makes a growing pool with no objects, and this one's factory, reset hook and bound. */
    @Override
    public ObjectPool<T> emptyCopy(ArrayAllocator allocator) {
        ObjectPool<T> copy = new ObjectPool<>(factory, reset, allocator);
        copy.maxIdle = maxIdle;
        return Saving.withCodecsOf(this, copy);
    }

    /** Says how to save, load and sum the objects that are out, and returns this. */
    public ObjectPool<T> setCodec(Codec<? extends T> codec) {
        Saving.setValueCodec(this, codec);
        return this;
    }

    /**
     * Bounds the number of idle objects, and returns this. From now on the pool leaves any more to
     * the collector, those that would go out last first, and has the factory replace them when they
     * are needed. A replacement takes the old object's place in the order of making. The arrays do
     * not shrink. Copies, swaps, saves and rollback carry the bound with the contents.
     *
     * @param bound zero or more; {@link Integer#MAX_VALUE}, as in a new pool, means none
     */
    public ObjectPool<T> setMaxIdle(int bound) {
        if (bound < 0) {
            throw new IllegalArgumentException(
                    name() + " cannot keep " + bound + " idle objects: pass zero or more");
        }
        checkWritable();
        maxIdle = bound;
        Lineup.trimTo(this, size + Math.min(bound, idleCount()));
        return this;
    }

    /** Returns the bound that {@link #setMaxIdle} has set. */
    public int maxIdle() {
        checkNotWithdrawn();
        return maxIdle;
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
        int least = isEmpty() ? 0 : reach;
        while (least > 0 && states[least - 1] != OUT) {
            least--;
        }
        return least;
    }

    /** Lends an object that is new or has been reset. */
    public T acquire() {
        checkWritable();
        int position = size;
        if (position == listed) {
            create();
        }
        if (position == reach) {
            extendReach();
        }
        int index = stack[position];
        if (states[index] != CLEAN) {
            clean(index, objectAt(index));
        }
        states[index] = OUT;
        changed();
        size = position + 1;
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
        int index = likelyIndexOf(Objects.requireNonNull(object, "object"));
        if (!inUse(index)) {
            throw notOut(object, index);
        }
        takeBack(index, object);
    }

    /**
     * Takes back every object that is out, as at the end of a frame or a level. Nothing may use
     * them afterwards. Each is reset when it next goes out. With a {@linkplain #setMaxIdle bound}
     * this may cost as much as a walk, and those that are let go are not reset.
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
        for (int index = -1, left = before; left > 0; left--) {
            index = outAfter(index);
            int seen = stamp;
            boolean passes = test.test(objectAt(index));
            checkStamp(seen);
            if (passes) {
                takeBack(index, objectAt(index));
            }
        }
        return size < before;
    }

    /**
     * Makes objects until there are so many in all, so that acquiring them later allocates nothing.
     *
     * @throws IllegalArgumentException if more would be idle than {@link #maxIdle}
     */
    public void prefill(int count) {
        if ((long) count - size() > maxIdle) {
            throw new IllegalArgumentException(
                    name()
                            + " keeps at most "
                            + maxIdle
                            + " idle objects: raise its maxIdle first");
        }
        ensureCapacity(count);
        while (listed < count) {
            create();
        }
    }

    /** Returns whether an object is from this pool, and is out. */
    public boolean isOut(T object) {
        return inUse(isEmpty() ? -1 : indexOf(object));
    }

    /** Returns how many objects wait to go out. */
    public int idleCount() {
        return listed - size();
    }

    /** Returns whether one more {@link #acquire} would be refused. */
    public boolean isFull() {
        return size() == refusesAbove();
    }

    /** Passes each object that is out to an action, which must not acquire or free any. */
    public void forEach(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int index = -1, left = size(); left > 0; left--) {
            index = outAfter(index);
            action.accept(objectAt(index));
            checkStamp(seen);
        }
    }

    /** Returns whether the other is a pool that has the very same objects out. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ObjectPool<?> that) || size() != that.size()) {
            return false;
        }
        for (int index = -1, left = size; left > 0; left--) {
            index = outAfter(index);
            if (!that.inUse(that.indexOf(objectAt(index)))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        return size();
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
            case 0 -> stack;
            case 1 -> objects;
            case 2 -> states;
            default -> table;
        };
    }

    @Override
    protected void setArray(int part, Object array) {
        switch (part) {
            case 0 -> stack = (int[]) array;
            case 1 -> objects = (@Nullable Object[]) array;
            case 2 -> states = (byte[]) array;
            default -> table = (int[]) array;
        }
    }

    @Override
    protected void clearElements() {
        Lineup.restart(this);
    }

    @Override
    protected void prepareCopy(ObjectPool<T> source) {
        reserveToMirror(Lineup.extent(source), source.size());
    }

    @Override
    protected void copyElements(ObjectPool<T> source) {
        int extent = Lineup.extent(source);
        Arrays.fill(objects, Math.min(extent, listed), listed, null);
        listed = source.listed;
        maxIdle = source.maxIdle;
        reach = source.reach;
        System.arraycopy(source.stack, 0, stack, 0, reach);
        System.arraycopy(source.objects, 0, objects, 0, extent);
        // The source's idle objects may have been out of another pool since.
        for (int index = 0; index < extent; index++) {
            states[index] = source.inUse(index) ? OUT : AWAITS_RESET;
        }
        IdentityTable.rebuild(this, reserved);
    }

    @Override
    protected long addToChecksum(long checksum) {
        long sum = checksum;
        for (int index = -1, left = size; left > 0; left--) {
            index = outAfter(index);
            sum = Codecs.add(Checksum.add(sum, index), objects[index], Saving.valueCodec(this));
        }
        return sum;
    }

    @Override
    protected void saveState(Encoder out) {
        SavedPool.save(this, out);
    }

    @Override
    protected void loadState(SavedNode in, ObjectPool<T> target) {
        size = SavedPool.load(this, target, in);
    }

    @Override
    protected void swapState(ObjectPool<T> other) {
        int myListed = listed;
        listed = other.listed;
        other.listed = myListed;
        int myReach = reach;
        reach = other.reach;
        other.reach = myReach;
        int myMaxIdle = maxIdle;
        maxIdle = other.maxIdle;
        other.maxIdle = myMaxIdle;
        int mine = tableLength;
        tableLength = other.tableLength;
        other.tableLength = mine;
    }

    @Override
    protected void arrange(int capacity) {
        Lineup.cutTo(this, size, capacity);
        IdentityTable.rebuild(this, capacity);
    }

    @Override
    protected void validateElements() {
        Lineup.validate(this);
    }

    /** Puts one more object on the empty stack. */
    private void extendReach() {
        if (states[reach] == OUT) {
            states[reach] = AWAITS_RESET;
        }
        stack[reach] = reach;
        reach++;
    }

    /** Makes an object for the first index in line that has none. */
    void create() {
        if (SLOTS_PER_OBJECT * listed == tableLength) {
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
        Lineup.list(this, Lineup.indexAt(this, listed), object, CLEAN);
    }

    private boolean inUse(int index) {
        return index >= 0 && index < reach && states[index] == OUT;
    }

    /** Returns the next index whose object is out. There must be one. */
    int outAfter(int index) {
        int next = index + 1;
        while (states[next] != OUT) {
            next++;
        }
        return next;
    }

    private void takeBack(int index, T object) {
        beforeRemoval();
        stack[--size] = index;
        if (listed - size > maxIdle) {
            Lineup.trimTo(this, listed - 1);
        }
        clean(index, object);
    }

    private void clean(int index, T object) {
        byte[] byIndex = states;
        byIndex[index] = AWAITS_RESET;
        lock();
        try {
            reset.accept(object);
        } finally {
            unlock();
        }
        byIndex[index] = CLEAN;
    }

    private IllegalArgumentException notOut(Object object, int index) {
        String kind = object.getClass().getName();
        String orLetGo = maxIdle == Integer.MAX_VALUE ? "" : ", or was freed and let go";
        String cause =
                index < 0
                        ? "this " + kind + " is not from " + name() + orLetGo
                        : "double free: this " + kind + " is back in " + name() + " already";
        return new IllegalArgumentException(cause + ": isOut() tells without throwing");
    }

    /** Does {@link #indexOf}, but first tries the indexes that need no search. */
    @SuppressWarnings("ReferenceEquality")
    private int likelyIndexOf(Object object) {
        if (size > 0) {
            int latest = stack[size - 1];
            if (objects[latest] == object) {
                return latest;
            }
        }
        if (object instanceof Pooled pooled) {
            int hint = pooled.indexInPool;
            if (hint >= 0 && hint < objects.length && objects[hint] == object) {
                return hint;
            }
        }
        return indexOf(object);
    }

    /** Returns the index of one of this pool's objects, or -1. */
    int indexOf(Object object) {
        return IdentityTable.indexOf(this, object);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // A listed index holds a T.
    private T objectAt(int index) {
        return (T) objects[index];
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
