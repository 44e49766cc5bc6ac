package dev.coffer.internal.hash;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;

/** The logging of a {@link PairTable}. A position is an entry's index. */
final class PairLogging extends Logging {
    static final PairLogging INSTANCE = new PairLogging();

    private PairLogging() {}

    @Override
    public int span(AbstractContainer<?> container) {
        PairTable<?> table = (PairTable<?>) container;
        return Math.max(table.size(), PairSeating.leastCapacityWith(table.slots));
    }

    /** Whatever changes an entry also reports its place in the order. */
    @Override
    public int laneOf(AbstractContainer<?> container, int part) {
        return part == PairTable.ORDER ? 0 : NOWHERE;
    }

    @Override
    public boolean logsClear(AbstractContainer<?> container) {
        return container.isEmpty();
    }
}
