package dev.coffer.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Who owes one budget its own bytes, not counting its children's. Guarded by the budget's lock. */
@SuppressWarnings("ReferenceEquality")
final class Ledger {
    /** What {@link Budget#reclaimDropped()} has credited. */
    final UnreleasedTally reclaimed = new UnreleasedTally();

    private final Charge head = new Charge(this);

    /** Arrays compare by identity, so this recognises a double free and a stranger. */
    private final Map<Object, Charge> looseArrays = new WeakHashMap<>();

    /** A pool owes nothing itself, so no charge would lead to it. */
    private final Map<ArrayPool, Boolean> pools = new WeakHashMap<>();

    /** The bytes charged by hand, which no object owns. */
    private long unownedBytes;

    void adjust(@Nullable Charge charge, long change) {
        if (charge == null) {
            unownedBytes += change;
        } else {
            charge.adjust(change, head);
        }
    }

    long unownedBytes() {
        return unownedBytes;
    }

    /** Moves bytes that were charged by hand onto an array. */
    void assign(Object array, long bytes) {
        Charge charge = new Charge(array);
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

    /** Returns the charges that owe bytes, in the order they began to. */
    List<Charge> open() {
        List<Charge> open = new ArrayList<>();
        for (Charge charge = head.next; charge != head; charge = charge.next) {
            open.add(charge);
        }
        return open;
    }

    /** Returns the charges whose memory the collector took with their owners. */
    List<Charge> dropped() {
        List<Charge> dropped = new ArrayList<>();
        for (Charge charge = head.next; charge != head; charge = charge.next) {
            if (charge.diesWithOwner && charge.refersTo(null)) {
                dropped.add(charge);
            }
        }
        return dropped;
    }
}
