package dev.coffer.internal.storage;

import dev.coffer.Checksum;
import dev.coffer.Cursor;
import dev.coffer.internal.Cursors;
import dev.coffer.internal.Failures;
import dev.coffer.internal.Names;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import java.util.Objects;

/**
 * The base of every container: the counts that hot paths read, and the guards that make misuse
 * loud. All else that a container knows of itself is in the {@link Storage} that it holds. A
 * subclass describes its arrays in a {@link StorageLayout}, and never allocates them itself.
 *
 * <p>With one array, these fields fill a list's 40 bytes exactly.
 *
 * @param <C> the container's own class
 * @hidden
 */
public abstract class AbstractContainer<C extends AbstractContainer<C>> implements Container<C> {
    /** The number of elements. Call {@link #beforeRemoval()} before lowering it. */
    protected int size;

    /** Moves on with each change that invalidates cursors. Never copied between containers. */
    protected int stamp = Cursors.firstStamp();

    /** The number of elements that the arrays were sized for; zero when there are none. */
    protected int reserved;

    /**
     * The {@link #threshold}, or a state of the {@link Gate}. One comparison then tests for all.
     */
    int gate;

    /** The largest size before any removal. Adding, the hotter path, need not look at it. */
    int formerPeak;

    Storage storage = Storage.PLAIN;

    /** Starts a growable container with no storage. */
    @SuppressWarnings("this-escape") // Only into a weak reference that no budget knows of yet.
    protected AbstractContainer(ArrayAllocator allocator) {
        if (!ArrayAllocator.plain().equals(Objects.requireNonNull(allocator, "allocator"))) {
            ownStorage().use(this, allocator);
        }
    }

    @Override
    public final int size() {
        checkNotWithdrawn();
        return size;
    }

    @Override
    public final boolean isEmpty() {
        return size() == 0;
    }

    @Override
    public final int highWaterMark() {
        return Math.max(formerPeak, size);
    }

    @Override
    public final boolean isBusy() {
        return Gate.isBusy(gate);
    }

    @Override
    public final String name() {
        String given = storage.name;
        return given == null ? getClass().getSimpleName() : given;
    }

    @Override
    public final void setName(String name) {
        Names.checked(name);
        ownStorage().rename(name);
        identityChanged();
    }

    @Override
    public final int capacity() {
        return reserved;
    }

    @Override
    public final void ensureCapacity(int capacity) {
        layout().checkCapacity(capacity);
        checkWritable();
        if (capacity > room()) {
            grow(capacity);
        }
    }

    @Override
    public final void setCapacity(int capacity) {
        storage.setCapacity(this, capacity);
    }

    @Override
    public int leastCapacity() {
        return size();
    }

    @Override
    public void clear() {
        removeEverything();
    }

    @Override
    public final void release() {
        if (gate == Gate.WITHDRAWN && storage.endEviction()) {
            gate = 0;
        }
        beforeRewrite();
        removeEverything();
        if (reserved > 0) {
            storage.reallocate(this, 0);
        }
        startAfresh();
    }

    @Override
    public final void copyFrom(C source) {
        Copies.overwrite(this, source);
    }

    @Override
    public final void prepareCopyFrom(C source) {
        Copies.prepare(this, source);
    }

    @Override
    public final C copy() {
        return Copies.of(this);
    }

    @Override
    public final C emptyCopy() {
        return emptyCopyOn(storage.allocator);
    }

    @Override
    public final long checksum() {
        checkReadable();
        int seen = stamp;
        long checksum = addToChecksum(Checksum.add(Checksum.START, size));
        checkStamp(seen);
        return checksum;
    }

    @Override
    public final void swap(C other) {
        storage.swap(this, other);
    }

    @Override
    public final long storageBytes() {
        return reserved == 0 ? 0 : storage.bytesOf(this);
    }

    @Override
    public final boolean isFixed() {
        return storage.overflow != null;
    }

    @Override
    public final int spillCount() {
        return storage.spillCount;
    }

    /** Each final class narrows the result to its own kind of allocator. */
    @Override
    public MemorySource allocator() {
        return storage.allocator;
    }

    @Override
    public final void setAllocator(ArrayAllocator allocator) {
        useAllocator(allocator);
    }

    @Override
    public final void validate() {
        require(size() >= 0 && size <= room() && room() <= reserved, "size and capacity disagree");
        require(reserved == 0 || layout().fits(this), "an array is too short");
        validateElements();
    }

    // What a subclass supplies.

    /** Describes the arrays. Two containers that are swapped must have equal layouts. */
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
    protected long addToChecksum(long checksum) {
        return Checksum.add(checksum, logging().sumOfAll(this));
    }

    /** Returns how a history logs this class, which then reports each write to an array. */
    protected Logging logging() {
        return Logging.NONE;
    }

    /** Does {@link Logging#sumOf}. */
    protected long sumOf(int lane, int from, int to) {
        throw new AssertionError("a container that logs must sum its positions");
    }

    /** Passes each field that is state, but no array, through what saves or restores them. */
    protected void passScalars(Scalars scalars) {}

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

    /** Begins a node and writes its fields. As in a checksum, no unused slot may count. */
    protected void saveState(Encoder out) {
        throw new AssertionError("only the container that embeds this one is saved");
    }

    /** Fills this new, empty copy of a target from an untrusted node. It is then validated. */
    protected void loadState(SavedNode in, C target) {
        throw new AssertionError("only the container that embeds this one is loaded");
    }

    /** Notes what the constructor was told, as {@link #emptyCopy} passes it on. */
    protected void noteRules(Rules rules) {}

    /** Gives those rules to this container, which a serializer has just made with none. */
    protected void takeRules(Rules rules) {}

    /** Gives a new {@link #copy} the rules that only a fixed container has, before it is fixed. */
    protected void takeFixedRules(C original) {}

    /** Exchanges the subclass's fields other than its arrays, or throws before it writes any. */
    protected void swapState(C other) {}

    /**
     * Returns how many elements fit as they are now arranged. A subclass whose order depends on its
     * capacity may use less than it has reserved, to mirror the source of a copy.
     */
    protected int room() {
        return reserved;
    }

    /** Returns the capacity to grow to, at least {@code needed}; by default it doubles. */
    protected long preferredCapacity(int needed) {
        return Math.max(needed, Math.max(2L * room(), 8));
    }

    /** Makes any objects that a capacity needs beside its arrays, while failing does no harm. */
    protected void prepareFor(int capacity) {}

    /**
     * Arranges the elements, in place, for a capacity that the arrays suffice for. It is called
     * after a growth and before a shrink, possibly twice, and must not fail.
     */
    protected void arrange(int capacity) {}

    /** Does what {@code arrange(0)} would for an empty container, without touching an array. */
    protected void forgetArrangement() {}

    /**
     * Ends a {@link #release}: forgets all that earlier operations have left to steer later ones,
     * such as a seed that the container picked for itself. There are no elements and no arrays.
     */
    protected void startAfresh() {}

    /** Does {@link #emptyCopy} on either kind of allocator. Off-heap containers override it. */
    protected C emptyCopyOn(MemorySource source) {
        return emptyCopy(Containers.onHeap(name(), source));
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

    /** Hears that the name or the allocator has changed. */
    protected void identityChanged() {}

    // How a subclass gets storage.

    /** Turns a new container into a fixed one, and takes its storage. */
    protected final void fix(int capacity, Overflow overflow) {
        ownStorage().fix(this, capacity, overflow);
    }

    /** Ends the constructor of a container whose arrays lie outside the heap. */
    protected final void keepOffHeap(ExternalStorage external, MemorySource allocator) {
        storage = external;
        useAllocator(allocator);
    }

    /** Does {@link #setAllocator} for either kind of allocator. */
    protected final void useAllocator(MemorySource allocator) {
        ownStorage().change(this, Objects.requireNonNull(allocator, "allocator"));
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
        storage.grow(this, needed);
    }

    /** Makes {@link #reserved} at least {@code capacity}, or throws and changes nothing. */
    protected final void reserve(int capacity) {
        storage.reserve(this, capacity);
    }

    /**
     * Gets the storage for a copy that must mirror its source's arrangement, which may take a
     * capacity above the source's size.
     */
    protected final void reserveToMirror(int needed, int sourceSize) {
        storage.reserveToMirror(this, needed, sourceSize);
    }

    /**
     * Gets the arrays for parts that were just appended to the layout, or throws and gets none.
     * Those parts must not be chunks.
     */
    protected final void allocateParts(int firstPart) {
        storage.resizeLocked(this, firstPart, 0, reserved);
    }

    /** Gives back the arrays of the last parts, just before they are cut from the layout. */
    protected final void freeParts(int firstPart) {
        storage.resizeLocked(this, firstPart, reserved, 0);
    }

    /** Returns the capacity that was fixed, or zero for a growable container. */
    protected final int fixedCapacity() {
        return storage.fixedCapacity;
    }

    /** Returns the most that a container which refuses to spill may hold, else no bound at all. */
    protected final int refusesAbove() {
        return storage.refusesAbove();
    }

    /** Counts a refusal, and returns its exception: this container's name, and a predicate. */
    protected final ContainerFullException full(String predicate) {
        return storage.full(this, predicate);
    }

    // The guards.

    /**
     * Returns the size below which an add may skip all other checks. It is negative while writes
     * are refused, and zero after any change of storage. A subclass raises it on its slow path.
     */
    protected final int threshold() {
        return gate;
    }

    /** Sets the {@link #threshold}, unless writes are refused. */
    protected final void setThreshold(int threshold) {
        if (gate >= 0) {
            gate = threshold;
        }
    }

    /** Returns whether a write may be refused or watched. See {@link Gate} on overriding this. */
    protected boolean isGated() {
        return gate < 0;
    }

    /** Starts every operation that writes. */
    protected final void checkWritable() {
        if (isGated() && gate < Gate.LOGGED) {
            Gate.startWrite(this);
        }
    }

    /** Returns an index of an array, and has any history log what is there. A write follows. */
    protected final int touched(int part, int index) {
        if (isGated()) {
            Watch.touch(this, part, index);
        }
        return index;
    }

    /** Does {@link #touched} for a range. */
    protected final void touchRange(int part, int from, int to) {
        if (isGated()) {
            Watch.touch(this, part, from, to);
        }
    }

    /** Precedes writes that no log covers. A history that was logging takes a copy instead. */
    protected final void beforeRewrite() {
        if (gate < 0) {
            Watch.rewrite(this);
        }
    }

    protected final boolean isReadable() {
        return gate > Gate.UNREADABLE;
    }

    protected final void checkReadable() {
        if (gate <= Gate.UNREADABLE) {
            throw Gate.unreadable(this);
        }
    }

    /** Throws if there are no elements to read. */
    protected final void checkNotEmpty() {
        checkReadable();
        if (size == 0) {
            throw new NoSuchElementException(name() + " is empty: ask isEmpty() first");
        }
    }

    /** Makes {@link #checkWritable()} throw while foreign code runs in the middle of a write. */
    protected final void lock() {
        checkWritable();
        gate = Gate.locked(gate);
    }

    /** Does {@link #lock}, and makes {@link #checkReadable()} throw too. */
    protected final void lockAgainstReads() {
        checkWritable();
        gate = Gate.lockedAgainstReads(gate);
    }

    /** Ends either lock, in a {@code finally}. It throws if the foreign code took the memory. */
    protected final void unlock() {
        if (gate <= Gate.WITHDRAWN) {
            gate = Gate.WITHDRAWN;
            checkNotWithdrawn();
        }
        gate = Gate.unlocked(gate);
    }

    /** Invalidates all cursors and iterators. */
    protected final void changed() {
        stamp += Cursors.STAMP_STEP;
    }

    /** Starts every removal: checks that it may write, notes the size and invalidates cursors. */
    protected final void beforeRemoval() {
        checkWritable();
        if (size > formerPeak) {
            formerPeak = size;
        }
        changed();
    }

    /** Throws if a callback has added or removed elements since the stamp was read. */
    protected final void checkStamp(int seen) {
        if (stamp != seen) {
            throw changedMeanwhile();
        }
    }

    /**
     * Starts a read, and returns a number that changes whenever elements come or go. It serves in
     * place of the stamp where appending only raises the size, to write one field fewer.
     */
    protected final long version() {
        checkReadable();
        return (long) stamp << 32 | size;
    }

    protected final void checkVersion(long seen) {
        if (version() != seen) {
            throw changedMeanwhile();
        }
    }

    /** Returns the cursor for an index, or {@link Cursor#END} for a negative one. */
    protected final long cursorAt(int index) {
        return Cursors.of(stamp, index);
    }

    /** Does {@link #cursorAt} where the elements lie at the indexes below the size. */
    protected final long cursorIfPresent(int index) {
        if (index < size) {
            return cursorAt(index);
        }
        checkNotWithdrawn();
        return Cursor.END;
    }

    /** Returns the index in a cursor, or throws with the reason why it is of no use. */
    protected int indexAt(long cursor) {
        if (!Cursors.isCurrent(cursor, stamp)) {
            checkReadable();
        }
        return Cursors.position(cursor, stamp);
    }

    /**
     * Returns the exception for a change made during a walk or from a callback, or throws if that
     * change took the off-heap memory away.
     */
    protected final ConcurrentModificationException changedMeanwhile() {
        if (storage.evictedBecause() != null) {
            checkNotWithdrawn();
        }
        return Failures.changedMeanwhile(name());
    }

    /** Returns the exception for a key that a map does not have. */
    protected final NoSuchElementException absent(Object key) {
        return Failures.absentKey(name(), key);
    }

    /** Throws the exception of {@link #validate()} unless an invariant holds. */
    protected final void require(boolean invariant, String otherwise) {
        if (!invariant) {
            throw Failures.corrupt(name(), otherwise);
        }
    }

    final void removeEverything() {
        beforeRemoval();
        if (gate < 0 && !logging().logsClear(this)) {
            beforeRewrite();
        }
        clearElements();
        size = 0;
    }

    final Storage ownStorage() {
        if (storage.isShared()) {
            storage = new Storage();
        }
        return storage;
    }

    protected final void checkNotWithdrawn() {
        if (gate <= Gate.WITHDRAWN) {
            throw Gate.withdrawn(this);
        }
    }
}
