package dev.coffer.hash;

import dev.coffer.internal.Groups;
import dev.coffer.memory.ArrayAllocator;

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
 *
 * @param <C> the table's own class
 */
abstract class WalkGuide<C extends WalkGuide<C>> extends ControlWords<C> {
    /** The indexes that one leaf covers, and so the shortest gap that is worth a guide. */
    private static final int LEAF_INDEXES = Long.SIZE * Groups.SLOTS;

    /** So few indexes are scanned about as fast as a guide is kept. */
    private static final int SHORT_SPAN = 2 * LEAF_INDEXES;

    /** Stands in {@link #untilLook} for a read's request. It is far from any count. */
    private static final int GAP_CROSSED = Integer.MIN_VALUE / 2;

    /** Counts down the removals until the table may be sparse. It is not positive while guided. */
    private int untilLook;

    /**
     * Counts down the inserts until one asks whether the guide is still wanted; zero while the
     * guide is off. The wait pays for building the guide, should the next removals need it again.
     */
    private int untilReview;

    WalkGuide(ArrayAllocator allocator) {
        super(allocator);
    }

    /** Returns the length of the control array for so many groups and their guide. */
    static int wordsFor(int groups) {
        int words = groups;
        for (int bits = groups; groups * Groups.SLOTS > SHORT_SPAN && bits > 1; ) {
            bits = wordsOver(bits);
            words += bits;
        }
        return words;
    }

    /** Returns how many indexes a walk covers. */
    int span() {
        return groups * Groups.SLOTS;
    }

    /** Returns whether any index of a cell is in use. */
    boolean isCellInUse(int cell) {
        return Groups.occupied(controlWord(cell)) != 0;
    }

    final boolean isGuided() {
        return untilReview > 0;
    }

    /** Returns the first cell from this one on that may be in use; none is from {@link #groups}. */
    protected final int cellFrom(int cell) {
        return isGuided() ? bitFrom(groups, groups, cell) : cell;
    }

    /** Ends a search for the next index in use, which has found one or -1, and returns that. */
    final int noteScan(int from, int found) {
        if ((found < 0 ? span() : found) - from >= LEAF_INDEXES && !wasGapCrossed()) {
            untilLook = GAP_CROSSED;
            setThreshold(0);
        }
        return found;
    }

    /** Starts an insert on the slow path. */
    final void guideIfAsked() {
        if (!isGuided() && wasGapCrossed()) {
            guideIfNeeded(size, true);
        }
    }

    /** Ends an insert on the slow path. */
    protected final void noteInsert(int index) {
        if (isGuided()) {
            setBit(groups, groups, index / Groups.SLOTS);
            if (--untilReview == 0) {
                review();
            }
        }
    }

    /** Ends every removal. */
    final void noteRemoval(int index) {
        if (--untilLook < 0) {
            lookAround(index);
        }
    }

    /** Follows entries that have moved among so many groups, which may wrap round. */
    final void noteMoves(int firstGroup, int count) {
        int group = firstGroup;
        for (int left = isGuided() ? count : 0; left > 0; left--) {
            refresh(group);
            group = Groups.after(group, groups);
        }
    }

    /** Turns the guide off, at a cost that follows the entries, and says whether it was on. */
    final boolean dropGuide() {
        boolean wasOn = isGuided();
        for (int cell = cellFrom(0); wasOn && cell < groups; cell = cellFrom(cell)) {
            setControlWord(groups + cell / Long.SIZE, 1L << cell);
            clearBit(groups, groups, cell);
        }
        untilReview = 0;
        untilLook = 0;
        return wasOn;
    }

    /** Turns on a guide that is off, if so many entries are too few or are known to leave gaps. */
    final void guideIfNeeded(int entries, boolean hasGaps) {
        if (span() <= SHORT_SPAN) {
            // A table of object keys can widen with no rehash, but not be sparse before this.
            untilLook = SHORT_SPAN;
            return;
        }
        int untilSparse = entries - leaves() / 2;
        if (untilSparse > 0 && !hasGaps) {
            untilLook = untilSparse - 1;
            return;
        }
        for (int cell = 0; entries > 0 && cell * Groups.SLOTS < span(); cell++) {
            if (isCellInUse(cell)) {
                setBit(groups, groups, cell);
            }
        }
        untilReview = 2 * leaves();
        untilLook = 0;
        setThreshold(0);
    }

    /** Takes the state that goes with a copy of another table's control array. */
    final void adoptGuide(WalkGuide<C> that) {
        untilLook = that.untilLook;
        untilReview = that.untilReview;
    }

    final void swapGuides(WalkGuide<C> that) {
        int myUntilLook = untilLook;
        int myUntilReview = untilReview;
        adoptGuide(that);
        that.untilLook = myUntilLook;
        that.untilReview = myUntilReview;
    }

    /** Checks the guide, and that the words which it does not use are zero. */
    final void validateGuide() {
        for (int word = isGuided() ? wordsFor(groups) : groups; word < controlLength(); word++) {
            require(controlWord(word) == 0, "a group beyond the table is in use");
        }
        int next = groups;
        for (int cell = groups - 1; isGuided() && cell >= 0; cell--) {
            next = isCellInUse(cell) ? cell : next;
            require(cellFrom(cell) == next, "the guide for walks does not match the entries");
        }
    }

    private boolean wasGapCrossed() {
        return untilLook <= GAP_CROSSED;
    }

    private void lookAround(int removed) {
        if (isGuided()) {
            untilLook++;
            refresh(removed / Groups.SLOTS);
        } else {
            guideIfNeeded(size, wasGapCrossed());
        }
    }

    private void review() {
        untilReview = 2 * leaves();
        if (wasGapCrossed() || size <= leaves() / 2) {
            untilLook = 0;
        } else {
            dropGuide();
        }
    }

    /** Counts the leaves that lie wholly within the span. */
    private int leaves() {
        return span() / LEAF_INDEXES;
    }

    private void refresh(int cell) {
        if (isCellInUse(cell)) {
            setBit(groups, groups, cell);
        } else {
            clearBit(groups, groups, cell);
        }
    }

    // These three work on the level of so many bits that starts at a word, and on those above it.

    private void setBit(int start, int bits, int bit) {
        int at = bit >>> 6;
        long word = controlWord(start + at);
        setControlWord(start + at, word | 1L << bit);
        if (word == 0 && bits > Long.SIZE) {
            setBit(start + wordsOver(bits), wordsOver(bits), at);
        }
    }

    private void clearBit(int start, int bits, int bit) {
        int at = bit >>> 6;
        long word = controlWord(start + at) & ~(1L << bit);
        setControlWord(start + at, word);
        if (word == 0 && bits > Long.SIZE) {
            clearBit(start + wordsOver(bits), wordsOver(bits), at);
        }
    }

    /** Returns the first set bit from one on, or {@code bits} if there is none. */
    private int bitFrom(int start, int bits, int from) {
        if (from >= bits) {
            return bits;
        }
        int at = from >>> 6;
        long rest = controlWord(start + at) & -1L << from;
        if (rest == 0) {
            int words = wordsOver(bits);
            at = bitFrom(start + words, words, at + 1);
            if (at == words) {
                return bits;
            }
            rest = controlWord(start + at);
        }
        return at * Long.SIZE + Long.numberOfTrailingZeros(rest);
    }

    private static int wordsOver(int bits) {
        return (bits + Long.SIZE - 1) >>> 6;
    }
}
