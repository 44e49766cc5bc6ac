package dev.coffer.memory;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Who owes one budget its own bytes, not counting its children's. Guarded by the budget's lock. */
@SuppressWarnings("ReferenceEquality")
final class Ledger {
    private final Charge head = new Charge(this);

    /** Arrays compare by identity, so this recognises a double free and a stranger. */
    private final Map<Object, Charge> looseArrays = new WeakHashMap<>();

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

    /** Returns the charges whose owners were collected. */
    List<Charge> dropped() {
        List<Charge> dropped = new ArrayList<>();
        for (Charge charge = head.next; charge != head; charge = charge.next) {
            if (charge.refersTo(null)) {
                dropped.add(charge);
            }
        }
        return dropped;
    }

    /** Returns the fixed containers that hold storage, in the order they took it. */
    List<Container<?>> fixedContainers() {
        List<Container<?>> fixed = new ArrayList<>();
        for (Charge charge = head.next; charge != head; charge = charge.next) {
            if (charge.get() instanceof Container<?> container && container.isFixed()) {
                fixed.add(container);
            }
        }
        return fixed;
    }
}
