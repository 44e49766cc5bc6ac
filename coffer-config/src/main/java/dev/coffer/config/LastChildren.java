package dev.coffer.config;

import dev.coffer.hash.IntIntMap;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Finds the last child with a tag, in nodes that are only appended to, without a scan each time.
 */
final class LastChildren {
    /** With so few children, a scan is cheaper than an index. */
    private static final int FEW = 64;

    /** Weak, since a node that steps down is not asked for again. */
    private final Map<Built, Index> indexes = new WeakHashMap<>();

    private static final class Index {
        final IntIntMap lastByTag = new IntIntMap();
        int seen;
    }

    /** Returns the child's index, or -1. */
    int find(Built parent, int tag) {
        int count = parent.childCount();
        if (count <= FEW) {
            int last = count - 1;
            while (last >= 0 && parent.child(last).tag() != tag) {
                last--;
            }
            return last;
        }
        Index index = indexes.computeIfAbsent(parent, absent -> new Index());
        for (; index.seen < count; index.seen++) {
            index.lastByTag.put(parent.child(index.seen).tag(), index.seen);
        }
        return index.lastByTag.getOrDefault(tag, -1);
    }
}
