package dev.coffer.memory;

import dev.coffer.internal.platform.Platform;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Who owes one budget its own bytes, not counting its children's. Guarded by the budget's lock.
 *
 * <p>The charge of an owner that was collected is <em>written off</em>: its bytes stay charged to
 * the budget, but move into a tally by name, so that the ledger does not grow with every leak.
 */
@SuppressWarnings("ReferenceEquality")
final class Ledger {
    /** What was written off, and waits for {@link Budget#reclaimDropped()}. */
    final UnreleasedTally dropped = new UnreleasedTally();

    /** What was written off for accounts, and stays charged. */
    final UnreleasedTally unclosed = new UnreleasedTally();

    /** What {@link Budget#reclaimDropped()} has credited. */
    final UnreleasedTally reclaimed = new UnreleasedTally();

    private final Budget budget;
    private final ReferenceQueue<Object> collected;
    private final Charge head;

    /** For each class of container, the total of the batch that the next one joins. */
    private final Map<String, Charge> newestBatches = new HashMap<>();

    /** Arrays compare by identity, so this recognises a double free and a stranger. */
    private final Map<Object, Charge> looseArrays = new WeakHashMap<>();

    /** A pool owes nothing itself, so no charge would lead to it. */
    private final Map<ArrayPool, Boolean> pools = new WeakHashMap<>();

    /** The bytes charged by hand, which no object owns. */
    private long unownedBytes;

    private long openings;

    Ledger(Budget budget, ReferenceQueue<Object> collected) {
        this.budget = budget;
        this.collected = collected;
        this.head = Charge.headFor(budget);
    }

    Charge chargeFor(Container<?> container) {
        String type = container.getClass().getSimpleName();
        Charge newest = newestBatches.get(type);
        Batch batch = newest == null ? null : (Batch) newest.get();
        if (batch == null || batch.members == Batch.MOST_MEMBERS) {
            batch = new Batch(budget, type, collected);
            newestBatches.put(type, batch.total);
        }
        Charge charge = new Charge(budget, container, type, true, collected);
        charge.batch = batch;
        batch.members++;
        return charge;
    }

    Charge chargeFor(MemoryOwner owner, Account account) {
        Charge charge =
                new Charge(budget, owner, owner.getClass().getSimpleName(), false, collected);
        charge.account = new WeakReference<>(account);
        return charge;
    }

    /** A name would be lost with a batch, so a charge that gets one leaves its batch for good. */
    void rename(Charge charge, @Nullable String name) {
        charge.name = name;
        if (name != null && charge.batch != null) {
            long bytes = charge.bytes;
            long opened = charge.opened;
            adjust(charge, -bytes);
            charge.batch = null;
            adjust(charge, bytes);
            charge.opened = opened;
        }
    }

    void adjust(@Nullable Charge charge, long change) {
        if (charge == null) {
            unownedBytes += change;
            return;
        }
        int wasOpen = Long.signum(charge.bytes);
        if (wasOpen == 0) {
            charge.opened = openings++;
        }
        Batch batch = charge.batch;
        charge.adjust(change, batch == null ? head : batch.head);
        if (batch != null) {
            batch.total.adjust(change, head);
            batch.total.owners += Long.signum(charge.bytes) - wasOpen;
        }
    }

    /** Writes off a charge whose owner was collected, and returns the bytes that became dropped. */
    long writeOff(Charge charge) {
        long bytes = charge.bytes;
        if (bytes == 0 || (charge.account != null && !Platform.isCleared(charge.account))) {
            return 0;
        }
        (charge.diesWithOwner ? dropped : unclosed).add(Unreleased.of(charge, bytes));
        adjust(charge, -bytes);
        return charge.diesWithOwner ? bytes : 0;
    }

    /** Moves all that was dropped to what is reclaimed, and returns its bytes. */
    long reclaim() {
        long bytes = 0;
        for (Unreleased leak : dropped.list()) {
            reclaimed.add(leak.reclaimed());
            bytes += leak.bytes();
        }
        dropped.clear();
        return bytes;
    }

    long unownedBytes() {
        return unownedBytes;
    }

    /** Moves bytes that were charged by hand onto an array. */
    void assign(Object array, long bytes) {
        Charge charge =
                new Charge(budget, array, array.getClass().getSimpleName(), true, collected);
        looseArrays.put(array, charge);
        adjust(null, -bytes);
        adjust(charge, bytes);
    }

    @Nullable Charge forget(Object array) {
        return looseArrays.remove(array);
    }

    void addPool(ArrayPool pool) {
        pools.put(pool, true);
    }

    List<ArrayPool> pools() {
        return new ArrayList<>(pools.keySet());
    }

    /**
     * Returns the charges that owe bytes, in the order they began to. A batch that was collected
     * stands for its members.
     */
    List<Charge> open() {
        List<Charge> open = new ArrayList<>();
        addRing(head, open);
        open.sort(Comparator.comparingLong(charge -> charge.opened));
        return open;
    }

    private static void addRing(Charge head, List<Charge> open) {
        for (Charge charge = head.next; charge != head; charge = charge.next) {
            if (charge.get() instanceof Batch batch) {
                addRing(batch.head, open);
            } else {
                open.add(charge);
            }
        }
    }
}
