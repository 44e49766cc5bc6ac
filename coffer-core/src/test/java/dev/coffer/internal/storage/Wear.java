package dev.coffer.internal.storage;

import dev.coffer.internal.Handles;
import dev.coffer.testing.Damage;
import java.util.function.LongConsumer;

/** Ages a slot, which would otherwise take two billion entries. */
public final class Wear {
    private Wear() {}

    /** Removes an entry, and leaves its slot with one generation to give. */
    public static void toLastButOne(
            HandleContainer<?> container, long handle, LongConsumer remove) {
        int slot = Handles.slot(handle) - Damage.<SlotLedger>get(container, "ledger").firstNumber();
        remove.accept(handle);
        ((int[]) ((AbstractContainer<?>) container).array(0))[2 * slot] =
                Handles.LAST_GENERATION - 1;
    }
}
