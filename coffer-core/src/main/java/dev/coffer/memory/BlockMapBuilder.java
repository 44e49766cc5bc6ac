package dev.coffer.memory;

import dev.coffer.memory.BlockMap.Stretch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Makes one {@link BlockMap} from chunks, and from blocks in any order. Blocks that overlap or pass
 * the end are cut short, since an allocator that is read while it changes may give such ones.
 */
public final class BlockMapBuilder {
    private final LongStream.Builder chunkEnds = LongStream.builder();
    private final LongStream.Builder blockStarts = LongStream.builder();
    private final LongStream.Builder blockEnds = LongStream.builder();
    private long bytes;

    /** Starts with no chunk. */
    public BlockMapBuilder() {}

    /** Adds a chunk after the last, and returns its offset in the map. */
    public long addChunk(long length) {
        long offset = bytes;
        bytes += Budget.checkBytes(length);
        chunkEnds.add(bytes);
        return offset;
    }

    /** Adds a live block at an offset in the map. */
    public void addBlock(long offset, long length) {
        blockStarts.add(offset);
        blockEnds.add(offset + length);
    }

    /** Returns the map, in O(n log n) time. The builder is then spent. */
    public BlockMap build() {
        long[] chunks = chunkEnds.build().toArray();
        // Blocks do not overlap, so the nth lowest start and the nth lowest end are one block's.
        long[] starts = blockStarts.build().sorted().toArray();
        long[] ends = blockEnds.build().sorted().toArray();
        Sweep sweep = new Sweep(bytes);
        int block = 0;
        for (long chunkEnd : chunks) {
            for (; block < starts.length && starts[block] < chunkEnd; block++) {
                // A block of no bytes must not split a gap.
                if (ends[block] > starts[block]) {
                    sweep.passGapTo(starts[block]);
                    sweep.passBlockTo(Math.min(ends[block], chunkEnd));
                }
            }
            sweep.passGapTo(chunkEnd);
        }
        return sweep.toMap(chunks.length, starts.length);
    }

    /** Goes once from the first byte to the last, and keeps both forms until one is chosen. */
    private static final class Sweep {
        private final List<Stretch> exact = new ArrayList<>();
        private final long[] usedByPart = new long[BlockMap.MAX_STRETCHES];
        private final long partBytes;

        private long position;
        private long freeBytes;
        private int gapCount;
        private long largestGap;
        private boolean folded;

        Sweep(long bytes) {
            partBytes = (bytes - 1) / BlockMap.MAX_STRETCHES + 1;
        }

        void passGapTo(long end) {
            if (end > position) {
                freeBytes += end - position;
                gapCount++;
                largestGap = Math.max(largestGap, end - position);
                pass(end, 0);
            }
        }

        void passBlockTo(long end) {
            if (end > position) {
                for (long from = position; from < end; ) {
                    int part = (int) (from / partBytes);
                    long to = Math.min(end, (part + 1) * partBytes);
                    usedByPart[part] += to - from;
                    from = to;
                }
                pass(end, end - position);
            }
        }

        BlockMap toMap(int chunkCount, int blockCount) {
            return new BlockMap(
                    position,
                    chunkCount,
                    blockCount,
                    freeBytes,
                    gapCount,
                    largestGap,
                    folded,
                    folded ? parts() : exact);
        }

        private void pass(long end, long usedBytes) {
            if (exact.size() < BlockMap.MAX_STRETCHES) {
                exact.add(new Stretch(position, end - position, usedBytes));
            } else {
                folded = true;
            }
            position = end;
        }

        private List<Stretch> parts() {
            List<Stretch> parts = new ArrayList<>();
            for (long offset = 0; offset < position; offset += partBytes) {
                long length = Math.min(partBytes, position - offset);
                parts.add(new Stretch(offset, length, usedByPart[parts.size()]));
            }
            return parts;
        }
    }
}
