package dev.coffer.config;

import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns nodes that are opened, filled and closed into the records that {@link Records} reads. It
 * holds only the members of the nodes that are open.
 */
final class NodeWriter {
    private static final int[] NO_SERIALS = {};
    private static final int RECENT_SCALARS = 1 << 10;

    private final RecordStream stream;

    /**
     * For each member of an open node but an array: its name, or the complement of a child's tag.
     */
    private final IntList names = new IntList();

    /** For each such member: a value's reference, or a child's offset. */
    private final IntList references = new IntList();

    /** The offsets of the open arrays' elements, which all have one tag. */
    private final IntList elements = new IntList();

    private int elementTag;

    /** For each open node: where its members or elements start, shifted over its kind. */
    private final IntList open = new IntList();

    /** For each open node: the weight of its values' text and of its closed children. */
    private final LongList weights = new LongList();

    /** The closing node's attributes by ascending name, each over its place among the members. */
    private long[] sorted = new long[16];

    /** By hash, pairs of a value's reference and one more than the offset of its scalar. */
    private int @Nullable [] recentScalars;

    private long lastWeight;

    NodeWriter(RecordStream stream) {
        this.stream = stream;
    }

    /** Returns the heap that the open nodes take. */
    long heapBytes() {
        return names.storageBytes()
                + references.storageBytes()
                + elements.storageBytes()
                + 8L * sorted.length;
    }

    /** Returns the weight of the node that was closed last. */
    long lastWeight() {
        return lastWeight;
    }

    void open(NodeKind kind) {
        open.add(((kind == NodeKind.ARRAY ? elements : names).size() << 2) | kind.code());
        weights.add(0);
    }

    void attribute(int key, byte[] code, int length) {
        add(key, referenceTo(code, length), length);
    }

    /** Adds a whole scalar to an array. Every call must give the same key. */
    void scalar(int tag, int key, byte[] code, int length) {
        if (recentScalars == null) {
            recentScalars = new int[2 * RECENT_SCALARS];
        }
        int value = referenceTo(code, length);
        int slot = 2 * (((value * 0x9E3779B9) >>> 16) & (RECENT_SCALARS - 1));
        if (recentScalars[slot] == value && recentScalars[slot + 1] > 0) {
            add(~tag, recentScalars[slot + 1] - 1, Records.ownWeight(1, 0, length));
        } else {
            open(NodeKind.SCALAR);
            add(key, value, length);
            recentScalars[slot] = value;
            recentScalars[slot + 1] = close(tag) + 1;
        }
    }

    int close(int tag) {
        return close(tag, false, NO_SERIALS);
    }

    /** Ends the innermost node, adds it to its parent if it has one, and returns where it is. */
    int close(int tag, boolean irregular, int[] serials) {
        NodeKind kind = NodeKind.of(open.getLast() & 3);
        int first = open.removeLast() >>> 2;
        boolean isArray = kind == NodeKind.ARRAY;
        int attributes = isArray ? 0 : sortAttributes(first);
        int children = (isArray ? elements : names).size() - first - attributes;
        lastWeight = weights.removeLast() + Records.ownWeight(attributes, children, 0);
        stream.putNumber(writeShape(kind, first, attributes, children));
        for (int index = 0; index < attributes; index++) {
            stream.putNumber(references.get((int) sorted[index]));
        }
        stream.putVarint(Math.toIntExact(lastWeight));
        stream.putVarint((children << 1) | (irregular ? 1 : 0));
        if (isArray) {
            putElements(first);
        } else {
            putChildren(first, kind == NodeKind.TAG);
        }
        if (irregular) {
            putSerials(serials);
        }
        int offset = stream.endNode();
        if (!open.isEmpty()) {
            add(~tag, offset, lastWeight);
        }
        return offset;
    }

    private void add(int name, int reference, long weight) {
        if ((open.getLast() & 3) == NodeKind.ARRAY.code()) {
            elements.add(reference);
            elementTag = ~name;
        } else {
            names.add(name);
            references.add(reference);
        }
        weights.set(weights.size() - 1, weights.getLast() + weight);
    }

    private int referenceTo(byte[] code, int length) {
        int small = SmallNumbers.referenceFor(code, 0, length);
        if (small != SmallNumbers.NONE) {
            return small;
        }
        stream.putString(code, length);
        return stream.endLeaf();
    }

    private int sortAttributes(int first) {
        int count = 0;
        for (int member = first; member < names.size(); member++) {
            if (names.get(member) >= 0) {
                if (count == sorted.length) {
                    sorted = Arrays.copyOf(sorted, 2 * count);
                }
                sorted[count++] = ((long) names.get(member) << Integer.SIZE) | member;
            }
        }
        Arrays.sort(sorted, 0, count);
        return count;
    }

    private int writeShape(NodeKind kind, int first, int attributes, int children) {
        stream.putNumber((kind.code() << Records.kindShift(stream.width)) | attributes);
        for (int index = 0; index < attributes; index++) {
            stream.putNumber((int) (sorted[index] >>> Integer.SIZE));
        }
        if (kind == NodeKind.OBJECT) {
            putTags(first, children);
            putOrder(first, attributes);
        } else if (kind == NodeKind.ARRAY && children > 0) {
            stream.putNumber(elementTag);
        }
        return stream.endLeaf();
    }

    private void putTags(int first, int children) {
        long[] byTag = children > Records.MOST_TAGS_SCANNED ? new long[children] : null;
        for (int member = first, child = 0; member < names.size(); member++) {
            int tag = ~names.get(member);
            if (tag >= 0) {
                stream.putNumber(tag);
                if (byTag != null) {
                    byTag[child] = ((long) tag << Integer.SIZE) | child;
                }
                child++;
            }
        }
        if (byTag != null) {
            putIndexIfNeeded(byTag);
        }
    }

    /** Names get their ids as they first come, so a large object's are often in order already. */
    private void putIndexIfNeeded(long[] byTag) {
        boolean needed = IntStream.range(1, byTag.length).anyMatch(at -> byTag[at] < byTag[at - 1]);
        stream.putNumber(needed ? 1 : 0);
        if (needed) {
            putLowHalvesInOrder(byTag);
        }
    }

    private void putOrder(int first, int attributes) {
        // From here on an attribute's name is not needed, so its index takes that place.
        for (int index = 0; index < attributes; index++) {
            names.set((int) sorted[index], index);
        }
        int previous = -1;
        for (int member = first; attributes > 0 && member < names.size(); member++) {
            int index = names.get(member);
            int step = index - previous;
            stream.putVarint(index < 0 ? 0 : 1 + ((step << 1) ^ (step >> 31)));
            previous = index < 0 ? previous : index;
        }
    }

    private void putChildren(int first, boolean withTags) {
        for (int member = first; member < names.size(); member++) {
            if (names.get(member) < 0) {
                stream.putNumber(references.get(member));
                if (withTags) {
                    stream.putNumber(~names.get(member));
                }
            }
        }
        names.resize(first, 0);
        references.resize(first, 0);
    }

    private void putElements(int first) {
        for (int element = first; element < elements.size(); element++) {
            stream.putNumber(elements.get(element));
        }
        elements.resize(first, 0);
    }

    private void putSerials(int[] serials) {
        long[] bySerial = new long[serials.length];
        for (int index = 0; index < serials.length; index++) {
            stream.put(serials[index], Integer.BYTES);
            bySerial[index] = ((long) serials[index] << Integer.SIZE) | index;
        }
        putLowHalvesInOrder(bySerial);
    }

    private void putLowHalvesInOrder(long[] pairs) {
        Arrays.sort(pairs);
        for (long pair : pairs) {
            stream.putNumber((int) pair);
        }
    }
}
