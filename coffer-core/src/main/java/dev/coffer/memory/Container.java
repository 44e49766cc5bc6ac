package dev.coffer.memory;

import dev.coffer.Checksum;
import dev.coffer.Restorable;

/**
 * What every container that owns storage can do. Only Coffer's own classes implement it.
 *
 * <p>A <em>growable</em> container starts with no storage and takes more from its allocator as it
 * needs it; its class's {@code withCapacity} methods make one that starts with some. A
 * <em>fixed</em> one, made by its class's {@code fixed} methods, takes all of it at once, and when
 * full refuses or spills as its {@link Overflow} says. Within its capacity neither allocates, and
 * neither shrinks unasked. An operation gets all its storage before its first write, so a refusal
 * changes nothing. Each class's static {@code bytesFor(capacity)} gives the bytes that {@code
 * fixed}, {@code withCapacity} or {@link #setCapacity} would charge.
 *
 * <p>A container is for one thread at a time. Threads may share one that none of them changes.
 *
 * @param <C> the container's own class
 */
public interface Container<C extends Container<C>> extends Restorable<C> {
    /** Returns the number of elements. */
    int size();

    /** Returns whether there are no elements. */
    boolean isEmpty();

    /** Returns the most elements that this container has ever held. */
    int highWaterMark();

    /**
     * Returns whether this container is growing, or waiting for a callback such as that of {@code
     * computeIfAbsent}, so that a change would throw. A budget's handler asks this before it
     * releases a container. A walk does not count, since reading leaves no mark.
     */
    boolean isBusy();

    /** Returns the name that reports and errors use; by default that of the class. */
    String name();

    /**
     * Sets the name that reports and errors use. The first name of a growable container on plain
     * arrays allocates one small object.
     */
    void setName(String name);

    /** Returns how many elements fit without new storage. */
    int capacity();

    /**
     * Makes room for at least this many elements in all. It may take more, as a growth does, so
     * that calling it in a loop stays cheap.
     *
     * @throws ContainerFullException if this is fixed at less and refuses to spill
     */
    void ensureCapacity(int capacity);

    /**
     * Sets the capacity to exactly this, growing or shrinking the storage as far as the layout
     * allows. A fixed container never goes below its fixed capacity.
     *
     * @throws IllegalArgumentException if the elements would not fit
     * @throws ContainerFullException if this is fixed at less and refuses to spill
     */
    void setCapacity(int capacity);

    /** Returns the least that {@link #setCapacity} accepts: the size, unless handles need more. */
    int leastCapacity();

    /** Removes every element and keeps the storage. */
    void clear();

    /**
     * Removes every element and gives the storage back to the allocator. The container stays
     * usable, and the same operations give it the order of a new one. A fixed one takes its whole
     * capacity again when it next needs any. An off-heap one whose allocator has taken its memory
     * away becomes usable again.
     */
    @Override
    void release();

    /**
     * Makes this an exact copy of another container, so that the same operations give both the same
     * order from here on. It allocates only if its own storage is too small. It keeps its own
     * allocator, name and fixed capacity, and shares object elements with the source.
     *
     * @throws ContainerFullException if this is fixed, too small, and refuses to spill
     */
    @Override
    void copyFrom(C source);

    /**
     * Takes the storage that {@link #copyFrom} would, or throws what it would. The elements and
     * their order stay as they are, though a growth may invalidate cursors.
     */
    @Override
    void prepareCopyFrom(C source);

    /**
     * Makes an {@linkplain #copyFrom exact copy} on this container's allocator, with its rules and
     * codecs. The copy of a fixed container is fixed alike; that of a growable one may have less
     * spare capacity. It shares object elements, and takes neither the name nor a cache's listener.
     * No history tracks it. It costs what {@link #copyFrom} does, and allocates the container and
     * its storage. If that is refused, nothing stays charged.
     */
    C copy();

    /**
     * Makes a growable container with no storage and this one's rules, such as its hashing or
     * comparator. It can take a {@linkplain #copyFrom copy} of this one, and give it back exactly.
     *
     * @throws IllegalArgumentException if this is an off-heap container. Those have a method of
     *     this name that takes their own kind of allocator
     */
    C emptyCopy(ArrayAllocator allocator);

    /**
     * Does {@link #emptyCopy(ArrayAllocator)} on this container's own allocator, of either kind.
     */
    C emptyCopy();

    /**
     * Returns a checksum of the size and of all contents in the order of a walk, with their handles
     * if they have any. It costs a walk. A copy has its source's checksum, whatever its capacity or
     * allocator. Objects count by value, and allocate, as {@link Checksum#addObject} says.
     *
     * @throws IllegalArgumentException if it holds an object that a checksum cannot see inside
     */
    @Override
    long checksum();

    /**
     * Exchanges elements and storage with another container in constant time.
     *
     * @throws IllegalArgumentException unless both have the same allocator, and are both growable
     *     or both fixed alike
     */
    void swap(C other);

    /**
     * Returns the bytes held: the arrays and the container's own objects, or zero while there is no
     * storage. Object elements themselves are not counted. Off the heap, it is the size of the
     * container's block.
     */
    @Override
    long storageBytes();

    /** Returns whether a {@code fixed} method made this container. */
    boolean isFixed();

    /** Returns how often this fixed container has had to grow past its fixed capacity. */
    int spillCount();

    /** Returns where the storage comes from. Each class gives it as its own kind of allocator. */
    MemorySource allocator();

    /**
     * Names the allocator for all later storage.
     *
     * @throws IllegalStateException if this holds storage
     * @throws IllegalArgumentException if this is an off-heap container. Those have a method of
     *     this name that takes their own kind of allocator
     */
    void setAllocator(ArrayAllocator allocator);

    /**
     * Checks every invariant, at a cost that follows the capacity. It finds damage from unguarded
     * threads, and keys that were changed in place.
     *
     * @throws IllegalStateException naming the first invariant that is broken
     */
    void validate();
}
