package dev.coffer.config;

import dev.coffer.memory.Account;
import dev.coffer.memory.Budget;
import dev.coffer.memory.MemoryOwner;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Charges a store's bytes to its budget, and steps subtrees down when that is short. */
final class Housekeeping implements MemoryOwner {
    /**
     * The charge runs ahead of the bytes by this, which covers a block of strings and spares the
     * budget's lock.
     */
    static final long SLACK = 20 << 10;

    private static final long LEAST_WINDOW = 256 << 10;
    private static final long LARGEST_WINDOW = 256 << 20;

    private final Forest forest;
    private final Budget budget;
    private final Account account;

    /** Those that are neither finished nor closed. */
    final Set<ConfigBuilder> builders = new LinkedHashSet<>();

    /** Whether all that can step down has, and nothing has changed since. */
    boolean allSteppedDown;

    private long charged;
    private @Nullable Node keptBuilt;
    private boolean inHandler;
    private boolean closed;

    Housekeeping(Forest forest, Budget budget) {
        this.forest = forest;
        this.budget = budget;
        this.account = new Account(budget, this);
        account.setName(ConfigStore.class.getSimpleName());
    }

    @Override
    public long capacityBytes() {
        return charged;
    }

    @Override
    public long usedBytes() {
        return Math.min(charged, forest.bytes());
    }

    Budget budget() {
        return budget;
    }

    /** Returns how much heap a packer may use for a while, to find what repeats. */
    long window() {
        return Math.min(Math.max(room() / 4, LEAST_WINDOW), LARGEST_WINDOW);
    }

    /** Returns the most that the store could hold, unless a handler finds more. */
    long room() {
        return Math.min(budget.availableBytes(), Long.MAX_VALUE - charged) + charged;
    }

    /** Starts every change. */
    void checkWritable() {
        if (closed) {
            throw new IllegalStateException(
                    "this ConfigStore has been closed: keep it open while its trees are in use");
        }
        if (inHandler) {
            throw new ConcurrentModificationException(
                    "a ConfigStore cannot be changed from a budget's handler that it has called:"
                            + " change it after the call returns");
        }
        allSteppedDown = false;
    }

    boolean isBusy() {
        return inHandler;
    }

    /**
     * Makes the charge cover so many more bytes, or throws. No node on the way to one in use
     * changes its state.
     */
    void admit(long bytes, Position inUse) {
        if (forest.bytes() + bytes > charged) {
            makeRoom(bytes, inUse);
        }
    }

    /**
     * Returns whether so many more bytes fit, after stepping down what that takes. Nothing steps
     * down for bytes that cannot fit, and the budget's handler is not asked.
     */
    boolean makesRoomFor(long bytes) {
        long missing = forest.bytes() + bytes - room();
        if (missing > 0 && forest.names.bytes() + PageCache.BYTES + bytes <= room()) {
            stepDown(missing, 0, forest.top);
        }
        return forest.bytes() + bytes <= room();
    }

    /** Ends every change: gives back what is charged and no longer needed. */
    void settle() {
        long needed = closed ? 0 : forest.bytes();
        if (charged > needed + 2 * SLACK || closed) {
            long kept = closed ? 0 : needed + SLACK;
            account.credit(charged - kept);
            charged = kept;
        } else if (needed > charged) {
            // Storing brings the pages in. The change is made, so this may take only what the
            // budget has.
            long more = Math.min(needed - charged, budget.availableBytes());
            if (more > 0) {
                account.charge(more);
                charged += more;
            }
        }
    }

    /**
     * Steps subtrees down until so many bytes are freed or nothing is left, and returns the bytes
     * freed. While that is cheap, it goes on to free so many spare bytes too.
     */
    long stepDown(long bytes, long spare, Position inUse) {
        Set<Node> pinned = Collections.newSetFromMap(new IdentityHashMap<>());
        inUse.path().forEach(step -> pinned.add(step.anchor()));
        builders.forEach(builder -> pinned.addAll(builder.open));
        long before = forest.bytes();
        long mostWeight = Math.max(before / 16, 4096);
        for (boolean more = true; more && before - forest.bytes() < bytes + spare; ) {
            long freed = before - forest.bytes();
            // At least an eighth each round, so that the walks cost no more than filling did.
            long wanted = Math.max(bytes + spare - Math.max(freed, 0), forest.bytes() / 8);
            more =
                    new StepDown(forest, pinned, mostWeight, false).run(wanted, keptBuilt)
                            || (freed < bytes
                                    && new StepDown(forest, pinned, mostWeight, true)
                                            .run(wanted, keptBuilt));
        }
        if (before - forest.bytes() < bytes) {
            Forest.forEachNode(
                    forest.top.anchor(),
                    node -> {
                        if (node instanceof Built built) {
                            forest.dropIndex(built);
                        }
                    });
        }
        return before - forest.bytes();
    }

    /** Runs work during which a whole subtree stays as it is. */
    void keepingBuilt(Position subtree, Runnable work) {
        keptBuilt = subtree.anchor();
        try {
            work.run();
        } finally {
            keptBuilt = null;
        }
    }

    void close() {
        closed = true;
        settle();
    }

    boolean isClosed() {
        return closed;
    }

    private void makeRoom(long bytes, Position inUse) {
        try {
            long missing = forest.bytes() + bytes + SLACK - charged - budget.availableBytes();
            if (missing > 0) {
                // A quarter more than is missing, or the next few bytes would start it all again.
                stepDown(missing, charged / 4, inUse);
            }
            charge(forest.bytes() + bytes - charged);
        } catch (RuntimeException failure) {
            // Be it the budget, its handler or the disk, the change will not happen.
            forest.noteStrayValues();
            forest.compactValues();
            settle();
            throw failure;
        }
    }

    private void charge(long needed) {
        if (needed > 0) {
            long more = Math.max(needed, Math.min(needed + SLACK, budget.availableBytes()));
            inHandler = true;
            try {
                account.charge(more);
            } finally {
                inHandler = false;
            }
            charged += more;
        }
    }
}
