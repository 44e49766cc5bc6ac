package dev.coffer.internal.hash;

import dev.coffer.internal.Failures;
import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.ContainerFeed;
import java.util.Spliterator;

/**
 * Feeds a stream from the keys or the values of a {@link HashTable}. A position is an index. Slots
 * are counted 64 at a time from their control words, so a split reads no key.
 */
final class TableFeed extends ContainerFeed {
    private static final int BLOCK_SLOTS = Groups.BLOCK * Groups.SLOTS;

    private final HashTable<?> table;
    private final boolean ofValues;

    TableFeed(HashTable<?> table, boolean ofValues) {
        super(table);
        this.table = table;
        this.ofValues = ofValues;
    }

    /** Returns the index of the entry that comes so many after another. There is one. */
    static int indexAfter(HashTable<?> table, int index, int count) {
        if (table.span() == table.entries()) {
            return index + count;
        }
        if (count > Groups.SLOTS && hasSlots(table)) {
            return slotAfter(table, index, count);
        }
        int found = index;
        for (int left = count; left > 0; left--) {
            found = table.indexFrom(found + 1);
        }
        return found;
    }

    /** Object keys that a strategy tells apart may still be equal, so they are not distinct. */
    @Override
    protected int characteristics() {
        return ofValues || !hasSlots(table) ? IN_ORDER : IN_ORDER | Spliterator.DISTINCT;
    }

    @Override
    protected long first() {
        return table.indexFrom(0);
    }

    @Override
    protected long skip(long position, int count) {
        return indexAfter(table, (int) position, count);
    }

    @Override
    protected void pass(long position, int count, Object sink) {
        if (!hasSlots(table)) {
            passRuns((int) position, count, sink);
        } else if (count == 1) {
            table.passSlots((int) position, 1, ofValues, sink);
        } else {
            passBlocks((int) position, count, sink);
        }
    }

    /** While there are holes, it passes one entry at a time, and so jumps the gaps as walks do. */
    private void passRuns(int first, int count, Object sink) {
        int run = table.span() == table.entries() ? count : 1;
        int index = first;
        table.passRun(index, index + run, ofValues, sink);
        for (int left = count - run; left > 0; left--) {
            index = table.indexFrom(index + 1);
            table.passRun(index, index + 1, ofValues, sink);
        }
    }

    private void passBlocks(int slot, int count, Object sink) {
        int first = slot & -Groups.SLOTS;
        long bits = blockAt(table, first) & -1L << (slot - first);
        int left = count;
        while (left > Long.bitCount(bits)) {
            table.passSlots(first, bits, ofValues, sink);
            left -= Long.bitCount(bits);
            first = blockAfter(table, first);
            bits = blockAt(table, first);
        }
        table.passSlots(first, bits ^ withoutLowest(bits, left), ofValues, sink);
    }

    private static int slotAfter(HashTable<?> table, int slot, int count) {
        int first = slot & -Groups.SLOTS;
        int left = count + Long.bitCount(blockAt(table, first) & ~(-1L << (slot - first)));
        for (int here = countAt(table, first); left >= here; here = countAt(table, first)) {
            left -= here;
            first = blockAfter(table, first);
        }
        long bits = blockAt(table, first);
        return first + Long.numberOfTrailingZeros(withoutLowest(bits, left));
    }

    /** Counts a block's entries. Each word's marks take other bits of the lanes, for one count. */
    private static int countAt(HashTable<?> table, int firstSlot) {
        int group = firstSlot / Groups.SLOTS;
        return Long.bitCount(
                group + Groups.BLOCK > table.groups()
                        ? blockAt(table, firstSlot)
                        : marksOfFour(table, group) | marksOfFour(table, group + 4) >>> 4);
    }

    private static long marksOfFour(HashTable<?> table, int group) {
        return Groups.occupied(table.controlWord(group))
                | Groups.occupied(table.controlWord(group + 1)) >>> 1
                | Groups.occupied(table.controlWord(group + 2)) >>> 2
                | Groups.occupied(table.controlWord(group + 3)) >>> 3;
    }

    private static long blockAt(HashTable<?> table, int firstSlot) {
        return Scans.occupiedBlock(table, firstSlot / Groups.SLOTS);
    }

    /** Entries are still owed, so only an unguarded thread can have left no block to come. */
    private static int blockAfter(HashTable<?> table, int firstSlot) {
        int group = WalkGuide.cellFrom(table, (firstSlot + BLOCK_SLOTS) / Groups.SLOTS);
        if (group >= table.groups()) {
            throw Failures.changedMeanwhile(table.name());
        }
        return group * Groups.SLOTS;
    }

    private static long withoutLowest(long bits, int count) {
        long rest = bits;
        for (int left = count; left > 0; left--) {
            rest &= rest - 1;
        }
        return rest;
    }

    private static boolean hasSlots(HashTable<?> table) {
        return table.load() != Load.CHAINED;
    }
}
