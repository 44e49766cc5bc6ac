package dev.coffer.internal.ordered;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;

/** The logging of a {@link BTree}. A position is a slot of a leaf. */
public final class TreeLogging extends Logging {
    public static final TreeLogging SUMMED = new TreeLogging(1);

    /** For a multimap. No sum of its entries could tell the order among equal keys. */
    public static final TreeLogging WALKED = new TreeLogging(0);

    private final int lanes;

    private TreeLogging(int lanes) {
        this.lanes = lanes;
    }

    @Override
    public int lanes(AbstractContainer<?> container) {
        return lanes;
    }

    @Override
    public int positions(AbstractContainer<?> container, int lane) {
        return Nodes.leavesFor(container.capacity()) * Nodes.SLOTS;
    }

    @Override
    public int laneOf(AbstractContainer<?> container, int part) {
        return part >= BTree.KEYS_PART ? 0 : NOWHERE;
    }
}
