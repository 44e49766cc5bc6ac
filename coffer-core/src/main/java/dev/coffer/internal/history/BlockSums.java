package dev.coffer.internal.history;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.memory.ArrayAllocator;
import java.util.Arrays;

/**
 * The sum of each block of a live container's positions; see {@link Logging}. A log says which
 * blocks are stale, and only those are read again.
 *
 * <p>Its numbers are the sums, a bit for each that is stale, and a list of the words of those bits
 * that are not zero.
 */
final class BlockSums extends Cells<BlockSums> {
    private static final StorageLayout LAYOUT = layoutOf(BlockSums.class, 1, 0);
    private static final int BLOCK = 1 << Logging.BLOCK_SHIFT;

    private final AbstractContainer<?> container;
    private final Logging logging;

    /** Each lane's first block, and then the number of blocks. */
    private int[] firstBlocks = {};

    /** By part: the lane that depends on it, or NOWHERE. */
    private int[] lanes = {};

    /** By lane: whether it holds objects that may change unseen, and so is always summed whole. */
    private boolean[] isLoose = {};

    private int blocks;
    private int words;
    private int staleWords;
    private long total;
    private boolean isValid;
    private boolean hasLooseLanes;

    BlockSums(ArrayAllocator allocator, String name, AbstractContainer<?> container) {
        super(allocator, name);
        this.container = container;
        this.logging = Tracking.loggingOf(container);
    }

    boolean isValid() {
        return isValid;
    }

    void invalidate() {
        isValid = false;
    }

    /** Gets the storage for the container as it is laid out now, or throws. */
    void layOut() {
        int laneCount = logging.lanes(container);
        int parts = Tracking.partCount(container);
        if (firstBlocks.length != laneCount + 1 || lanes.length != parts) {
            firstBlocks = new int[laneCount + 1];
            isLoose = new boolean[laneCount];
            lanes = new int[parts];
        }
        for (int lane = 0; lane < laneCount; lane++) {
            long positions = logging.positions(container, lane);
            firstBlocks[lane + 1] =
                    Math.addExact(firstBlocks[lane], (int) ((positions + BLOCK - 1) / BLOCK));
        }
        for (int part = 0; part < parts; part++) {
            lanes[part] = logging.laneOf(container, part);
        }
        blocks = firstBlocks[laneCount];
        words = (blocks + Long.SIZE - 1) / Long.SIZE;
        take(blocks + 2 * words);
    }

    /** Notes the blocks that a log's records from one on lie in. */
    void markStale(ChangeLog log, int from) {
        for (int record = from; isValid && record < log.count(); record++) {
            int part = log.partAt(record);
            int lane = lanes[part];
            if (lane != Logging.NOWHERE) {
                markStale(lane, logging.positionOf(container, part, log.indexAt(record)));
            }
        }
    }

    /**
     * Returns the sum of all terms. This must be valid, or just laid out.
     *
     * @param hasLooseObjects whether any of the container's objects may change in place
     */
    long total(boolean hasLooseObjects) {
        boolean canRefresh = isValid && hasLooseObjects == hasLooseLanes;
        // An object's checksum may throw.
        isValid = false;
        if (canRefresh) {
            refresh();
        } else {
            build(hasLooseObjects);
        }
        isValid = true;
        long sum = total;
        for (int lane = 0; hasLooseLanes && lane < isLoose.length; lane++) {
            sum += isLoose[lane] ? logging.sumOf(container, lane, 0, Logging.ALL) : 0;
        }
        return sum;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    private void markStale(int lane, int position) {
        int block = firstBlocks[lane] + (position >>> Logging.BLOCK_SHIFT);
        if (block < firstBlocks[lane + 1] && !isLoose[lane]) {
            int word = block / Long.SIZE;
            long bits = numbers[blocks + word];
            numbers[blocks + word] = bits | 1L << block;
            if (bits == 0) {
                numbers[blocks + words + staleWords++] = word;
            }
        }
    }

    private void build(boolean hasLooseObjects) {
        hasLooseLanes = hasLooseObjects;
        Arrays.fill(isLoose, false);
        for (int part = 0; hasLooseObjects && part < lanes.length; part++) {
            if (!Tracking.holdsObjects(container, part)) {
                continue;
            }
            if (lanes[part] == Logging.NOWHERE) {
                // Its writes show through another array, so any lane may read its objects.
                Arrays.fill(isLoose, true);
            } else {
                isLoose[lanes[part]] = true;
            }
        }
        Arrays.fill(numbers, 0, blocks + words, 0);
        size = blocks + 2 * words;
        staleWords = 0;
        total = 0;
        for (int lane = 0; lane < isLoose.length; lane++) {
            for (int block = firstBlocks[lane];
                    !isLoose[lane] && block < firstBlocks[lane + 1];
                    block++) {
                renew(lane, block);
            }
        }
    }

    private void refresh() {
        int lane = 0;
        while (staleWords > 0) {
            int word = (int) numbers[blocks + words + --staleWords];
            for (long bits = numbers[blocks + word]; bits != 0; bits &= bits - 1) {
                int block = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                while (block < firstBlocks[lane]) {
                    lane--;
                }
                while (block >= firstBlocks[lane + 1]) {
                    lane++;
                }
                renew(lane, block);
                int dependent =
                        logging.dependentOf(container, lane, (block - firstBlocks[lane]) * BLOCK);
                if (dependent != Logging.NOWHERE) {
                    renew(lane, firstBlocks[lane] + dependent / BLOCK);
                }
            }
            numbers[blocks + word] = 0;
        }
    }

    private void renew(int lane, int block) {
        int from = (block - firstBlocks[lane]) * BLOCK;
        long sum =
                logging.sumOf(
                        container, lane, from, from + Math.min(BLOCK, Logging.ALL - 1 - from));
        total += sum - numbers[block];
        numbers[block] = sum;
    }
}
