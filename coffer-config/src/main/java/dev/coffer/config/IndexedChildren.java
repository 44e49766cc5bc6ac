package dev.coffer.config;

import dev.coffer.hash.IntObjectMap;
import dev.coffer.memory.ArrayType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The children of a built node that has many, and has lost one or had one inserted. They lie in
 * blocks, so that a change shifts only one block, and each is found by its place or by its serial
 * in O(log n). Its room is set when it is made: its owner replaces it once it {@link #isWorn}.
 */
final class IndexedChildren {
    static final int BLOCK = 256;

    /** A block, its array, and its entries in the list and the sums. */
    static final long BLOCK_BYTES = 24 + ArrayType.OBJECT.bytesFor(BLOCK) + 12;

    private final List<Block> blocks = new ArrayList<>();
    private final IntObjectMap<Block> blockBySerial = new IntObjectMap<>();
    private final int room;

    /** A Fenwick tree over the blocks' sizes, from index 1. */
    private int[] sums = {};

    private static final class Block {
        final @Nullable Node[] nodes = new Node[BLOCK];
        int size;
        int number;

        Node node(int at) {
            return Objects.requireNonNull(nodes[at]);
        }
    }

    /** Takes the children of a node that has at least one. */
    IndexedChildren(Built parent) {
        int count = parent.childCount();
        room = roomFor(count);
        blockBySerial.ensureCapacity(room);
        for (int index = 0; index < count; index++) {
            if (index % BLOCK == 0) {
                blocks.add(new Block());
            }
            append(blocks.get(index / BLOCK), parent.child(index));
        }
        renumber();
    }

    /** Returns about what a new one takes. */
    static long bytesFor(int count) {
        return IntObjectMap.bytesFor(roomFor(count)) + (count / BLOCK + 1) * BLOCK_BYTES;
    }

    long bytes() {
        return blockBySerial.storageBytes() + blocks.size() * BLOCK_BYTES;
    }

    int count() {
        return blockBySerial.size();
    }

    /** Returns whether it is full, or its blocks are mostly empty. */
    boolean isWorn() {
        return count() == room || count() < blocks.size() * (BLOCK / 4);
    }

    Node get(int index) {
        long place = placeOf(index);
        return blockAt(place).node((int) place);
    }

    /** Replaces a child by one with the same serial. */
    void set(int index, Node child) {
        long place = placeOf(index);
        blockAt(place).nodes[(int) place] = child;
    }

    /** Returns the place of the child with a serial, or -1. */
    int indexOf(int serial) {
        Block block = blockBySerial.getOrNull(serial);
        if (block == null) {
            return -1;
        }
        int index = 0;
        while (block.node(index).serial != serial) {
            index++;
        }
        for (int sum = block.number; sum > 0; sum &= sum - 1) {
            index += sums[sum];
        }
        return index;
    }

    void insert(int index, Node child) {
        // It goes into the block of the child before it, which also exists at the very end.
        long place = index == 0 ? 0 : placeOf(index - 1) + 1;
        Block block = blockAt(place);
        if (block.size == BLOCK) {
            split(block);
            insert(index, child);
            return;
        }
        int at = (int) place;
        System.arraycopy(block.nodes, at, block.nodes, at + 1, block.size - at);
        block.nodes[at] = child;
        blockBySerial.put(child.serial, block);
        resize(block, 1);
    }

    void remove(int index) {
        long place = placeOf(index);
        Block block = blockAt(place);
        int at = (int) place;
        blockBySerial.remove(block.node(at).serial);
        System.arraycopy(block.nodes, at + 1, block.nodes, at, block.size - at - 1);
        resize(block, -1);
        block.nodes[block.size] = null;
    }

    Node[] toArray() {
        Node[] all = new Node[count()];
        int filled = 0;
        for (Block block : blocks) {
            System.arraycopy(block.nodes, 0, all, filled, block.size);
            filled += block.size;
        }
        return all;
    }

    private static int roomFor(int count) {
        return count + count / 4;
    }

    /** Returns a block's number in the high half, and an index within it in the low half. */
    private long placeOf(int index) {
        int before = 0;
        int rest = index;
        for (int step = Integer.highestOneBit(blocks.size()); step > 0; step >>>= 1) {
            if (before + step < sums.length && sums[before + step] <= rest) {
                before += step;
                rest -= sums[before];
            }
        }
        return (long) before << Integer.SIZE | rest;
    }

    private Block blockAt(long place) {
        return blocks.get((int) (place >>> Integer.SIZE));
    }

    private void append(Block block, Node child) {
        block.nodes[block.size++] = child;
        blockBySerial.put(child.serial, block);
    }

    private void resize(Block block, int change) {
        block.size += change;
        for (int sum = block.number + 1; sum < sums.length; sum += sum & -sum) {
            sums[sum] += change;
        }
    }

    private void split(Block full) {
        Block upper = new Block();
        for (int at = BLOCK / 2; at < BLOCK; at++) {
            append(upper, full.node(at));
            full.nodes[at] = null;
        }
        full.size = BLOCK / 2;
        blocks.add(full.number + 1, upper);
        renumber();
    }

    private void renumber() {
        sums = new int[blocks.size() + 1];
        for (int sum = 1; sum < sums.length; sum++) {
            Block block = blocks.get(sum - 1);
            block.number = sum - 1;
            sums[sum] += block.size;
            int above = sum + (sum & -sum);
            if (above < sums.length) {
                sums[above] += sums[sum];
            }
        }
    }
}
