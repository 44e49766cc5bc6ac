package dev.coffer.config;

import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A mutable node. Its arrays may end in spare room, which is found by searching, to save a count
 * for each.
 */
sealed class Built extends Node permits BuiltObject {
    private static final int[] NO_ATTRIBUTES = {};
    private static final int[] RETIRED = {};
    private static final Node[] NO_CHILDREN = {};
    private static final int SPARE = Integer.MAX_VALUE;
    private static final int IRREGULAR = Integer.MIN_VALUE;
    private static final int KIND_SHIFT = 24;

    /** So many attributes or children are cheap to shift, and to scan. */
    static final int FEW = 256;

    /** Pairs of a key and a value's reference, by ascending key; or {@link HashedAttributes}. */
    private int[] attributes = NO_ATTRIBUTES;

    /** An array of nodes, or {@link IndexedChildren}. A second field would cost every node. */
    private Object children = NO_CHILDREN;

    /** The tag, the kind, and {@link #IRREGULAR} once a serial may differ from its index. */
    private int tagAndFlag;

    Built(NodeKind kind, int tag, int serial) {
        super(serial);
        this.tagAndFlag = (kind.code() << KIND_SHIFT) | tag;
    }

    static Built of(NodeKind kind, int tag, int serial) {
        return kind == NodeKind.OBJECT
                ? new BuiltObject(tag, serial)
                : new Built(kind, tag, serial);
    }

    static Built scalar(int tag, int serial, int key, int value) {
        Built scalar = new Built(NodeKind.SCALAR, tag, serial);
        scalar.attributes = new int[] {key, value};
        return scalar;
    }

    NodeKind kind() {
        return NodeKind.of((tagAndFlag & ~IRREGULAR) >>> KIND_SHIFT);
    }

    @Override
    int tag() {
        return tagAndFlag & ((1 << KIND_SHIFT) - 1);
    }

    @Override
    Node renamed(int tag, int newSerial) {
        Built built = of(kind(), tag, newSerial);
        built.tagAndFlag |= tagAndFlag & IRREGULAR;
        built.attributes = attributes;
        built.children = children;
        built.lastUse = lastUse;
        return built;
    }

    @Override
    long bytes() {
        return BYTES
                + (attributes.length == 0 ? 0 : ArrayType.INT.bytesFor(attributes.length))
                + childrenBytes();
    }

    /** Returns the most that one more attribute or child can add to {@link #bytes}. */
    long growthBytes() {
        return 64 + attributeGrowthBytes() + childGrowthBytes();
    }

    /** Also lets go of the contents, which a position that is out of date would otherwise keep. */
    @Override
    void retire() {
        attributes = RETIRED;
        children = NO_CHILDREN;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    boolean isRetired() {
        return attributes == RETIRED;
    }

    boolean isIrregular() {
        return tagAndFlag < 0;
    }

    void setIrregular() {
        tagAndFlag |= IRREGULAR;
    }

    int attributeCount() {
        return isHashed() ? HashedAttributes.count(attributes) : firstAtLeast(SPARE);
    }

    int keyAt(int index) {
        return attributes[2 * index];
    }

    int valueAt(int index) {
        return attributes[2 * index + 1];
    }

    void setValueAt(int index, int value) {
        attributes[2 * index + 1] = value;
    }

    /** Returns the reference to a key's value, or -1. */
    int valueOf(int key) {
        if (isHashed()) {
            return HashedAttributes.valueOf(attributes, key);
        }
        int at = 2 * firstAtLeast(key);
        return at < attributes.length && attributes[at] == key ? attributes[at + 1] : -1;
    }

    /** Does {@link #valueOf(int)} by the {@link KeyHints}. */
    int valueOf(int key, char[] hints) {
        int[] pairs = attributes;
        int slot = KeyHints.slotFor(hints, key, pairs.length + tagAndFlag);
        int at = 2 * hints[slot];
        if (at < pairs.length && pairs[at] == key && !HashedAttributes.isOne(pairs)) {
            return pairs[at + 1];
        }
        int index = indexOfKey(key);
        if (index < 0) {
            return -1;
        }
        if (index < FEW) {
            hints[slot] = (char) index;
        }
        return valueAt(index);
    }

    /** Returns the index of a key's attribute, or -1. */
    int indexOfKey(int key) {
        if (isHashed()) {
            return HashedAttributes.indexOf(attributes, key);
        }
        int index = firstAtLeast(key);
        return 2 * index < attributes.length && keyAt(index) == key ? index : -1;
    }

    /** Sets a key's value, and returns the old one or -1. */
    int put(int key, int value) {
        if (needsLargerTable() && valueOf(key) < 0) {
            int count = attributeCount();
            attributes = HashedAttributes.of(attributes, count, 2 * count);
        }
        return isHashed() ? HashedAttributes.put(attributes, key, value) : putSorted(key, value);
    }

    private int putSorted(int key, int value) {
        int at = 2 * firstAtLeast(key);
        if (at < attributes.length && attributes[at] == key) {
            int old = attributes[at + 1];
            attributes[at + 1] = value;
            return old;
        }
        int end = attributes.length;
        if (end > 0 && attributes[end - 2] == SPARE) {
            end = at < end && attributes[at] == SPARE ? at : 2 * attributeCount();
        } else {
            attributes = Arrays.copyOf(attributes, Math.min(Math.max(2 * end, 4), 2 * FEW));
            Arrays.fill(attributes, end, attributes.length, SPARE);
        }
        System.arraycopy(attributes, at, attributes, at + 2, end - at);
        attributes[at] = key;
        attributes[at + 1] = value;
        return -1;
    }

    /** Removes a key that is present. */
    void remove(int key) {
        if (isHashed()) {
            HashedAttributes.remove(attributes, key);
            return;
        }
        int at = 2 * firstAtLeast(key);
        System.arraycopy(attributes, at + 2, attributes, at, attributes.length - at - 2);
        attributes[attributes.length - 2] = SPARE;
    }

    int childCount() {
        if (children instanceof IndexedChildren indexed) {
            return indexed.count();
        }
        @Nullable Node[] array = childArray();
        int high = array.length;
        if (high == 0 || array[high - 1] != null) {
            return high;
        }
        int low = 0;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (array[middle] != null) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    Node child(int index) {
        return children instanceof IndexedChildren indexed
                ? indexed.get(index)
                : Objects.requireNonNull(childArray()[index]);
    }

    /** Returns the place of the child with a serial, or -1. A scan goes outward from a guess. */
    int indexOf(int childSerial, int guess) {
        int count = childCount();
        int start = Math.min(guess, count - 1);
        if (start >= 0 && child(start).serial == childSerial) {
            return start;
        }
        if (children instanceof IndexedChildren indexed) {
            return indexed.indexOf(childSerial);
        }
        for (int distance = 1; distance <= count; distance++) {
            if (start - distance >= 0 && child(start - distance).serial == childSerial) {
                return start - distance;
            }
            if (start + distance < count && child(start + distance).serial == childSerial) {
                return start + distance;
            }
        }
        return -1;
    }

    void setChild(int index, Node child) {
        if (children instanceof IndexedChildren indexed) {
            indexed.set(index, child);
        } else {
            childArray()[index] = child;
        }
    }

    void insertChild(int index, Node child) {
        if (children instanceof IndexedChildren indexed) {
            indexed.insert(index, child);
            dropIndexIfWorn(indexed);
            return;
        }
        int count = childCount();
        if (count == childArray().length) {
            children = Arrays.copyOf(childArray(), Math.max(2 * count, 2));
        }
        @Nullable Node[] array = childArray();
        System.arraycopy(array, index, array, index + 1, count - index);
        array[index] = child;
    }

    void removeChild(int index) {
        setIrregular();
        if (children instanceof IndexedChildren indexed) {
            indexed.remove(index);
            dropIndexIfWorn(indexed);
            return;
        }
        int count = childCount();
        @Nullable Node[] array = childArray();
        System.arraycopy(array, index + 1, array, index, count - index - 1);
        array[count - 1] = null;
    }

    /** Returns whether its children would be slow to find or to shift without {@link #index}. */
    boolean wantsIndex() {
        return isIrregular() && !(children instanceof IndexedChildren) && childCount() > FEW;
    }

    void index() {
        children = new IndexedChildren(this);
    }

    void dropIndex() {
        if (children instanceof IndexedChildren indexed) {
            children = indexed.toArray();
        }
    }

    /** Gives back the spare room. */
    void trim() {
        int pairs = attributeCount();
        if (pairs == 0) {
            attributes = NO_ATTRIBUTES;
        } else if (isHashed() && !HashedAttributes.isFull(attributes)) {
            attributes = HashedAttributes.of(attributes, pairs, pairs);
        } else if (!isHashed() && 2 * pairs < attributes.length) {
            attributes = Arrays.copyOf(attributes, 2 * pairs);
        }
        int count = childCount();
        if (!(children instanceof IndexedChildren) && count < childArray().length) {
            children = count == 0 ? NO_CHILDREN : Arrays.copyOf(childArray(), count);
        }
    }

    private void dropIndexIfWorn(IndexedChildren indexed) {
        if (indexed.isWorn()) {
            dropIndex();
        }
    }

    private @Nullable Node[] childArray() {
        return (Node[]) children;
    }

    private long childrenBytes() {
        if (children instanceof IndexedChildren indexed) {
            return indexed.bytes();
        }
        return childArray().length == 0 ? 0 : ArrayType.OBJECT.bytesFor(childArray().length);
    }

    private long childGrowthBytes() {
        if (children instanceof IndexedChildren) {
            return IndexedChildren.BLOCK_BYTES;
        }
        @Nullable Node[] array = childArray();
        return array.length > 0 && array[array.length - 1] == null ? 0 : 4L * array.length;
    }

    private long attributeGrowthBytes() {
        if (needsLargerTable()) {
            return 4L * (HashedAttributes.lengthFor(2 * attributeCount()) - attributes.length);
        }
        return isHashed() ? 0 : 4L * attributes.length;
    }

    private boolean isHashed() {
        return HashedAttributes.isOne(attributes);
    }

    /** Returns whether a new key needs a new hash table. */
    private boolean needsLargerTable() {
        return isHashed()
                ? HashedAttributes.isFull(attributes)
                : attributes.length == 2 * FEW && attributes[2 * FEW - 2] != SPARE;
    }

    /**
     * A comparison is a subtraction's sign, since a branch would be guessed wrong half the time.
     */
    private int firstAtLeast(int key) {
        int[] pairs = attributes;
        int left = pairs.length >>> 1;
        int low = 0;
        while (left > 1) {
            int half = left >>> 1;
            low += half & ((pairs[2 * (low + half)] - key) >> 31);
            left -= half;
        }
        return left == 0 ? 0 : low + ((pairs[2 * low] - key) >>> 31);
    }
}
