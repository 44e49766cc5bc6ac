package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;
import java.util.Arrays;

/** Lays the entries of a {@link LinkedTable} out for a capacity, and copies and checks them. */
final class LinkedArrangement {
    private LinkedArrangement() {}

    /** Returns the least capacity whose arrays hold a table exactly as it is laid out. */
    static int span(LinkedTable<?> table) {
        return table.isSmall()
                ? table.extent()
                : Math.max(table.entries(), (1 << (table.bits - 2)) + 1);
    }

    static void arrange(LinkedTable<?> table, int capacity) {
        int bits = LinkedSlots.bitsFor(capacity);
        if (bits == table.bits && span(table) <= capacity) {
            return;
        }
        if (bits != 0) {
            resize(table, bits);
        } else if (table.isSmall()) {
            closeHoles(table);
        } else {
            LinkedRehash.pack(table);
            makeSmall(table);
        }
    }

    /** Copies a source exactly, as a history's logs need. The table is clear. */
    static void mirror(LinkedTable<?> source, LinkedTable<?> table) {
        int extent = source.extent();
        if (!source.isSmall()) {
            System.arraycopy(source.links, 0, table.links, 0, 2 * extent);
        }
        copyColumns(source, 0, table, 0, extent);
        table.bits = source.bits;
        table.order = source.order;
        table.places = source.places;
        table.strain = source.strain;
        table.backoff = source.backoff;
    }

    /**
     * Copies a source's entries into a clear table that has room for them, but not for its layout.
     * The table has its new size already.
     */
    static void repack(LinkedTable<?> source, LinkedTable<?> table) {
        int bits = LinkedSlots.bitsFor(table.capacity());
        int size = table.entries();
        if (bits != 0) {
            wipe(table, 0, 1 << bits);
        }
        for (int place = 0, index = source.firstIndex(); place < size; place++) {
            copyColumns(source, index, table, place, 1);
            index = source.indexAfter(index);
            if (bits != 0) {
                LinkedRing.insert(table.links, place, Math.max(place - 1, 0), 0);
            }
        }
        if (bits == 0) {
            makeSmall(table);
        } else {
            table.bits = (byte) bits;
            table.order = size == 0 ? -1 : 0;
            LinkedSeeds.spread(table, 1 << bits);
        }
    }

    /** Gives the entries of a small table the tags of their codes. */
    static void renewTags(LinkedTable<?> table) {
        long tags = 0;
        for (int step = table.order; step != 0; step = FewEntries.withoutFirst(step)) {
            int index = FewEntries.first(step);
            tags = FewEntries.tagged(tags, index, table.codeAt(index));
        }
        table.places = tags;
    }

    /** Returns the slot of the key zero in a large table, or -1. Its home is always the first. */
    static int findZero(LinkedTable<?> table) {
        for (int slot = 0; table.inUse(slot); slot++) {
            if (table.codeAt(slot) == 0) {
                return slot;
            }
        }
        return -1;
    }

    /** Makes a range of a large table's slots free, whatever they held. */
    static void wipe(LinkedTable<?> table, int from, int to) {
        Arrays.fill(table.links, 2 * from, 2 * to, -1);
        table.blank(from, to);
    }

    static void validate(LinkedTable<?> table) {
        int size = table.entries();
        int extent = table.extent();
        Guards.require(table, span(table) <= table.capacity(), "the entries do not fit");
        Guards.require(table, countInUse(table) == size, "the size does not match the entries");
        Guards.require(table, table.isSmall() || areFreeSlotsBlank(table), "a slot is not free");
        int left = size;
        int previous = -1;
        for (int index = table.firstIndex(); index >= 0; index = table.indexAfter(index)) {
            Guards.require(
                    table,
                    --left >= 0
                            && index < extent
                            && table.inUse(index)
                            && Math.max(table.indexBefore(index), -1) == previous,
                    "the links disagree");
            Guards.require(
                    table,
                    table.searchFor(index) == index,
                    "a key is lost, stored twice, or was changed in place");
            previous = index;
        }
        Guards.require(
                table,
                left == 0 && Math.max(table.lastIndex(), -1) == previous,
                "the order leaves out an entry");
        validateReferences(table, extent);
    }

    private static void validateReferences(LinkedTable<?> table, int extent) {
        for (int part = LinkedTable.KEYS; part < table.parts(); part++) {
            if (table.array(part) instanceof Object[] references) {
                for (int index = 0; index < references.length; index++) {
                    Guards.require(
                            table,
                            references[index] == null || (index < extent && table.inUse(index)),
                            "a removed object is still reachable");
                }
            }
        }
    }

    private static int countInUse(LinkedTable<?> table) {
        int count = 0;
        for (int index = 0; index < table.extent(); index++) {
            count += table.inUse(index) ? 1 : 0;
        }
        return count;
    }

    /** Searches tell free slots by the columns, and all else by the links. */
    private static boolean areFreeSlotsBlank(LinkedTable<?> table) {
        for (int slot = 0; slot < table.extent(); slot++) {
            if (table.inUse(slot) == (table.codeAt(slot) == 0 && slot != table.zeroSlot())) {
                return false;
            }
        }
        return table.zeroSlot() == findZero(table);
    }

    private static void resize(LinkedTable<?> table, int bits) {
        int extent = table.isSmall() ? makeLinks(table) : table.extent();
        boolean grows = bits > table.bits;
        if (grows) {
            wipe(table, extent, 1 << bits);
        }
        table.bits = (byte) bits;
        table.backoff = (byte) Math.max(table.backoff - 1, 0);
        if (grows && LinkedRehash.widen(table, extent)) {
            table.places = findZero(table);
        } else {
            LinkedSeeds.spread(table, Math.max(extent, 1 << bits));
        }
    }

    /** Moves the entries of a small table that lie at or past the size into the holes below it. */
    private static void closeHoles(LinkedTable<?> table) {
        for (int index = table.entries(); index < table.extent(); index++) {
            if (table.inUse(index)) {
                int hole = FewEntries.lowestFree(table.places);
                table.swapColumns(index, hole);
                table.order = FewEntries.replaced(table.order, index, hole);
                renewTags(table);
            }
        }
    }

    /** Makes a table small whose entries lie at the lowest indexes, in order. */
    private static void makeSmall(LinkedTable<?> table) {
        table.bits = 0;
        table.backoff = 0;
        table.order = 0;
        for (int index = 0; index < table.entries(); index++) {
            table.order = FewEntries.appended(table.order, index, index);
        }
        LinkedSeeds.spread(table, table.entries());
    }

    /** Links the entries of a small table where they lie. Returns the extent for a rehash. */
    private static int makeLinks(LinkedTable<?> table) {
        int extent = LinkedSlots.lengthFor(FewEntries.MOST + 1);
        Arrays.fill(table.links, 0, 2 * extent, -1);
        table.blank(FewEntries.MOST, extent);
        for (int index = 0; index < FewEntries.MOST; index++) {
            if (!table.inUse(index)) {
                table.blank(index, index + 1);
            }
        }
        int first = Math.max(FewEntries.first(table.order), -1);
        int previous = first;
        for (int index = first; index >= 0; index = table.indexAfter(index)) {
            LinkedRing.insert(table.links, index, previous, first);
            previous = index;
        }
        table.order = first;
        return extent;
    }

    private static void copyColumns(
            LinkedTable<?> source, int from, LinkedTable<?> table, int to, int count) {
        for (int part = LinkedTable.KEYS; part < table.parts(); part++) {
            System.arraycopy(source.array(part), from, table.array(part), to, count);
        }
    }
}
