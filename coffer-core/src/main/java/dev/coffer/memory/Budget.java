package dev.coffer.memory;

import dev.coffer.internal.Names;
import dev.coffer.internal.platform.Platform;
import dev.coffer.internal.storage.Debts;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A named owner of memory, in a tree of them. Give one to a container, and the container's storage
 * is charged to it and to every budget above it.
 *
 * <pre>{@code
 * Budget game = Budget.root("game");
 * Budget physics = game.child("physics", 64 << 20);
 * LongLongMap cells = new LongLongMap(physics);
 * }</pre>
 *
 * <p>A request that would pass a limit goes first to that budget's {@link ExhaustionHandler}, and
 * then throws {@link BudgetExceededException}. Refusals depend only on the calls made, never on the
 * JVM or its collector: a container dropped without {@code release()} stays charged until {@link
 * #reclaimDropped()}.
 *
 * <p>All figures cover a budget and everything under it. Budgets are thread-safe; one lock guards a
 * whole tree, and is taken only when storage changes hands.
 */
public final class Budget implements ArrayAllocator {
    /** The limit of a budget that has none. */
    public static final long UNLIMITED = Long.MAX_VALUE;

    static {
        Debts.openWith(Budget::chargeFor);
    }

    final Listeners listeners;
    final BudgetTree tree;
    final Ledger ledger;

    private final String name;
    private final @Nullable Budget parent;
    private final int depth;
    private final Map<String, Budget> childrenByName = new LinkedHashMap<>();
    private final Collection<Budget> children = childrenByName.values();

    /** Made on first use. Threads that race to make it make equal ones. */
    private @Nullable String path;

    private @Nullable ExhaustionHandler handler;
    private boolean detached;
    private long limit;
    private long bytes;
    private long peakBytes;
    private long allocationCount;
    private long freeCount;
    private long refusalCount;
    private long unreleasedCount;

    /** The part of {@link #bytes} that is known to belong to dropped containers and arrays. */
    private long droppedBytes;

    private Budget(String name, long limit, @Nullable Budget parent) {
        this.name = Names.checked(name);
        this.limit = checkBytes(limit);
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.tree = parent == null ? new BudgetTree() : parent.tree;
        this.ledger = new Ledger(this, tree.collected);
        this.listeners = new Listeners(parent == null ? null : parent.listeners);
    }

    /** Starts a tree whose root has no limit. */
    public static Budget root(String name) {
        return root(name, UNLIMITED);
    }

    /** Starts a tree whose root is limited to so many bytes. */
    public static Budget root(String name, long limit) {
        return new Budget(name, limit, null);
    }

    /** Adds a child that only the limits above it bind. */
    public Budget child(String name) {
        return child(name, UNLIMITED);
    }

    /**
     * Adds a child limited to so many bytes. Limits reserve nothing, so those of the children may
     * add up to more than this budget's.
     *
     * @throws IllegalArgumentException if a child has this name already
     */
    public Budget child(String name, long limit) {
        Budget child = new Budget(name, limit, this);
        synchronized (tree) {
            checkAttached();
            if (childrenByName.containsKey(name)) {
                throw new IllegalArgumentException(
                        "budget " + child.path() + " exists: keep it, or pick another name");
            }
            try {
                childrenByName.put(name, child);
            } catch (OutOfMemoryError heapIsFull) {
                childrenByName.remove(name);
                throw heapIsFull;
            }
        }
        return child;
    }

    /**
     * Takes this budget out of the tree for good, as when its level or connection ends. Its name is
     * free again, and later requests to it or its children throw.
     *
     * @throws IllegalStateException if it still holds bytes
     */
    public void detach() {
        synchronized (tree) {
            checkAttached();
            if (bytes != 0) {
                throw new IllegalStateException(
                        "budget "
                                + path()
                                + " still holds "
                                + bytes
                                + " bytes: release them first");
            }
            detached = true;
            if (parent != null) {
                parent.childrenByName.remove(name);
                bequeathReclaimed(parent, name + "/");
            }
        }
    }

    /** Returns the name that this budget has under its parent. */
    public String name() {
        return name;
    }

    /** Returns the names from the root down, such as {@code game/physics}. */
    public String path() {
        String known = path;
        if (known == null) {
            known = parent == null ? name : parent.path() + "/" + name;
            path = known;
        }
        return known;
    }

    /** Returns the budget above, or null for a root. */
    public @Nullable Budget parent() {
        return parent;
    }

    /** Returns a copy of the children, oldest first. */
    public List<Budget> children() {
        synchronized (tree) {
            return List.copyOf(children);
        }
    }

    /**
     * Appends this budget and all below it to a list, level by level. That makes no garbage if the
     * list has room.
     */
    public void listTreeInto(List<Budget> budgets) {
        synchronized (tree) {
            int next = budgets.size();
            for (budgets.add(this); next < budgets.size(); next++) {
                tree.append(budgets.get(next).children, budgets);
            }
        }
    }

    /** Returns the limit in bytes, or {@link #UNLIMITED}. */
    public long limit() {
        synchronized (tree) {
            return limit;
        }
    }

    /** Changes the limit. One below {@link #bytes()} frees nothing, but refuses every request. */
    public void setLimit(long limit) {
        synchronized (tree) {
            this.limit = checkBytes(limit);
        }
    }

    /**
     * Sets what to call before this budget's own limit, or a full allocator under it, refuses a
     * request. Null sets nothing.
     */
    public void onExhausted(@Nullable ExhaustionHandler handler) {
        synchronized (tree) {
            this.handler = handler;
        }
    }

    /** Tells a listener of every later growth and refusal, here and below. */
    public void addListener(BudgetListener listener) {
        listeners.add(Objects.requireNonNull(listener, "listener"));
    }

    /** Undoes one {@link #addListener} on this same budget, if there was any. */
    public void removeListener(BudgetListener listener) {
        listeners.remove(listener);
    }

    /**
     * Calls the handler of this budget, or else of the nearest one above that has any. An allocator
     * does this when it is full, though no limit is in the way. From within a handler it does
     * nothing.
     */
    public void askForRoom(long missingBytes) {
        Budget owner = this;
        ExhaustionHandler rescuer;
        synchronized (tree) {
            while (owner.handler == null && owner.parent != null) {
                owner = owner.parent;
            }
            rescuer = tree.isInHandler() ? null : owner.handler;
        }
        if (rescuer != null) {
            tree.runHandler(rescuer, owner, checkBytes(missingBytes));
        }
    }

    /** Counts a refusal that no limit made, as when something of a fixed size is full. */
    public void countRefusal() {
        synchronized (tree) {
            for (Budget level = this; level != null; level = level.parent) {
                level.refusalCount++;
            }
        }
    }

    /** Returns the bytes charged now. */
    public long bytes() {
        synchronized (tree) {
            return bytes;
        }
    }

    /** Returns the most bytes ever charged at once. A growth holds old and new storage together. */
    public long peakBytes() {
        synchronized (tree) {
            return peakBytes;
        }
    }

    /** Returns the largest request that this budget and all above it would grant now. */
    public long availableBytes() {
        synchronized (tree) {
            long available = UNLIMITED;
            for (Budget level = this; level != null; level = level.parent) {
                available = Math.min(available, level.limit - level.bytes);
            }
            return Math.max(available, 0);
        }
    }

    /** Returns how many requests were granted. A container asks once for all its new arrays. */
    public long allocationCount() {
        synchronized (tree) {
            return allocationCount;
        }
    }

    /** Returns how many times storage was given back. */
    public long freeCount() {
        synchronized (tree) {
            return freeCount;
        }
    }

    /** Returns how many requests were refused, by a limit or by a full container or allocator. */
    public long refusalCount() {
        synchronized (tree) {
            return refusalCount;
        }
    }

    /** Returns how many containers and loose arrays {@link #reclaimDropped()} has credited. */
    public long unreleasedCount() {
        synchronized (tree) {
            return unreleasedCount;
        }
    }

    /**
     * Charges for memory that lies elsewhere, such as a texture, until {@link #credit} is called.
     *
     * @throws BudgetExceededException if a limit is in the way
     */
    public void charge(long bytes) {
        request(null, checkBytes(bytes), this);
    }

    /** Gives back bytes that {@link #charge} took from this same budget. */
    public void credit(long bytes) {
        credit(null, bytes);
    }

    void credit(@Nullable Charge charge, long bytes) {
        synchronized (tree) {
            long outstanding = charge == null ? ledger.unownedBytes() : charge.bytes;
            if (checkBytes(bytes) > outstanding) {
                throw new IllegalArgumentException(
                        "cannot credit "
                                + bytes
                                + " bytes to budget "
                                + path()
                                + ": only "
                                + outstanding
                                + " from charge() are outstanding");
            }
            refund(charge, bytes);
        }
    }

    /** Returns a new array of exactly this length, and charges for it. */
    @Override
    public <A> A allocate(ArrayType<A> type, int length) {
        return allocateFor(this, type, length);
    }

    <A> A allocateFor(ArrayAllocator requester, ArrayType<A> type, int length) {
        long cost = type.bytesFor(length);
        request(null, cost, requester);
        boolean assigned = false;
        try {
            A array = type.create(length);
            synchronized (tree) {
                tree.writeOffCollected();
                ledger.assign(array, cost);
            }
            assigned = true;
            return array;
        } finally {
            if (!assigned) {
                refund(null, cost);
            }
        }
    }

    /**
     * Credits an array from {@link #allocate}.
     *
     * @throws IllegalArgumentException if it was freed before, or came from elsewhere
     */
    @Override
    public <A> void free(ArrayType<A> type, A array) {
        synchronized (tree) {
            Charge charge = ledger.forget(Objects.requireNonNull(array, "array"));
            if (charge == null) {
                throw new IllegalArgumentException(
                        "this "
                                + type
                                + " was freed before, or is not from budget "
                                + path()
                                + ": free each array once, where it came from");
            }
            try {
                refund(charge, charge.bytes);
            } finally {
                Platform.keepReachable(array);
            }
        }
    }

    @Override
    public Budget budget() {
        return this;
    }

    /**
     * Credits the containers and arrays, here and below, that the collector took before they were
     * released, and counts them as unreleased. What it finds depends on the collector, so a program
     * that must replay exactly calls it only at a boundary such as the end of a match.
     *
     * @return the bytes credited
     */
    public long reclaimDropped() {
        synchronized (tree) {
            long before = bytes;
            ledger.open().stream().filter(Platform::isCleared).forEach(this::writeOff);
            long count = ledger.dropped.list().stream().mapToLong(Unreleased::count).sum();
            long credit = ledger.reclaim();
            for (Budget level = this; level != null; level = level.parent) {
                level.bytes -= credit;
                level.droppedBytes -= credit;
                level.unreleasedCount += count;
            }
            children.forEach(Budget::reclaimDropped);
            return before - bytes;
        }
    }

    /** Returns a text table of this tree, and of the high-water mark of its fixed containers. */
    public String report() {
        return BudgetReport.of(Survey.of(this, false));
    }

    /**
     * Returns this budget and all below it, each before its children, with who holds their bytes.
     * It changes nothing, and costs the number of containers and off-heap blocks.
     *
     * <p>Any thread may call it, and the budgets' own figures are those of one instant. Containers
     * and allocators are read with no lock, so the figures of one that another thread is changing
     * may be stale, at odds with each other, or missing.
     */
    public List<BudgetState> survey() {
        return Survey.of(this, true);
    }

    @Override
    public String toString() {
        return "budget " + path();
    }

    void addPool(ArrayPool pool) {
        synchronized (tree) {
            ledger.addPool(pool);
        }
    }

    Charge chargeFor(Container<?> container) {
        synchronized (tree) {
            tree.writeOffCollected();
            return ledger.chargeFor(container);
        }
    }

    Charge chargeFor(MemoryOwner owner, Account account) {
        synchronized (tree) {
            tree.writeOffCollected();
            return ledger.chargeFor(owner, account);
        }
    }

    /** The caller holds the lock. */
    void writeOff(Charge charge) {
        long dropped = ledger.writeOff(charge);
        for (Budget level = this; level != null; level = level.parent) {
            level.droppedBytes += dropped;
        }
    }

    /** Returns the dropped bytes that the collector has reported so far, with no search. */
    long droppedBytes() {
        synchronized (tree) {
            tree.writeOffCollected();
            return droppedBytes;
        }
    }

    /** Charges the bytes or throws, and tells the listeners which. */
    void request(@Nullable Charge charge, long cost, ArrayAllocator requester) {
        BudgetExceededException refusal = grantOrRefuse(charge, cost, requester);
        String owner =
                charge != null
                        ? charge.ownerName()
                        : requester instanceof ArrayPool ? "ArrayPool" : "";
        if (refusal != null) {
            listeners.refused(this, owner, refusal);
            throw refusal;
        }
        boolean told = false;
        try {
            listeners.grew(this, owner, cost);
            told = true;
        } finally {
            if (!told) {
                refund(charge, cost);
            }
        }
    }

    /**
     * Where a limit is in the way it trims the requester and asks the handler, and trims again,
     * since what the handler releases may only have gone idle there.
     */
    private @Nullable BudgetExceededException grantOrRefuse(
            @Nullable Charge charge, long cost, ArrayAllocator requester) {
        // Each level's bytes when its handler last ran. They must fall, so the loop ends.
        long[] bytesWhenAsked = null;
        while (true) {
            Budget exhausted;
            ExhaustionHandler rescuer;
            long missing;
            if (availableBytes() < cost) {
                requester.trim();
            }
            synchronized (tree) {
                exhausted = grantOrFindExhausted(charge, cost);
                if (exhausted == null) {
                    return null;
                }
                if (bytesWhenAsked == null) {
                    bytesWhenAsked = new long[depth + 1];
                    Arrays.fill(bytesWhenAsked, UNLIMITED);
                }
                rescuer = exhausted.handler;
                if (rescuer == null
                        || exhausted.bytes >= bytesWhenAsked[exhausted.depth]
                        || tree.isInHandler()) {
                    return refusal(exhausted, cost);
                }
                bytesWhenAsked[exhausted.depth] = exhausted.bytes;
                missing = cost - Math.max(exhausted.limit - exhausted.bytes, cost - UNLIMITED);
            }
            tree.runHandler(rescuer, exhausted, missing);
        }
    }

    void refund(@Nullable Charge charge, long amount) {
        synchronized (tree) {
            // A finalizer can release a container whose debt has been written off already.
            if (charge != null && charge.wasCollected()) {
                return;
            }
            post(charge, -amount);
            for (Budget level = this; level != null; level = level.parent) {
                level.freeCount++;
            }
        }
    }

    /** A budget above goes on counting what was reclaimed here, so it keeps the names too. */
    private void bequeathReclaimed(Budget heir, String prefix) {
        ledger.reclaimed.list().forEach(entry -> heir.ledger.reclaimed.add(entry.under(prefix)));
        children.forEach(child -> child.bequeathReclaimed(heir, prefix + child.name + "/"));
    }

    private @Nullable Budget grantOrFindExhausted(@Nullable Charge charge, long cost) {
        checkAttached();
        for (Budget level = this; level != null; level = level.parent) {
            if (cost > level.limit - level.bytes) {
                return level;
            }
        }
        post(charge, cost);
        for (Budget level = this; level != null; level = level.parent) {
            level.allocationCount++;
        }
        return null;
    }

    void post(@Nullable Charge charge, long change) {
        ledger.adjust(charge, change);
        for (Budget level = this; level != null; level = level.parent) {
            level.bytes += change;
            level.peakBytes = Math.max(level.peakBytes, level.bytes);
        }
    }

    private BudgetExceededException refusal(Budget exhausted, long cost) {
        countRefusal();
        return new BudgetExceededException(exhausted, this, cost);
    }

    private void checkAttached() {
        for (Budget level = this; level != null; level = level.parent) {
            if (level.detached) {
                throw new IllegalStateException(
                        "budget " + level.path() + " was detached: make a new one");
            }
        }
    }

    static long checkBytes(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException(
                    "bytes must not be negative, but got "
                            + bytes
                            + "; past 2 GiB, compute in long, as in 3L << 30");
        }
        return bytes;
    }
}
