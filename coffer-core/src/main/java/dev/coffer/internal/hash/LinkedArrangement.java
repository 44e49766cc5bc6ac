package dev.coffer.internal.hash;

import dev.coffer.internal.storage.Guards;
import java.util.Arrays;

/** Lays the entries of a {@link LinkedTable} out for a capacity, and copies and checks them. */
final class LinkedArrangement {
    private LinkedArrangement() {}

    /** Returns the least capacity whose arrays hold a table exactly as it is laid out. */
    static int span(LinkedTable<?> table) {
        return Math.max(table.extent(), table.isSmall() ? 0 : (1 << (table.bits - 2)) + 1);
    }

    static void arrange(LinkedTable<?> table, int capacity) {
        boolean moves = table.extent() > capacity;
        if (moves) {
            closeHoles(table);
        }
        int bits = LinkedBuckets.bitsFor(capacity);
        if (!moves && bits == table.bits) {
            return;
        }
        if (bits == 0 && !table.isSmall()) {
            dropLinks(table);
        } else if (bits != 0 && table.isSmall()) {
            makeLinks(table);
        }
        table.bits = (byte) bits;
        table.backoff = (byte) Math.max(table.backoff - 1, 0);
        LinkedSeeds.spread(table);
    }

    /** Copies a source exactly, as a history's logs need. The table is clear. */
    static void mirror(LinkedTable<?> source, LinkedTable<?> table) {
        int extent = source.extent();
        if (!source.isSmall()) {
            int length = LinkedBuckets.cellOf(extent, source.bits);
            System.arraycopy(source.buckets, 0, table.buckets, 0, length);
            System.arraycopy(source.links, 0, table.links, 0, 2 * extent);
        }
        copyColumns(source, 0, table, 0, extent);
        table.bits = source.bits;
        table.order = source.order;
        table.places = source.places;
        table.strain = source.strain;
        table.backoff = source.backoff;
    }

    /** Copies a source's entries into a clear table that has room for them, but not its layout. */
    static void repack(LinkedTable<?> source, LinkedTable<?> table) {
        table.bits = (byte) LinkedBuckets.bitsFor(table.capacity());
        table.forgetEntries();
        for (int index = source.firstIndex(); index >= 0; index = source.indexAfter(index)) {
            copyColumns(source, index, table, table.link(source.hashAt(index)), 1);
        }
        LinkedSeeds.spread(table);
    }

    static void dropReferences(LinkedTable<?> table, int from, int to) {
        for (int part = LinkedTable.KEYS; part < table.parts(); part++) {
            if (table.array(part) instanceof Object[] references) {
                Arrays.fill(references, from, to, null);
            }
        }
    }

    static void validate(LinkedTable<?> table) {
        int size = table.entries();
        int extent = table.extent();
        Guards.require(table, span(table) <= table.capacity(), "the entries do not fit");
        Guards.require(
                table,
                table.isSmall()
                        ? FewEntries.count(table.places) == size
                        : LinkedBuckets.areSound(table.buckets, table.bits, size),
                "the size does not match the entries");
        Guards.require(table, table.isSmall() || areHolesListed(table), "a hole is lost");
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

    private static boolean areHolesListed(LinkedTable<?> table) {
        int left = table.extent() - table.entries();
        for (int hole = Holes.first(table.places);
                hole >= 0;
                hole = LinkedRing.next(table.links, hole)) {
            if (--left < 0 || hole >= table.extent() || table.inUse(hole)) {
                return false;
            }
        }
        return left == 0;
    }

    /** Moves the entries at or past the size into the holes below it. A rehash must follow. */
    private static void closeHoles(LinkedTable<?> table) {
        int size = table.entries();
        int extent = table.extent();
        int hole = 0;
        for (int index = size; index < extent; index++) {
            if (table.inUse(index)) {
                while (table.inUse(hole)) {
                    hole++;
                }
                move(table, index, hole);
            }
        }
        dropReferences(table, size, extent);
        if (!table.isSmall()) {
            table.places = Holes.none(size);
        }
    }

    private static void move(LinkedTable<?> table, int index, int hole) {
        copyColumns(table, index, table, hole, 1);
        if (table.isSmall()) {
            table.order = FewEntries.replaced(table.order, index, hole);
            table.places = FewEntries.tagged(FewEntries.untagged(table.places, index), hole, 0);
            return;
        }
        int[] links = table.links;
        LinkedRing.insert(links, hole, index, LinkedRing.next(links, index));
        LinkedRing.remove(links, index);
        table.order = table.order == index ? hole : table.order;
    }

    /** The tags say only which indexes are in use, until the rehash. */
    private static void dropLinks(LinkedTable<?> table) {
        int order = 0;
        long tags = 0;
        for (int index = table.lastIndex(); index >= 0; index = table.indexBefore(index)) {
            order = FewEntries.prepended(order, index);
            tags = FewEntries.tagged(tags, index, 0);
        }
        table.order = order;
        table.places = tags;
    }

    private static void makeLinks(LinkedTable<?> table) {
        int extent = table.extent();
        int firstHole = -1;
        int first = Math.max(table.firstIndex(), -1);
        int previous = first;
        for (int index = 0; index < extent; index++) {
            if (!table.inUse(index)) {
                LinkedRing.set(table.links, index, -1, firstHole);
                firstHole = index;
            }
        }
        for (int index = first; index >= 0; index = table.indexAfter(index)) {
            LinkedRing.insert(table.links, index, previous, first);
            previous = index;
        }
        table.order = first;
        table.places = Holes.of(firstHole, extent);
    }

    private static void copyColumns(
            LinkedTable<?> source, int from, LinkedTable<?> table, int to, int count) {
        for (int part = LinkedTable.KEYS; part < table.parts(); part++) {
            System.arraycopy(source.array(part), from, table.array(part), to, count);
        }
    }
}
