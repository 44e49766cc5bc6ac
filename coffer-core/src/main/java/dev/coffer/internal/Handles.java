package dev.coffer.internal;

import dev.coffer.Handle;
import java.util.NoSuchElementException;

/**
 * Packs a generation into a handle's top 31 bits and a slot into its low half.
 *
 * <p>Generations start at one, so no handle is {@link Handle#NONE}. Bit 32 stays clear, and is set
 * in every cursor. So one comparison of the high half rejects a stale handle and both of those.
 */
public final class Handles {
    /** A slot that has given out this generation must retire, or its next would wrap. */
    public static final int LAST_GENERATION = Integer.MAX_VALUE;

    private static final int GENERATION_SHIFT = 33;

    private Handles() {}

    /** Returns the handle for a slot, read as unsigned, and a positive generation. */
    public static long of(int slot, int generation) {
        return (long) generation << GENERATION_SHIFT | Integer.toUnsignedLong(slot);
    }

    /** Returns the slot that a handle names, unchecked. */
    public static int slot(long handle) {
        return (int) handle;
    }

    /** Returns a handle's generation, unchecked. */
    public static int generation(long handle) {
        return (int) (handle >>> GENERATION_SHIFT);
    }

    /** Returns whether a value is a handle of this generation. */
    public static boolean hasGeneration(long handle, int generation) {
        return (int) (handle >>> Integer.SIZE) == generation << 1;
    }

    /**
     * Returns the exception for a handle that is not live.
     *
     * @param container the name of the container that refuses it
     * @param lastGeneration the highest that the handle's slot may have given out, or zero if the
     *     container never had that slot
     */
    public static RuntimeException rejection(long handle, String container, int lastGeneration) {
        if (handle == Handle.NONE) {
            return new NoSuchElementException(
                    container
                            + " was given Handle.NONE: a search failed, or a field was never set");
        }
        int generation = generation(handle);
        if (!hasGeneration(handle, generation)) {
            return new IllegalArgumentException(
                    container + " needs a handle, but " + handle + " is a cursor or other number");
        }
        if (generation == 0 || generation > lastGeneration) {
            return new IllegalArgumentException(
                    container
                            + " never gave out the handle "
                            + handle
                            + ": it belongs to another container, or was made after a copy that"
                            + " has been restored");
        }
        return new NoSuchElementException(
                "stale handle: its entry has been removed from "
                        + container
                        + "; isLive() tells without throwing");
    }
}
