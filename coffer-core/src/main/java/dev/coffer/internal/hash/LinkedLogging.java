package dev.coffer.internal.hash;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Logging;

/**
 * The logging of a {@link LinkedTable}. A position is an entry's index. Its term has the entry and
 * the key before it, but not the index, so that a checksum follows from the order alone.
 */
final class LinkedLogging extends Logging {
    static final LinkedLogging BY_INDEX = new LinkedLogging();

    private LinkedLogging() {}

    /** Reports the writes of an insert. The table has room. */
    static void touchForInsert(LinkedTable<?> table, int hash) {
        if (mustCopy(table)) {
            return;
        }
        int index = Holes.upcoming(table.places);
        Guards.touched(table, LinkedTable.BUCKETS, LinkedBuckets.slotOf(hash, table.bits));
        Guards.touched(table, LinkedTable.BUCKETS, LinkedBuckets.cellOf(index, table.bits));
        LinkedRing.touch(table, index);
        touchColumns(table, index);
        if (table.order >= 0) {
            LinkedRing.touchAround(table, table.order);
        }
    }

    static void touchForMove(LinkedTable<?> table, int index) {
        if (!mustCopy(table)) {
            LinkedRing.touchAround(table, index);
            LinkedRing.touchAround(table, table.order);
        }
    }

    static void touchForRemoval(LinkedTable<?> table, int hash, int index) {
        if (!mustCopy(table)) {
            LinkedBuckets.touchForRemoval(table, hash, index);
            LinkedRing.touchAround(table, index);
            touchColumns(table, index);
        }
    }

    @Override
    public int span(AbstractContainer<?> container) {
        return LinkedArrangement.span((LinkedTable<?>) container);
    }

    @Override
    public int laneOf(AbstractContainer<?> container, int part) {
        return part == LinkedTable.BUCKETS ? NOWHERE : 0;
    }

    @Override
    public int positionOf(AbstractContainer<?> container, int part, int index) {
        return part == LinkedTable.LINKS ? index / 2 : index;
    }

    @Override
    public int dependentOf(AbstractContainer<?> container, int lane, int position) {
        LinkedTable<?> table = (LinkedTable<?>) container;
        return position < table.extent() && table.inUse(position)
                ? Math.max(table.indexAfter(position), NOWHERE)
                : NOWHERE;
    }

    @Override
    public boolean logsClear(AbstractContainer<?> container) {
        return ((LinkedTable<?>) container).clearsByRemovals();
    }

    /** The order of a few entries lies in no array, so a log could not say whose terms changed. */
    private static boolean mustCopy(LinkedTable<?> table) {
        if (table.isSmall()) {
            Guards.beforeRewrite(table);
        }
        return table.isSmall();
    }

    private static void touchColumns(LinkedTable<?> table, int index) {
        for (int part = LinkedTable.KEYS; part < table.parts(); part++) {
            Guards.touched(table, part, index);
        }
    }
}
