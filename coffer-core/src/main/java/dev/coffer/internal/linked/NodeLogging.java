package dev.coffer.internal.linked;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;

/** The logging of a {@link NodePool}. A position is a slot. */
final class NodeLogging extends Logging {
    static final NodeLogging BY_SLOT = new NodeLogging();

    private NodeLogging() {}

    @Override
    public int span(AbstractContainer<?> container) {
        return ((NodePool<?>) container).ledger.used();
    }

    @Override
    public int positionOf(AbstractContainer<?> container, int part, int index) {
        return part == 0 ? index / 2 : index;
    }

    @Override
    public void settle(AbstractContainer<?> container) {
        ((NodePool<?>) container).sweep();
    }

    @Override
    public void endWalks(AbstractContainer<?> container) {
        ((NodePool<?>) container).newEpoch();
    }
}
