package dev.coffer.internal.storage;

import dev.coffer.internal.marks.Tripwire;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A container's storage policy: where its arrays come from, in whose name they are charged, and how
 * far they may grow. No hot path reads it.
 *
 * <p>Growable containers on plain arrays all share {@link #PLAIN}, so each method takes the
 * container that it works for. One that is named, fixed or given an allocator gets its own, which
 * like its {@link Debt} is a record of the accounting and is not charged.
 */
class Storage {
    private static final Tripwire TRIPWIRE =
            new Tripwire(
                    "a Coffer container cannot be copied field by field. With Gson, register"
                            + " CofferTypeAdapterFactory. With libGDX, use CofferJson. Both are in"
                            + " coffer-json. With any other serializer, send the bytes of"
                            + " Saves.toBytes");

    /** Never written. */
    static final Storage PLAIN = new Storage();

    /** First, so that a serializer meets it before it meets the budget. */
    final Object tripwire = TRIPWIRE;

    MemorySource allocator = ArrayAllocator.plain();

    /** Present exactly when the allocator has a budget, and is on the heap. */
    @Nullable Debt debt;

    @Nullable String name;

    /** Null for a growable container. */
    @Nullable Overflow overflow;

    Saving.@Nullable CodecPair codecs;

    /**
     * The first of the histories that track the container. Unless it is transient, Gson fails on
     * its class before it reaches the tripwire.
     */
    transient @Nullable Watch watch;

    int fixedCapacity;
    int spillCount;

    @SuppressWarnings("ReferenceEquality")
    final boolean isShared() {
        return this == PLAIN;
    }

    /**
     * {@link #PLAIN} equals nothing. libGDX skips a field that equals a new object's, and so would
     * never meet the tripwire.
     */
    @Override
    public final boolean equals(@Nullable Object other) {
        return this == other && !isShared();
    }

    @Override
    public final int hashCode() {
        return System.identityHashCode(this);
    }

    final void rename(@Nullable String newName) {
        name = newName;
        if (debt != null) {
            debt.rename(newName);
        }
    }

    /** Forgets the name and the codecs, and returns whether there was a name. */
    final boolean forgetBorrower() {
        boolean wasNamed = name != null;
        if (wasNamed || codecs != null) {
            rename(null);
            codecs = null;
        }
        return wasNamed;
    }

    final void fix(AbstractContainer<?> owner, int capacity, Overflow rule) {
        owner.layout().checkCapacity(capacity);
        overflow = Objects.requireNonNull(rule, "overflow");
        fixedCapacity = capacity;
        setCapacity(owner, capacity);
    }

    final void change(AbstractContainer<?> owner, MemorySource newAllocator) {
        owner.checkWritable();
        if (owner.reserved > 0) {
            throw new IllegalStateException(
                    owner.name() + " holds storage from " + allocator + ": release() it first");
        }
        use(owner, newAllocator);
        owner.identityChanged();
    }

    final int refusesAbove() {
        return overflow == Overflow.REFUSE ? fixedCapacity : Integer.MAX_VALUE;
    }

    final void setCapacity(AbstractContainer<?> owner, int capacity) {
        owner.layout().checkCapacity(capacity);
        owner.checkWritable();
        int target = Math.max(capacity, fixedCapacity);
        if (target < owner.leastCapacity() || capacity < owner.size) {
            throw new IllegalArgumentException(
                    owner.name()
                            + " needs a capacity of "
                            + owner.leastCapacity()
                            + " for its "
                            + owner.size
                            + " elements, not "
                            + capacity
                            + ": remove some first, or ask for leastCapacity()");
        }
        admit(owner, capacity);
        owner.beforeRewrite();
        if (target != owner.reserved) {
            reallocate(owner, target);
        }
        owner.arrange(target);
        owner.changed();
    }

    final void grow(AbstractContainer<?> owner, long needed) {
        owner.checkWritable();
        admit(owner, needed);
        owner.beforeRewrite();
        // A fixed container that was released arranges itself as it did when it was new.
        int target =
                Math.max(
                        growthTarget(owner, (int) needed), owner.reserved == 0 ? fixedCapacity : 0);
        reserve(owner, target);
        owner.arrange(target);
        owner.changed();
    }

    final void reserve(AbstractContainer<?> owner, int capacity) {
        if (capacity > owner.reserved) {
            admit(owner, capacity);
            reallocate(owner, Math.max(capacity, fixedCapacity));
        }
    }

    final void reserveToMirror(AbstractContainer<?> owner, int needed, int sourceSize) {
        if (needed > refusesAbove() && sourceSize <= refusesAbove()) {
            throw full(
                    owner,
                    " is fixed at "
                            + fixedCapacity
                            + " and cannot mirror a container that has been larger:"
                            + " clear it and add the entries instead");
        }
        if (needed > owner.reserved) {
            reserve(owner, growthTarget(owner, needed));
        }
    }

    final void reallocate(AbstractContainer<?> owner, int capacity) {
        owner.beforeRewrite();
        owner.prepareFor(capacity);
        resizeLocked(owner, 0, owner.reserved, capacity);
        if (overflow != null && capacity > Math.max(owner.reserved, fixedCapacity)) {
            spillCount++;
        }
        owner.reserved = capacity;
        endResize();
    }

    /** An allocator and a budget's handler are foreign code, hence the lock. */
    final void resizeLocked(AbstractContainer<?> owner, int firstPart, int previous, int capacity) {
        owner.beforeRewrite();
        owner.lock();
        try {
            resize(owner, firstPart, previous, capacity);
        } finally {
            owner.unlock();
        }
    }

    private void checkCanSwap(Storage that) {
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
    }

    @SuppressWarnings("unchecked") // A container's type argument is its own class.
    final <C extends AbstractContainer<C>> void swap(
            AbstractContainer<C> owner, AbstractContainer<C> other) {
        owner.checkWritable();
        other.checkWritable();
        checkCanSwap(other.storage);
        owner.beforeRewrite();
        other.beforeRewrite();
        owner.swapState((C) other);
        owner.beforeRemoval();
        other.beforeRemoval();
        for (int part = 0; part < owner.layout().partCount(); part++) {
            Object mine = owner.array(part);
            owner.setArray(part, other.array(part));
            other.setArray(part, mine);
        }
        owner.setThreshold(0);
        other.setThreshold(0);
        int size = owner.size;
        owner.size = other.size;
        other.size = size;
        int reserved = owner.reserved;
        owner.reserved = other.reserved;
        other.reserved = reserved;
        exchangeWith(other.storage);
    }

    final ContainerFullException full(AbstractContainer<?> owner, String predicate) {
        Budget budget = allocator.budget();
        if (budget != null) {
            budget.countRefusal();
        }
        return new ContainerFullException(owner.name() + predicate);
    }

    final IllegalStateException withdrawn(AbstractContainer<?> owner) {
        String reason = evictedBecause();
        return new IllegalStateException(
                reason == null
                        ? owner.name()
                                + " has gone back to its Scratch: copy what must outlive the frame"
                                + " or scope"
                        : owner.name()
                                + " has lost its memory, because "
                                + reason
                                + ": release() it to start afresh");
    }

    // The rest is for arrays on the heap. ExternalStorage overrides it.

    /** Takes all later storage from an allocator. None is held. */
    void use(AbstractContainer<?> owner, MemorySource source) {
        Budget budget = source.budget();
        if (!Objects.equals(budget, allocator.budget())) {
            debt = budget == null ? null : Debts.open(budget, owner);
        }
        allocator = source;
        if (name != null) {
            rename(name);
        }
    }

    /** Returns an allocator of the same kind for a load's copy, and lists any need to close it. */
    MemorySource openScratch(List<Runnable> cleanUps) {
        return ArrayAllocator.plain();
    }

    long bytesOf(AbstractContainer<?> owner) {
        return owner.layout().bytesHeldBy(owner);
    }

    /** Moves the parts from one on into storage for a capacity, or throws and changes nothing. */
    void resize(AbstractContainer<?> owner, int firstPart, int previous, int capacity) {
        Reallocation.run(owner, (ArrayAllocator) allocator, debt, firstPart, previous, capacity);
    }

    /** Runs once the container is whole again. */
    void endResize() {}

    /** Follows the arrays, which have just been swapped with those of a like container. */
    void exchangeWith(Storage that) {
        if (debt != null && that.debt != null) {
            debt.exchange(that.debt);
        }
    }

    /** Returns whether the elements can be written past the container, as through an address. */
    boolean isExposed() {
        return false;
    }

    /** Returns why the off-heap memory is gone, or null if it is not. */
    @Nullable String evictedBecause() {
        return null;
    }

    /** Forgets that the memory went, and returns whether it had. */
    boolean endEviction() {
        return false;
    }

    /** Stops at the storage in hand or the fixed capacity, whenever that is enough. */
    private int growthTarget(AbstractContainer<?> owner, int needed) {
        int ceiling =
                needed <= fixedCapacity
                        ? fixedCapacity
                        : needed <= owner.reserved ? owner.reserved : owner.layout().maxCapacity();
        return (int) Math.min(owner.preferredCapacity(needed), ceiling);
    }

    final void admit(AbstractContainer<?> owner, long needed) {
        if (overflow == Overflow.REFUSE && needed > fixedCapacity) {
            throw full(
                    owner,
                    " is full: it is fixed at "
                            + fixedCapacity
                            + " elements and needs room for "
                            + needed
                            + ". Fix it at more, or pass Overflow.SPILL");
        }
        if (needed > owner.layout().maxCapacity()) {
            throw full(
                    owner,
                    " cannot hold "
                            + needed
                            + " elements; its limit is "
                            + owner.layout().maxCapacity()
                            + ". Spread them over several containers");
        }
    }
}
