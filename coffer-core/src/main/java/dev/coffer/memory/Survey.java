package dev.coffer.memory;

import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.storage.Containers;
import dev.coffer.memory.Holder.Kind;
import dev.coffer.memory.Holder.Occupancy;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds who holds one budget's own bytes. It starts under the budget's lock, where it only copies
 * the ledger, and finishes outside it, where it asks the owners.
 */
final class Survey {
    private static final int ATTEMPTS = 3;

    private final BudgetState figures;
    private final List<Debt> debts = new ArrayList<>();
    private final List<ArrayPool> pools;
    private final List<Holder> holders = new ArrayList<>();
    private final UnreleasedTally dropped = new UnreleasedTally();

    // The bytes that no container's or account's charge covers, until a holder claims them.
    private long looseBytes;
    private long unownedBytes;

    private record Debt(Charge charge, Object owner, long bytes) {}

    private Survey(Budget budget, int depth) {
        Ledger ledger = budget.ledger;
        figures =
                new BudgetState(
                        budget.path(),
                        depth,
                        budget.bytes(),
                        budget.peakBytes(),
                        budget.limit() == Budget.UNLIMITED ? null : budget.limit(),
                        budget.allocationCount(),
                        budget.freeCount(),
                        budget.refusalCount(),
                        budget.unreleasedCount(),
                        List.of(),
                        ledger.reclaimed.list());
        pools = ledger.pools();
        unownedBytes = ledger.unownedBytes();
        ledger.dropped.list().forEach(dropped::add);
        ledger.unclosed.list().forEach(dropped::add);
        for (Charge charge : ledger.open()) {
            Object owner = charge.get();
            if (owner == null) {
                dropped.add(Unreleased.of(charge, charge.bytes));
            } else if (charge.diesWithOwner && !(owner instanceof Container)) {
                looseBytes += charge.bytes;
            } else {
                debts.add(new Debt(charge, owner, charge.bytes));
            }
        }
    }

    /** Returns a budget and all below it, each before its children. */
    static List<BudgetState> of(Budget top, boolean withBlockMaps) {
        List<Survey> surveys = new ArrayList<>();
        synchronized (top.tree) {
            start(top, 0, surveys);
        }
        // Owners are asked with the lock free: a pool takes its own lock first, and then this one.
        return surveys.stream()
                .map(survey -> survey.finish(withBlockMaps))
                .collect(Backports.toList());
    }

    private static void start(Budget budget, int depth, List<Survey> surveys) {
        surveys.add(new Survey(budget, depth));
        budget.children().forEach(child -> start(child, depth + 1, surveys));
    }

    private BudgetState finish(boolean withBlockMaps) {
        for (Debt debt : debts) {
            if (debt.charge.diesWithOwner) {
                addContainer((Container<?>) debt.owner, debt.bytes);
            } else {
                addAccount((MemoryOwner) debt.owner, debt, withBlockMaps);
            }
        }
        long idleBytes = claim(pools.stream().mapToLong(ArrayPool::idleBytes).sum());
        addRest(Kind.IDLE_ARRAYS, "(idle in pools)", idleBytes, 0);
        addRest(Kind.LOOSE_ARRAYS, "(loose arrays)", looseBytes, looseBytes);
        addRest(Kind.CHARGED_BY_HAND, "(charged by hand)", unownedBytes, unownedBytes);

        List<Unreleased> unreleased = new ArrayList<>(dropped.list());
        unreleased.addAll(figures.unreleased());
        return figures.with(figures.depth(), holders, unreleased);
    }

    private void addContainer(Container<?> container, long owed) {
        boolean onHeap = container.allocator() instanceof ArrayAllocator;
        long storage = ask(container::storageBytes, owed);
        long beside = ask(() -> Containers.bytesBeside(container), 0L);
        // Only on a budget itself does a container's charge cover its arrays.
        long borrowed = container.allocator() instanceof Budget ? 0 : Math.max(storage - owed, 0);
        Occupancy occupancy = Containers.occupancyOf(container);
        double share = Math.min((double) occupancy.size() / Math.max(occupancy.capacity(), 1), 1);
        holders.add(
                new Holder(
                        onHeap ? Kind.CONTAINER : Kind.OFF_HEAP_CONTAINER,
                        container.name(),
                        container.getClass().getSimpleName(),
                        onHeap ? owed + claim(borrowed + beside) : owed,
                        storage + beside,
                        Math.round(storage * share)
                                + ask(() -> Containers.usedBytesBeside(container), 0L),
                        occupancy,
                        null));
    }

    private void addAccount(MemoryOwner owner, Debt debt, boolean withBlockMap) {
        holders.add(
                new Holder(
                        Kind.ACCOUNT,
                        debt.charge.ownerName(),
                        debt.charge.type,
                        debt.bytes,
                        ask(owner::capacityBytes, debt.bytes),
                        ask(owner::usedBytes, debt.bytes),
                        null,
                        withBlockMap
                                ? Survey.<@Nullable BlockMap>ask(owner::blockMap, null)
                                : null));
        for (Container<?> container : ask(owner::containers, List.<Container<?>>of())) {
            addContainer(container, 0);
        }
    }

    private void addRest(Kind kind, String name, long bytes, long usedBytes) {
        if (bytes > 0) {
            holders.add(new Holder(kind, name, "", bytes, bytes, usedBytes, null, null));
        }
    }

    /**
     * Takes up to so many bytes from those with no holder, so that the total stays the budget's. A
     * user's own allocator may have charged for its arrays by hand.
     */
    private long claim(long bytes) {
        long loose = Math.min(bytes, looseBytes);
        long unowned = Math.min(bytes - loose, unownedBytes);
        looseBytes -= loose;
        unownedBytes -= unowned;
        return loose + unowned;
    }

    /**
     * An owner takes no lock, since that would slow its every operation. So while another thread is
     * changing it, a reader can meet an index past its array, or a block that has just been freed.
     */
    private static <T extends @Nullable Object> T ask(Supplier<T> question, T otherwise) {
        for (int attempt = 1; ; attempt++) {
            try {
                return question.get();
            } catch (RuntimeException changing) {
                if (attempt == ATTEMPTS) {
                    return otherwise;
                }
            }
        }
    }
}
