package dev.coffer.memory;

import java.util.ArrayList;
import java.util.Arrays;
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

    private final String name;
    private final @Nullable Budget parent;
    private final int depth;
    private final Tree tree;
    private final Map<String, Budget> children = new LinkedHashMap<>();
    private final Ledger ledger = new Ledger();

    private @Nullable ExhaustionHandler handler;
    private boolean detached;
    private long limit;
    private long bytes;
    private long peakBytes;
    private long allocationCount;
    private long freeCount;
    private long refusalCount;
    private long unreleasedCount;

    /** The lock that a tree's budgets share. */
    private static final class Tree {
        final List<Thread> threadsInHandlers = new ArrayList<>();
    }

    private Budget(String name, long limit, @Nullable Budget parent) {
        this.name = Names.checked(name);
        this.limit = checkBytes(limit);
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.tree = parent == null ? new Tree() : parent.tree;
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
            if (children.putIfAbsent(name, child) != null) {
                throw new IllegalArgumentException(
                        "budget " + child.path() + " exists: keep it, or pick another name");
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
                parent.children.remove(name);
            }
        }
    }

    /** Returns the name that this budget has under its parent. */
    public String name() {
        return name;
    }

    /** Returns the names from the root down, such as {@code game/physics}. */
    public String path() {
        return parent == null ? name : parent.path() + "/" + name;
    }

    /** Returns the budget above, or null for a root. */
    public @Nullable Budget parent() {
        return parent;
    }

    /** Returns a copy of the children, oldest first. */
    public List<Budget> children() {
        synchronized (tree) {
            return List.copyOf(children.values());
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
            rescuer =
                    tree.threadsInHandlers.contains(Thread.currentThread()) ? null : owner.handler;
        }
        if (rescuer != null) {
            runHandler(rescuer, owner, checkBytes(missingBytes));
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

    /** Returns how many requests were refused. */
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
        synchronized (tree) {
            if (checkBytes(bytes) > ledger.unownedBytes()) {
                throw new IllegalArgumentException(
                        "cannot credit "
                                + bytes
                                + " bytes to budget "
                                + path()
                                + ": only "
                                + ledger.unownedBytes()
                                + " from charge() are outstanding");
            }
            refund(null, bytes);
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
                        "this " + type + " was freed before, or is not from budget " + path());
            }
            refund(charge, charge.bytes);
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
            for (Charge charge : ledger.dropped()) {
                post(charge, -charge.bytes);
                for (Budget level = this; level != null; level = level.parent) {
                    level.unreleasedCount++;
                }
            }
            children.values().forEach(Budget::reclaimDropped);
            return before - bytes;
        }
    }

    /** Returns a text table of this tree, and of the high-water mark of its fixed containers. */
    public String report() {
        synchronized (tree) {
            return BudgetReport.of(this);
        }
    }

    @Override
    public String toString() {
        return "budget " + path();
    }

    List<Container<?>> fixedContainers() {
        synchronized (tree) {
            return ledger.fixedContainers();
        }
    }

    long droppedBytes() {
        synchronized (tree) {
            return ledger.dropped().stream().mapToLong(charge -> charge.bytes).sum()
                    + children.values().stream().mapToLong(Budget::droppedBytes).sum();
        }
    }

    /**
     * Charges the bytes. Where a limit is in the way it trims the requester and asks the handler,
     * and trims again, since what the handler releases may only have gone idle there.
     */
    void request(@Nullable Charge charge, long cost, ArrayAllocator requester) {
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
                    return;
                }
                if (bytesWhenAsked == null) {
                    bytesWhenAsked = new long[depth + 1];
                    Arrays.fill(bytesWhenAsked, UNLIMITED);
                }
                rescuer = exhausted.handler;
                if (rescuer == null
                        || exhausted.bytes >= bytesWhenAsked[exhausted.depth]
                        || tree.threadsInHandlers.contains(Thread.currentThread())) {
                    throw refusal(exhausted, cost);
                }
                bytesWhenAsked[exhausted.depth] = exhausted.bytes;
                missing = cost - Math.max(exhausted.limit - exhausted.bytes, cost - UNLIMITED);
            }
            runHandler(rescuer, exhausted, missing);
        }
    }

    void refund(@Nullable Charge charge, long amount) {
        synchronized (tree) {
            post(charge, -amount);
            for (Budget level = this; level != null; level = level.parent) {
                level.freeCount++;
            }
        }
    }

    /** Exchanges what two containers owe. The total stays, so no limit can object. */
    void exchange(Charge one, Charge other) {
        synchronized (tree) {
            long difference = other.bytes - one.bytes;
            ledger.adjust(one, difference);
            ledger.adjust(other, -difference);
        }
    }

    private void runHandler(ExhaustionHandler rescuer, Budget exhausted, long missing) {
        synchronized (tree) {
            tree.threadsInHandlers.add(Thread.currentThread());
        }
        try {
            rescuer.onExhausted(exhausted, missing);
        } finally {
            synchronized (tree) {
                tree.threadsInHandlers.remove(Thread.currentThread());
            }
        }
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

    private void post(@Nullable Charge charge, long change) {
        ledger.adjust(charge, change);
        for (Budget level = this; level != null; level = level.parent) {
            level.bytes += change;
            level.peakBytes = Math.max(level.peakBytes, level.bytes);
        }
    }

    private BudgetExceededException refusal(Budget exhausted, long cost) {
        for (Budget level = this; level != null; level = level.parent) {
            level.refusalCount++;
        }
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

    private static long checkBytes(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException(
                    "bytes must not be negative, but got "
                            + bytes
                            + "; past 2 GiB, compute in long, as in 3L << 30");
        }
        return bytes;
    }
}
