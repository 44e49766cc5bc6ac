package dev.coffer.memory;

import dev.coffer.Checksum;
import dev.coffer.Restorable;
import dev.coffer.internal.ExternalArray;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What every container that owns storage can do.
 *
 * <p>A <em>growable</em> container starts with no storage and takes more from its allocator as it
 * needs it. A <em>fixed</em> one, made by its class's {@code fixed} methods, takes all of it at
 * once, and when full refuses or spills as its {@link Overflow} says. Within its capacity neither
 * allocates, and neither shrinks unasked. An operation gets all its storage before its first write,
 * so a refusal changes nothing. Each class's static {@code bytesFor(capacity)} gives the bytes that
 * {@code fixed} or {@link #setCapacity} would charge.
 *
 * <p>A container is for one thread at a time. Threads may share one that none of them changes.
 *
 * <p>The protected members are for the author of a container. A subclass describes its arrays in a
 * {@link StorageLayout}; this class then does all allocation and accounting.
 *
 * @param <C> the container's own class
 */
public abstract class Container<C extends Container<C>> extends GuardedContents
        implements Restorable<C> {
    /** The number of elements that the arrays were sized for; zero when there are none. */
    protected int reserved;

    private ArrayAllocator allocator;

    /** Present exactly when the allocator has a budget, and is on the heap. */
    private @Nullable Charge charge;

    /** Null for a growable container. */
    private @Nullable Overflow overflow;

    private int fixedCapacity;
    private int spillCount;

    /** Starts a growable container with no storage. */
    @SuppressWarnings("this-escape") // Only into a weak reference that no budget knows of yet.
    protected Container(ArrayAllocator allocator) {
        this.allocator = checkOnHeap(Objects.requireNonNull(allocator, "allocator"));
        this.charge = chargeOn(allocator);
    }

    /** Returns how many elements fit without new storage. */
    public final int capacity() {
        return reserved;
    }

    /**
     * Makes room for at least this many elements in all. It may take more, as a growth does, so
     * that calling it in a loop stays cheap.
     *
     * @throws ContainerFullException if this is fixed at less and refuses to spill
     */
    public final void ensureCapacity(int capacity) {
        layout().checkCapacity(capacity);
        checkWritable();
        if (capacity > room()) {
            grow(capacity);
        }
    }

    /**
     * Sets the capacity to exactly this, growing or shrinking the storage as far as the layout
     * allows. A fixed container never goes below its fixed capacity.
     *
     * @throws IllegalArgumentException if the elements would not fit
     * @throws ContainerFullException if this is fixed at less and refuses to spill
     */
    public final void setCapacity(int capacity) {
        layout().checkCapacity(capacity);
        checkWritable();
        if (Math.max(capacity, fixedCapacity) < leastCapacity() || capacity < size) {
            throw new IllegalArgumentException(
                    name()
                            + " needs a capacity of "
                            + leastCapacity()
                            + " for its "
                            + size
                            + " elements, not "
                            + capacity
                            + ": remove some first, or ask for leastCapacity()");
        }
        admit(capacity);
        int target = Math.max(capacity, fixedCapacity);
        if (target != reserved) {
            reallocate(target);
        }
        arrange(target);
        changed();
    }

    /** Returns the least that {@link #setCapacity} accepts: the size, unless handles need more. */
    public int leastCapacity() {
        return size;
    }

    /** Removes every element and keeps the storage. */
    public void clear() {
        removeEverything();
    }

    /**
     * Removes every element and gives the storage back to the allocator. The container stays
     * usable, and the same operations give it the order of a new one. A fixed one takes its whole
     * capacity again when it next needs any. An off-heap one whose allocator has taken its memory
     * away becomes usable again.
     */
    @Override
    public final void release() {
        ExternalStorage external = externalStorage();
        if (external != null && external.isEvicted()) {
            readmit();
            external.endEviction();
        }
        removeEverything();
        if (reserved > 0) {
            reallocate(0);
        }
        startAfresh();
    }

    /**
     * Makes this an exact copy of another container, so that the same operations give both the same
     * order from here on. It allocates only if its own storage is too small. It keeps its own
     * allocator, name and fixed capacity, and shares object elements with the source.
     *
     * @throws ContainerFullException if this is fixed, too small, and refuses to spill
     */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public final void copyFrom(C source) {
        prepareCopyFrom(source);
        if (source != this) {
            removeEverything();
            copyElements(source);
            size = source.size;
        }
        changed();
    }

    /**
     * Takes the storage that {@link #copyFrom} would, or throws what it would. The elements and
     * their order stay as they are, though a growth may void cursors.
     */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public final void prepareCopyFrom(C source) {
        checkWritable();
        if (source != this) {
            source.checkReadable();
            // Growing may run a budget's handler, which could change the source.
            int sourceStamp = source.stamp;
            int sourceSize = source.size;
            prepareCopy(source);
            if (source.stamp != sourceStamp || source.size != sourceSize) {
                throw source.changedMeanwhile();
            }
        }
    }

    /**
     * Makes a growable container with no storage and this one's rules, such as its hashing or
     * comparator. It can take a {@linkplain #copyFrom copy} of this one, and give it back exactly.
     */
    public abstract C emptyCopy(ArrayAllocator allocator);

    /**
     * Returns a checksum of the size and of all contents in the order of a walk, with their handles
     * if they have any. It costs a walk. A copy has its source's checksum, whatever its capacity or
     * allocator. Objects count by value, and allocate, as {@link Checksum#addObject} says.
     *
     * @throws IllegalArgumentException if it holds an object that a checksum cannot see inside
     */
    @Override
    public final long checksum() {
        checkReadable();
        int seen = stamp;
        long checksum = addToChecksum(Checksum.add(Checksum.START, size));
        checkStamp(seen);
        return checksum;
    }

    /**
     * Exchanges elements and storage with another container in constant time.
     *
     * @throws IllegalArgumentException unless both have the same allocator, and are both growable
     *     or both fixed alike
     */
    public final void swap(C other) {
        Container<C> that = other;
        checkWritable();
        that.checkWritable();
        if (!allocator.equals(that.allocator)) {
            throw new IllegalArgumentException(
                    "swap needs one allocator, not "
                            + allocator
                            + " and "
                            + that.allocator
                            + ": use copyFrom");
        }
        if (overflow != that.overflow || fixedCapacity != that.fixedCapacity) {
            throw new IllegalArgumentException(
                    "swap needs two growable containers or two fixed alike: use copyFrom");
        }
        swapState(other);
        beforeRemoval();
        that.beforeRemoval();
        swapStorage(that);
    }

    /**
     * Returns the bytes held: the arrays and this object, or zero while there is no storage. Object
     * elements themselves are not counted. Off the heap, it is the size of the container's block.
     */
    @Override
    public final long storageBytes() {
        if (reserved == 0) {
            return 0;
        }
        ExternalStorage external = externalStorage();
        return external != null ? external.bytes() : layout().bytesHeldBy(this);
    }

    /** Returns whether a {@code fixed} method made this container. */
    public final boolean isFixed() {
        return overflow != null;
    }

    /** Returns how often this fixed container has had to grow past its fixed capacity. */
    public final int spillCount() {
        return spillCount;
    }

    /** Returns where the storage comes from. */
    public ArrayAllocator allocator() {
        return allocator;
    }

    /**
     * Names the allocator for all later storage.
     *
     * @throws IllegalStateException if this holds storage
     * @throws IllegalArgumentException if one of the two is off-heap and the other is not
     */
    public final void setAllocator(ArrayAllocator allocator) {
        Objects.requireNonNull(allocator, "allocator");
        checkWritable();
        if (reserved > 0) {
            throw new IllegalStateException(
                    name() + " holds storage from " + this.allocator + ": release() it first");
        }
        ExternalStorage external = externalStorage();
        if (external != null) {
            external.useAllocator(allocator);
        } else if (!Objects.equals(checkOnHeap(allocator).budget(), this.allocator.budget())) {
            charge = chargeOn(allocator);
        }
        this.allocator = allocator;
        renamed(givenName());
    }

    /**
     * Checks every invariant, at a cost that follows the capacity. It finds damage from unguarded
     * threads, and keys that were changed in place.
     *
     * @throws IllegalStateException naming the first invariant that is broken
     */
    public final void validate() {
        require(size >= 0 && size <= room() && room() <= reserved, "size and capacity disagree");
        StorageLayout layout = layout();
        for (int part = 0; reserved > 0 && part < layout.partCount(); part++) {
            int length =
                    array(part) instanceof ExternalArray external
                            ? external.length()
                            : layout.type(part).lengthOf(array(part));
            require(length >= layout.length(part, reserved), "an array is too short");
        }
        validateElements();
    }

    /**
     * Returns the description of the arrays. Two containers that are swapped must have equal ones.
     */
    protected abstract StorageLayout layout();

    /** Returns the array for one part of the layout. */
    protected abstract Object array(int part);

    /** Installs the array for one part of the layout; it has length zero when storage is gone. */
    protected abstract void setArray(int part, Object array);

    /** Forgets all elements and the references to them. The caller zeroes {@link #size}. */
    protected abstract void clearElements();

    /** Copies a source into this container, which is clear. The caller sets {@link #size}. */
    protected abstract void copyElements(C source);

    /**
     * Returns a {@link Checksum} with the contents added in the order of a walk. Nothing may count
     * that a copy does not share: no capacity, stamp, identity hash or unused slot.
     */
    protected abstract long addToChecksum(long checksum);

    /** Checks the subclass's invariants with {@link #require}. */
    protected abstract void validateElements();

    /**
     * Gets the storage for a copy, or throws, without touching an element. It may run again before
     * the copy, and must then need nothing more; or no copy may follow at all.
     */
    protected void prepareCopy(C source) {
        if (source.size > room()) {
            grow(source.size);
        }
    }

    /** Exchanges the subclass's fields other than its arrays, or throws before it writes any. */
    protected void swapState(C other) {}

    /**
     * Returns how many elements fit as they are now arranged. A subclass whose order depends on its
     * capacity may use less than it has reserved, to mirror the source of a copy.
     */
    protected int room() {
        return reserved;
    }

    /**
     * Arranges the elements, in place, for a capacity that the arrays suffice for. It is called
     * after a growth and before a shrink, possibly twice, and must not fail.
     */
    protected void arrange(int capacity) {}

    /**
     * Returns what keeps the arrays outside the heap, or null if they are plain ones. A subclass
     * that has one starts on the plain allocator, and calls {@link #setAllocator} once it exists.
     */
    protected @Nullable ExternalStorage externalStorage() {
        return null;
    }

    /** Does what {@code arrange(0)} would for an empty container, without touching an array. */
    protected void forgetArrangement() {}

    /**
     * Ends a {@link #release}: forgets all that earlier operations have left to steer later ones,
     * such as a seed that the container picked for itself. There are no elements and no arrays.
     */
    protected void startAfresh() {}

    /** Returns the capacity to grow to, at least {@code needed}; by default it doubles. */
    protected long preferredCapacity(int needed) {
        return Math.max(needed, Math.max(2L * room(), 8));
    }

    /** Returns, for reports, the bytes of any arrays taken from the allocator beside the layout. */
    protected long bytesBeside() {
        return 0;
    }

    /** Returns how many of those bytes hold something. */
    protected long usedBytesBeside() {
        return 0;
    }

    /** Returns, for reports, whether this makes room by dropping elements, as a cache does. */
    protected boolean evictsWhenFull() {
        return false;
    }

    /** Turns a new container into a fixed one, and takes its storage. */
    protected final void fix(int capacity, Overflow overflow) {
        layout().checkCapacity(capacity);
        this.overflow = Objects.requireNonNull(overflow, "overflow");
        this.fixedCapacity = capacity;
        setCapacity(capacity);
    }

    /** Starts a write that adds so many elements, growing first if they do not fit. */
    protected final void makeRoomFor(int count) {
        checkWritable();
        if (count > room() - size) {
            grow((long) size + count);
        }
    }

    /** Makes {@link #room()} at least {@code needed}, or throws and changes nothing. */
    protected final void grow(long needed) {
        checkWritable();
        admit(needed);
        // A fixed container that was released arranges itself as it did when it was new.
        int target = Math.max(growthTarget((int) needed), reserved == 0 ? fixedCapacity : 0);
        reserve(target);
        arrange(target);
        changed();
    }

    /** Makes {@link #reserved} at least {@code capacity}, or throws and changes nothing. */
    protected final void reserve(int capacity) {
        if (capacity > reserved) {
            admit(capacity);
            reallocate(Math.max(capacity, fixedCapacity));
        }
    }

    /**
     * Gets the storage for a copy that must mirror its source's arrangement, which may take a
     * capacity above the source's size.
     */
    protected final void reserveToMirror(int needed, int sourceSize) {
        if (needed > refusesAbove() && sourceSize <= refusesAbove()) {
            throw full(
                    " is fixed at "
                            + fixedCapacity
                            + " and cannot mirror a container that has been larger:"
                            + " clear it and add the entries instead");
        }
        if (needed > reserved) {
            reserve(growthTarget(needed));
        }
    }

    /**
     * Gets the arrays for parts that were just appended to the layout, or throws and gets none.
     * Those parts must not be chunks.
     */
    protected final void allocateParts(int firstPart) {
        reallocate(firstPart, 0, reserved);
    }

    /** Gives back the arrays of the last parts, just before they are cut from the layout. */
    protected final void freeParts(int firstPart) {
        reallocate(firstPart, reserved, 0);
    }

    /** Returns the capacity that was fixed, or zero for a growable container. */
    protected final int fixedCapacity() {
        return fixedCapacity;
    }

    /** Returns the most that a container which refuses to spill may hold, else no bound at all. */
    protected final int refusesAbove() {
        return overflow == Overflow.REFUSE ? fixedCapacity : Integer.MAX_VALUE;
    }

    /**
     * Counts a refusal in the budget, and returns the exception for it.
     *
     * @param predicate what the message says after this container's name
     */
    protected final ContainerFullException full(String predicate) {
        Budget budget = allocator.budget();
        if (budget != null) {
            budget.countRefusal();
        }
        return new ContainerFullException(name() + predicate);
    }

    final @Nullable Charge charge() {
        return charge;
    }

    @Override
    void renamed(@Nullable String name) {
        if (charge != null) {
            charge.budget.rename(charge, name);
        }
    }

    @Override
    final @Nullable String evictedBecause() {
        ExternalStorage external = externalStorage();
        return external == null ? null : external.evictedBecause();
    }

    final void loseStorage() {
        evict();
        reserved = 0;
        forgetArrangement();
    }

    /** Runs once every new array is in hand, and before the old ones are copied. */
    final void packForResize(int capacity) {
        if (capacity < reserved) {
            arrange(capacity);
        }
    }

    private void removeEverything() {
        beforeRemoval();
        clearElements();
        size = 0;
    }

    private @Nullable Charge chargeOn(ArrayAllocator payer) {
        Budget budget = payer.budget();
        return budget == null ? null : budget.chargeFor(this);
    }

    private ArrayAllocator checkOnHeap(ArrayAllocator candidate) {
        if (candidate.isOffHeap()) {
            throw new IllegalArgumentException(
                    name()
                            + " keeps arrays on the heap, so it cannot use "
                            + candidate
                            + ". Pass that allocator's budget(), or choose an off-heap container");
        }
        return candidate;
    }

    /** Stops at the storage in hand or the fixed capacity, whenever that is enough. */
    private int growthTarget(int needed) {
        int ceiling =
                needed <= fixedCapacity
                        ? fixedCapacity
                        : needed <= reserved ? reserved : layout().maxCapacity();
        return (int) Math.min(preferredCapacity(needed), ceiling);
    }

    private void admit(long needed) {
        if (overflow == Overflow.REFUSE && needed > fixedCapacity) {
            throw full(
                    " is full: it is fixed at "
                            + fixedCapacity
                            + " elements and needs room for "
                            + needed
                            + ". Fix it at more, or pass Overflow.SPILL");
        }
        if (needed > layout().maxCapacity()) {
            throw full(
                    " cannot hold "
                            + needed
                            + " elements; its limit is "
                            + layout().maxCapacity()
                            + ". Spread them over several containers");
        }
    }

    private void reallocate(int firstPart, int previous, int capacity) {
        lock();
        try {
            ExternalStorage external = externalStorage();
            if (external == null) {
                Reallocation.run(this, firstPart, previous, capacity);
            } else {
                external.resize(capacity);
            }
        } finally {
            unlock();
        }
    }

    private void reallocate(int capacity) {
        reallocate(0, reserved, capacity);
        if (isFixed() && capacity > Math.max(reserved, fixedCapacity)) {
            spillCount++;
        }
        reserved = capacity;
        ExternalStorage external = externalStorage();
        if (external != null) {
            changed();
            external.freeReplaced();
        }
    }

    private void swapStorage(Container<C> that) {
        for (int part = 0; part < layout().partCount(); part++) {
            Object mine = array(part);
            setArray(part, that.array(part));
            that.setArray(part, mine);
        }
        threshold = 0;
        that.threshold = 0;
        int mySize = size;
        size = that.size;
        that.size = mySize;
        int myReserved = reserved;
        reserved = that.reserved;
        that.reserved = myReserved;

        ExternalStorage external = externalStorage();
        if (external != null) {
            external.exchange(Objects.requireNonNull(that.externalStorage()));
        }
        Budget budget = allocator.budget();
        if (budget != null && charge != null && that.charge != null) {
            budget.exchange(charge, that.charge);
        }
    }
}
