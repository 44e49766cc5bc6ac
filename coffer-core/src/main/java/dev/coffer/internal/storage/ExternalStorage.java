package dev.coffer.internal.storage;

import dev.coffer.memory.MemorySource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The storage policy of a container whose arrays all lie outside the heap. {@link Storage} decides
 * when the capacity changes, and a subclass of this moves the bytes.
 */
public abstract class ExternalStorage extends Storage {
    private final AbstractContainer<?> owner;

    /** Present from an eviction until the container is released. */
    private @Nullable String evictedBecause;

    private boolean isExposed;

    /** Starts with no memory. */
    protected ExternalStorage(AbstractContainer<?> owner) {
        this.owner = owner;
    }

    /** Takes all later memory from an allocator, or throws if that is of no use. None is held. */
    protected abstract void useAllocator(MemorySource source);

    @Override
    protected abstract MemorySource openScratch(List<Runnable> cleanUps);

    /** Returns the bytes held. */
    protected abstract long bytes();

    /**
     * Moves every array into new memory for a capacity, or throws and changes nothing. Zero takes
     * none. It calls {@link #packFor} once the memory is in hand, and keeps the old memory for
     * {@link #freeReplaced}.
     */
    protected abstract void moveTo(int capacity);

    /**
     * Gives back what {@link #moveTo} has left. The container is whole again, so this may throw.
     */
    protected abstract void freeReplaced();

    /** Exchanges memory with the storage of a container of the same class and allocator. */
    protected abstract void exchange(ExternalStorage other);

    /** Returns the container. */
    protected final AbstractContainer<?> owner() {
        return owner;
    }

    /** Returns the container's name. */
    protected final String ownerName() {
        return owner.name();
    }

    /** Returns the description of the container's arrays. */
    protected final StorageLayout layout() {
        return owner.layout();
    }

    /** Returns what stands for one of the container's arrays. */
    protected final Object array(int part) {
        return owner.array(part);
    }

    /** Installs what stands for one of the container's arrays. It must hold the same elements. */
    protected final void setArray(int part, Object array) {
        owner.setArray(part, array);
    }

    /** Throws if the container is in the middle of a write, or has lost its memory. */
    protected final void checkOwnerWritable() {
        owner.checkWritable();
    }

    /** Moves the arrays into new memory for the same capacity, as a growth would. */
    protected final void relocate() {
        resizeLocked(owner, 0, owner.reserved, owner.reserved);
        endResize();
    }

    /** Returns the length of one of the container's arrays at a capacity. */
    protected final int lengthAt(int part, int capacity) {
        return owner.layout().length(part, capacity);
    }

    /** Moves the elements to where a lower capacity keeps them. */
    protected final void packFor(int capacity) {
        Reallocation.pack(owner, capacity);
    }

    /**
     * Empties the container without touching its memory, which is gone. Every use then throws,
     * until {@link AbstractContainer#release}.
     *
     * @param reason a clause for the message, such as "LinearAllocator was reset"
     */
    protected final void evictOwner(String reason) {
        evictedBecause = reason;
        Gate.evict(owner);
    }

    /** Notes that a view or an address is given out, so that no history can see every write. */
    protected final void expose() {
        isExposed = true;
        owner.beforeRewrite();
    }

    @Override
    final boolean isExposed() {
        return isExposed;
    }

    /** Returns whether the container has been evicted, and not released since. */
    protected final boolean isEvicted() {
        return evictedBecause != null;
    }

    @Override
    final void use(AbstractContainer<?> container, MemorySource source) {
        useAllocator(source);
        allocator = source;
    }

    @Override
    final long bytesOf(AbstractContainer<?> container) {
        return bytes();
    }

    @Override
    final void resize(AbstractContainer<?> container, int firstPart, int previous, int capacity) {
        moveTo(capacity);
    }

    @Override
    final void endResize() {
        owner.changed();
        freeReplaced();
    }

    @Override
    final void exchangeWith(Storage that) {
        exchange((ExternalStorage) that);
    }

    @Override
    final @Nullable String evictedBecause() {
        return evictedBecause;
    }

    @Override
    final boolean endEviction() {
        boolean wasEvicted = isEvicted();
        evictedBecause = null;
        return wasEvicted;
    }
}
