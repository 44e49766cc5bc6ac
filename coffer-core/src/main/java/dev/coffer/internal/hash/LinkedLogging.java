package dev.coffer.internal.hash;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Logging;

/**
 * The logging of a {@link LinkedTable}. A position is an entry's index. Its term has the entry and
 * the key before it, but not the index, so that a checksum follows from the order alone. A change
 * of the key before an entry always writes that entry's backward link, so no term changes unseen.
 */
final class LinkedLogging extends Logging {
    static final LinkedLogging BY_INDEX = new LinkedLogging();

    private LinkedLogging() {}

    /** Reports the writes of an insert at a free slot. */
    static void touchForInsert(LinkedTable<?> table, int index) {
        if (mustCopy(table)) {
            return;
        }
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

    /** Reports the writes of a removal, with those for the entries that it moves back. */
    static void touchForRemoval(LinkedTable<?> table, int index) {
        if (mustCopy(table)) {
            return;
        }
        int hole = index;
        for (int slot = index; table.inUse(slot); slot = LinkedSlots.after(slot, table.bits)) {
            if (LinkedSlots.passes(hole, slot, table.homeOf(table.codeAt(slot)), table.bits)) {
                LinkedRing.touchAround(table, slot);
                touchColumns(table, slot);
                hole = slot;
            }
        }
    }

    @Override
    public int span(AbstractContainer<?> container) {
        return LinkedArrangement.span((LinkedTable<?>) container);
    }

    @Override
    public int positions(AbstractContainer<?> container, int lane) {
        return LinkedSlots.lengthFor(container.capacity());
    }

    @Override
    public int positionOf(AbstractContainer<?> container, int part, int index) {
        return part == LinkedTable.LINKS ? index / 2 : index;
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
