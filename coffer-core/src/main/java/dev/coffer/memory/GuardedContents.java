package dev.coffer.memory;

import dev.coffer.internal.Cursors;
import dev.coffer.internal.Failures;
import java.util.ConcurrentModificationException;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * The part of a {@link Container} that makes misuse loud: it counts the elements, knows when they
 * may be read or changed, and names the container in errors. It knows nothing of storage.
 */
public abstract class GuardedContents {
    /** The number of elements. Call {@link #beforeRemoval()} before lowering it. */
    protected int size;

    /** Moves on with each change that voids cursors. Never copied between containers. */
    protected int stamp = Cursors.firstStamp();

    /**
     * Below this size an add may skip all other checks. The base classes only ever zero it,
     * whenever storage or the lock changes; a subclass raises it again on its slow path.
     */
    protected int threshold;

    /**
     * Makes {@link #checkReadable()} throw. Set it while a filter has moved some elements and not
     * others, when no read would be right.
     */
    protected boolean unreadable;

    /** The largest size before any removal. Adding, the hotter path, need not look at it. */
    private int formerPeak;

    private boolean locked;

    /**
     * Set while a {@link Lender} holds this, or its off-heap memory is gone. It is then locked and
     * unreadable too.
     */
    private boolean returned;

    /** Set from an eviction that came while this was locked, until that operation has ended. */
    private boolean interrupted;

    private @Nullable String name;

    GuardedContents() {}

    /** Returns the number of elements. */
    public final int size() {
        checkNotReturned();
        return size;
    }

    /** Returns whether there are no elements. */
    public final boolean isEmpty() {
        return size() == 0;
    }

    /** Returns the most elements that this container has ever held. */
    public final int highWaterMark() {
        return Math.max(formerPeak, size);
    }

    /**
     * Returns whether this container is growing, or waiting for a callback such as that of {@code
     * computeIfAbsent}, so that a change would throw. A budget's handler asks this before it
     * releases a container. A walk does not count, since reading leaves no mark.
     */
    public final boolean isBusy() {
        return returned ? interrupted : locked;
    }

    /** Returns the name that reports and errors use; by default that of the class. */
    public final String name() {
        return name == null ? getClass().getSimpleName() : name;
    }

    /** Sets the name that reports and errors use. */
    public final void setName(String name) {
        rename(Names.checked(name));
    }

    /** Starts every operation that writes. */
    protected final void checkWritable() {
        if (locked) {
            checkNotReturned();
            throw new ConcurrentModificationException(
                    name()
                            + " cannot be changed from a callback of one of its own operations:"
                            + " change it after that returns. A budget's handler can ask isBusy()");
        }
    }

    /** Throws if {@link #unreadable} is set. */
    protected final void checkReadable() {
        if (unreadable) {
            checkNotReturned();
            throw new ConcurrentModificationException(
                    name()
                            + " cannot be read from its own removeIf: read what you need"
                            + " beforehand");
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
        locked = true;
        threshold = 0;
    }

    /**
     * Ends {@link #lock()}; call it in a {@code finally}. It throws if the foreign code took the
     * memory away.
     */
    protected final void unlock() {
        if (interrupted) {
            interrupted = false;
            unreadable = true;
            checkNotReturned();
        }
        locked = false;
    }

    /** Voids all cursors and iterators. */
    protected final void changed() {
        stamp += Cursors.STAMP_STEP;
    }

    /** Starts every removal: checks that it may write, notes the size and voids cursors. */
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
     * Returns the exception for a change made during a walk or from a callback, or throws if that
     * change took the off-heap memory away.
     */
    protected final ConcurrentModificationException changedMeanwhile() {
        if (evictedBecause() != null) {
            checkNotReturned();
        }
        return new ConcurrentModificationException(
                name()
                        + " was changed during a walk or from a callback; to remove as you go, use"
                        + " removeIf");
    }

    /** Throws the exception of {@link Container#validate()} unless an invariant holds. */
    protected final void require(boolean invariant, String otherwise) {
        if (!invariant) {
            throw Failures.corrupt(name(), otherwise);
        }
    }

    final void setReturned(boolean returned) {
        this.returned = returned;
        locked = returned;
        unreadable = returned;
        threshold = 0;
        formerPeak = 0;
        if (!returned && name != null) {
            rename(null);
        }
        changed();
    }

    /** Forgets the elements, and refuses every use until {@link #readmit}. */
    final void evict() {
        formerPeak = highWaterMark();
        size = 0;
        threshold = 0;
        interrupted = locked;
        returned = true;
        locked = true;
        unreadable = true;
        changed();
    }

    /** Undoes {@link #evict}, or throws if the operation that it cut short is still running. */
    final void readmit() {
        if (interrupted) {
            checkNotReturned();
        }
        returned = false;
        locked = false;
        unreadable = false;
    }

    final @Nullable String givenName() {
        return name;
    }

    /** Returns why the off-heap memory is gone, or null if it is not. */
    abstract @Nullable String evictedBecause();

    /** Passes a new name on to what must know it once this has been collected. */
    abstract void renamed(@Nullable String name);

    private void rename(@Nullable String name) {
        this.name = name;
        renamed(name);
    }

    private void checkNotReturned() {
        if (returned) {
            String reason = evictedBecause();
            throw new IllegalStateException(
                    reason == null
                            ? name()
                                    + " has gone back to its Scratch: copy what must outlive the"
                                    + " frame or scope"
                            : name()
                                    + " has lost its memory, because "
                                    + reason
                                    + ": release() it to start afresh");
        }
    }
}
