package dev.coffer.offheap;

import dev.coffer.Checksum;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * Gives each allocator a place of its own among 2^32 to number its slots from, so that it refuses
 * the blocks of others. The place follows from its kind, name and budget, and from how many alike
 * came before it. So peers that make the same allocators give out the same handles.
 */
final class Numbering {
    static final Numbering OF_THIS_PROCESS = new Numbering();

    /** Steps of the golden ratio keep allocators that are alike, and close in time, far apart. */
    private static final int STEP = 0x9e3779b9;

    /** Unlike allocators seldom share a count, and a count for each would grow without bound. */
    private final AtomicIntegerArray counts = new AtomicIntegerArray(1024);

    int firstNumber(String kind, String name, String budgetPath) {
        long seed = Checksum.START;
        seed = Checksum.add(seed, kind.hashCode());
        seed = Checksum.add(seed, name.hashCode());
        seed = Checksum.add(seed, budgetPath.hashCode());
        return (int) (seed >>> Integer.SIZE)
                + counts.getAndAdd(Math.floorMod(seed, counts.length()), STEP);
    }
}
