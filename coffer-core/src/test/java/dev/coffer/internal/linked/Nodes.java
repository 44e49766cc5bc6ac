package dev.coffer.internal.linked;

import dev.coffer.internal.storage.Peek;
import java.util.stream.IntStream;

/** What the tests of lists and trees need of a pool's insides. */
public final class Nodes {
    private Nodes() {}

    /** Brings the end of the labels near, which would otherwise take two billion moves. */
    public static void skipLabelsTo(NodePool<?> pool, int label) {
        pool.lastLabel = label;
    }

    /** Returns the first node or head from a slot on. There must be one. */
    public static long firstFrom(NodePool<?> pool, int start) {
        int slot = start;
        while (pool.mark(slot) >= 0) {
            slot++;
        }
        return pool.handle(slot);
    }

    /** Returns the contents of all arrays but that of the values. */
    public static int[] words(NodePool<?> pool) {
        return IntStream.range(0, NodePool.VALUES)
                .flatMap(part -> IntStream.of((int[]) Peek.array(pool, part)))
                .toArray();
    }
}
