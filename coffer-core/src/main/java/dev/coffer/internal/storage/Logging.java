package dev.coffer.internal.storage;

import dev.coffer.internal.sums.Sums;

/**
 * What a history must know of a family of containers to log their writes, and to keep their
 * checksums up. As it stands, it suits elements that lie packed in one array.
 *
 * <p>Such a container reports each element of an array before it writes it. It also reports one
 * that falls out of use, since a copy leaves that out. Anything else starts with {@code
 * beforeRewrite}.
 *
 * <p>Its checksum is a sum of {@link #term}s, one for each <em>position</em> in use of each of its
 * <em>lanes</em>. So after a few writes, only the blocks of positions round them are summed again.
 */
public class Logging {
    /** For a container that a history can only copy. */
    public static final Logging NONE = new Logging();

    public static final Logging PACKED = new Logging();

    /** A block has two to this power of positions. */
    public static final int BLOCK_SHIFT = 4;

    /** Ends the range of all positions. */
    public static final int ALL = Integer.MAX_VALUE;

    /** No lane, or no position. */
    public static final int NOWHERE = -1;

    protected Logging() {}

    /** Returns what a value adds to a sum at a position. Another value there gives another term. */
    public static long term(long position, long value) {
        return Sums.term(position, value);
    }

    public static long term(long position, int value) {
        return Sums.term(position, value);
    }

    /** All NaNs count alike. */
    public static long term(long position, double value) {
        return term(position, Double.doubleToLongBits(value));
    }

    /** Returns the least capacity whose arrays hold the container exactly as it is laid out. */
    public int span(AbstractContainer<?> container) {
        return container.size;
    }

    /** Returns zero if the checksum needs a walk. */
    public int lanes(AbstractContainer<?> container) {
        return 1;
    }

    /** Returns how many positions a lane can have at the container's capacity. */
    public int positions(AbstractContainer<?> container, int lane) {
        return container.reserved;
    }

    /** Returns the lane whose terms depend on an array, or {@link #NOWHERE}. */
    public int laneOf(AbstractContainer<?> container, int part) {
        return 0;
    }

    /** Returns the position whose term depends on an element of that array. */
    public int positionOf(AbstractContainer<?> container, int part, int index) {
        return index;
    }

    /** Returns another position whose term depends on the same elements, or {@link #NOWHERE}. */
    public int dependentOf(AbstractContainer<?> container, int lane, int position) {
        return NOWHERE;
    }

    /** Adds up the terms of those positions in a range that are in use. */
    public final long sumOf(AbstractContainer<?> container, int lane, int from, int to) {
        // Each lane has an odd factor of its own, so that two cannot trade their values unseen.
        return container.sumOf(lane, from, to) * (lane * 0x3c6ef372fe94f82aL + 1);
    }

    /** Returns whether {@code clearElements} would now report its writes. */
    public boolean logsClear(AbstractContainer<?> container) {
        return false;
    }

    /** Finishes any work that the container has put off. */
    public void settle(AbstractContainer<?> container) {}

    /** Ends the walks and edits that a restore must end, beside those that check the stamp. */
    public void endWalks(AbstractContainer<?> container) {}

    /** Gives an empty copy the layout of a container, and returns false if it has another. */
    public boolean layOutLike(AbstractContainer<?> copy, AbstractContainer<?> container) {
        return true;
    }

    /** Lets a copy take more storage than one save needs. */
    public void reserveAhead(AbstractContainer<?> copy, AbstractContainer<?> container) {}

    final long sumOfAll(AbstractContainer<?> container) {
        settle(container);
        long sum = 0;
        for (int lane = 0, lanes = lanes(container); lane < lanes; lane++) {
            sum += sumOf(container, lane, 0, ALL);
        }
        return sum;
    }
}
