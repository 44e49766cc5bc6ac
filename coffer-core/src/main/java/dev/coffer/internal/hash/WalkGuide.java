package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.Guards;

/**
 * Lets a walk jump over the long gaps of a {@link HashTable} that was once large, or is drained
 * from the front.
 *
 * <p>The <em>guide</em> is a tree of bits that follows the groups in the control array. A leaf word
 * has a bit for each of 64 <em>cells</em> of eight indexes, set if any of those is in use; each
 * level above has a bit for each word below that is not zero.
 *
 * <p>Keeping it would slow every insert and removal, so it is on only while the table is sparse, or
 * has gaps that walks really cross. Otherwise all its words are zero. While it is on, the threshold
 * stays at zero to send inserts down their slow path. Whether it is on shows in no order.
 *
 * <p>Only writes change the guide. A read that has crossed a gap asks the next write for it, by
 * storing two constants that no other read depends on. So readers may race.
 */
public final class WalkGuide {
    /** The indexes that one leaf covers, and so the shortest gap that is worth a guide. */
    private static final int LEAF_INDEXES = Long.SIZE * Groups.SLOTS;

    /** So few indexes are scanned about as fast as a guide is kept. */
    private static final int SHORT_SPAN = 2 * LEAF_INDEXES;

    /** Stands in {@link Upkeep#untilLook} for a read's request. It is far from any count. */
    private static final int GAP_CROSSED = Integer.MIN_VALUE / 2;

    private WalkGuide() {}

    /** Returns the words of the guide for a table of so many slots. */
    static int wordsFor(int slots) {
        int words = 0;
        for (int bits = slots / Groups.SLOTS; slots > SHORT_SPAN && bits > 1; ) {
            bits = wordsOver(bits);
            words += bits;
        }
        return words;
    }

    public static boolean isOn(HashTable<?> table) {
        return mayHaveOne(table) && table.upkeep.untilReview > 0;
    }

    /** Returns the first cell from this one on that may be in use; none is past the groups. */
    public static int cellFrom(HashTable<?> table, int cell) {
        return isOn(table) ? bitFrom(table, start(table), table.groups(), cell) : cell;
    }

    /** Ends a search for the next index in use, which has found one or -1, and returns that. */
    public static int noteScan(HashTable<?> table, int from, int found) {
        int gap = (found < 0 ? table.span() : found) - from;
        // Ids leave one gap, at the end. A walk that gets there has paid for a word for each entry.
        if (gap >= LEAF_INDEXES
                && (found >= 0 || gap / Groups.SLOTS > table.entries())
                && mayHaveOne(table)
                && !wasGapCrossed(table)) {
            table.upkeep.untilLook = GAP_CROSSED;
            Guards.dropThreshold(table);
        }
        return found;
    }

    /**
     * Remembers the first index in use, if it lies past a gap. Ids may start anywhere in a table,
     * and one that is only read never gets its guide. All readers store the same, and so may race.
     */
    static void noteFirst(HashTable<?> table, int first) {
        if (first >= LEAF_INDEXES && mayHaveOne(table) && table.upkeep.firstInUse != first) {
            table.upkeep.firstInUse = first;
            Guards.dropThreshold(table);
        }
    }

    /** Starts an insert on the slow path. */
    static void turnOnIfAsked(HashTable<?> table) {
        if (mayHaveOne(table)) {
            table.upkeep.firstInUse = 0;
        }
        if (!isOn(table) && wasGapCrossed(table)) {
            turnOnIfNeeded(table, table.size(), true);
        }
    }

    /** Ends an insert on the slow path. */
    public static void noteInsert(HashTable<?> table, int index) {
        if (isOn(table)) {
            setBit(table, start(table), table.groups(), index / Groups.SLOTS);
            if (--table.upkeep.untilReview == 0) {
                review(table);
            }
        }
    }

    /** Ends every removal. */
    public static void noteRemoval(HashTable<?> table, int index) {
        if (mayHaveOne(table) && --table.upkeep.untilLook < 0) {
            lookAround(table, index);
        }
    }

    /**
     * Follows entries that have moved among so many groups, in the order in which keys try them.
     */
    static void noteMoves(HashTable<?> table, int firstGroup, int count) {
        table.upkeep.firstInUse = 0;
        int group = firstGroup;
        for (int left = isOn(table) ? count : 0; left > 0; left--) {
            refresh(table, group);
            group = Seats.groupAfter(table, group);
        }
    }

    /** Turns the guide off, at a cost that follows the entries, and says whether it was on. */
    public static boolean drop(HashTable<?> table) {
        boolean wasOn = isOn(table);
        for (int cell = cellFrom(table, 0);
                wasOn && cell < table.groups();
                cell = cellFrom(table, cell)) {
            table.setControlWord(start(table) + cell / Long.SIZE, 1L << cell);
            clearBit(table, start(table), table.groups(), cell);
        }
        if (!table.upkeep.isShared()) {
            table.upkeep.firstInUse = 0;
            table.upkeep.untilReview = 0;
            table.upkeep.untilLook = 0;
        }
        return wasOn;
    }

    /** Turns on a guide that is off, if so many entries are too few or are known to leave gaps. */
    static void turnOnIfNeeded(HashTable<?> table, int entries, boolean hasGaps) {
        if (!mayHaveOne(table)) {
            return;
        }
        if (table.span() <= SHORT_SPAN) {
            // A table of object keys can widen with no rehash, but not be sparse before this.
            table.upkeep.untilLook = SHORT_SPAN;
            return;
        }
        int untilSparse = entries - leaves(table) / 2;
        if (untilSparse > 0 && !hasGaps) {
            table.upkeep.untilLook = untilSparse - 1;
            return;
        }
        for (int cell = 0; entries > 0 && cell * Groups.SLOTS < table.span(); cell++) {
            if (table.isCellInUse(cell)) {
                setBit(table, start(table), table.groups(), cell);
            }
        }
        table.upkeep.untilReview = 2 * leaves(table);
        table.upkeep.untilLook = 0;
        Guards.dropThreshold(table);
    }

    /** Checks the guide, and that the words which it does not use are zero. */
    static void validate(HashTable<?> table) {
        for (int word = start(table) + (isOn(table) ? wordsFor(table.slots) : 0);
                word < table.controlLength();
                word++) {
            Guards.require(
                    table, table.controlWord(word) == 0, "a group beyond the table is in use");
        }
        int next = table.groups();
        for (int cell = table.groups() - 1; isOn(table) && cell >= 0; cell--) {
            next = table.isCellInUse(cell) ? cell : next;
            Guards.require(
                    table,
                    cellFrom(table, cell) == next,
                    "the guide for walks does not match the entries");
        }
    }

    /**
     * A small table has no guide, and so need not fetch its upkeep, which may be the shared one.
     */
    private static boolean mayHaveOne(HashTable<?> table) {
        return table.slots > SHORT_SPAN;
    }

    private static int start(HashTable<?> table) {
        return table.load().groupsIn(table.slots);
    }

    private static boolean wasGapCrossed(HashTable<?> table) {
        return table.upkeep.untilLook <= GAP_CROSSED;
    }

    private static void lookAround(HashTable<?> table, int removed) {
        if (isOn(table)) {
            table.upkeep.untilLook++;
            refresh(table, removed / Groups.SLOTS);
        } else {
            turnOnIfNeeded(table, table.size(), wasGapCrossed(table));
        }
    }

    private static void review(HashTable<?> table) {
        table.upkeep.untilReview = 2 * leaves(table);
        if (wasGapCrossed(table) || table.size() <= leaves(table) / 2) {
            table.upkeep.untilLook = 0;
        } else {
            drop(table);
        }
    }

    /** Counts the leaves that lie wholly within the span. */
    private static int leaves(HashTable<?> table) {
        return table.span() / LEAF_INDEXES;
    }

    private static void refresh(HashTable<?> table, int cell) {
        if (table.isCellInUse(cell)) {
            setBit(table, start(table), table.groups(), cell);
        } else {
            clearBit(table, start(table), table.groups(), cell);
        }
    }

    // These three work on the level of so many bits that starts at a word, and on those above it.

    private static void setBit(HashTable<?> table, int start, int bits, int bit) {
        int at = bit >>> 6;
        long word = table.controlWord(start + at);
        table.setControlWord(start + at, word | 1L << bit);
        if (word == 0 && bits > Long.SIZE) {
            setBit(table, start + wordsOver(bits), wordsOver(bits), at);
        }
    }

    private static void clearBit(HashTable<?> table, int start, int bits, int bit) {
        int at = bit >>> 6;
        long word = table.controlWord(start + at) & ~(1L << bit);
        table.setControlWord(start + at, word);
        if (word == 0 && bits > Long.SIZE) {
            clearBit(table, start + wordsOver(bits), wordsOver(bits), at);
        }
    }

    /** Returns the first set bit from one on, or {@code bits} if there is none. */
    private static int bitFrom(HashTable<?> table, int start, int bits, int from) {
        if (from >= bits) {
            return bits;
        }
        int at = from >>> 6;
        long rest = table.controlWord(start + at) & -1L << from;
        if (rest == 0) {
            int words = wordsOver(bits);
            at = bitFrom(table, start + words, words, at + 1);
            if (at == words) {
                return bits;
            }
            rest = table.controlWord(start + at);
        }
        return at * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }

    private static int wordsOver(int bits) {
        return (bits + Long.SIZE - 1) >>> 6;
    }
}
