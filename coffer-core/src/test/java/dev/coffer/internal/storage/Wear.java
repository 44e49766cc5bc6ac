package dev.coffer.internal.storage;

import dev.coffer.internal.Handles;
import java.util.function.LongConsumer;

/** Ages a slot, which would otherwise take two billion entries. */
public final class Wear {
    private Wear() {}

    /** Removes an entry, and leaves its slot with one generation to give. */
    public static void toLastButOne(
            HandleContainer<?> container, long handle, LongConsumer remove) {
        int slot = container.slotOf(handle);
        remove.accept(handle);
        ((int[]) container.array(0))[2 * slot] = Handles.LAST_GENERATION - 1;
    }
}
