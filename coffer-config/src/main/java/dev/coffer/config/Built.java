package dev.coffer.config;

import dev.coffer.memory.ArrayType;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A mutable node. Its arrays may end in spare room, which is found by searching, to save a count
 * for each.
 */
final class Built extends Node {
    private static final int[] NO_ATTRIBUTES = {};
    private static final int[] RETIRED = {};
    private static final Node[] NO_CHILDREN = {};
    private static final int SPARE = Integer.MAX_VALUE;
    private static final int IRREGULAR = Integer.MIN_VALUE;

    /** Pairs of a key and a value's id, by ascending key. */
    private int[] attributes = NO_ATTRIBUTES;

    private @Nullable Node[] children = NO_CHILDREN;

    /** The tag, and {@link #IRREGULAR} once a child's serial may differ from its index. */
    private int tagAndFlag;

    Built(int tag, int serial) {
        super(serial);
        this.tagAndFlag = tag;
    }

    @Override
    int tag() {
        return tagAndFlag & ~IRREGULAR;
    }

    @Override
    Node renamed(int tag, int newSerial) {
        Built built = new Built(tag | (tagAndFlag & IRREGULAR), newSerial);
        built.attributes = attributes;
        built.children = children;
        built.lastUse = lastUse;
        return built;
    }

    @Override
    long bytes() {
        return BYTES
                + (attributes.length == 0 ? 0 : ArrayType.INT.bytesFor(attributes.length))
                + (children.length == 0 ? 0 : ArrayType.OBJECT.bytesFor(children.length));
    }

    /** Returns the most that one more attribute or child can add to {@link #bytes}. */
    long growthBytes() {
        boolean roomy = children.length > 0 && children[children.length - 1] == null;
        return 64 + 4L * attributes.length + (roomy ? 0 : 4L * children.length);
    }

    /** Lets go of the contents, which a position that is out of date would otherwise keep. */
    void retire() {
        attributes = RETIRED;
        children = NO_CHILDREN;
    }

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
        return firstAtLeast(SPARE);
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

    /** Returns the id of a key's value, or -1. */
    int valueOf(int key) {
        int at = 2 * firstAtLeast(key);
        return at < attributes.length && attributes[at] == key ? attributes[at + 1] : -1;
    }

    /** Sets a key's value, and returns the old one or -1. */
    int put(int key, int value) {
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
            attributes = Arrays.copyOf(attributes, Math.max(2 * end, 4));
            Arrays.fill(attributes, end, attributes.length, SPARE);
        }
        System.arraycopy(attributes, at, attributes, at + 2, end - at);
        attributes[at] = key;
        attributes[at + 1] = value;
        return -1;
    }

    /** Removes a key that is present. */
    void remove(int key) {
        int at = 2 * firstAtLeast(key);
        System.arraycopy(attributes, at + 2, attributes, at, attributes.length - at - 2);
        attributes[attributes.length - 2] = SPARE;
    }

    int childCount() {
        int high = children.length;
        if (high == 0 || children[high - 1] != null) {
            return high;
        }
        int low = 0;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (children[middle] != null) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    Node child(int index) {
        return Objects.requireNonNull(children[index]);
    }

    void setChild(int index, Node child) {
        children[index] = child;
    }

    void insertChild(int index, Node child) {
        int count = childCount();
        if (count == children.length) {
            children = Arrays.copyOf(children, Math.max(2 * count, 2));
        }
        System.arraycopy(children, index, children, index + 1, count - index);
        children[index] = child;
    }

    void removeChild(int index) {
        int count = childCount();
        System.arraycopy(children, index + 1, children, index, count - index - 1);
        children[count - 1] = null;
        setIrregular();
    }

    /** Gives back the spare room. */
    void trim() {
        int words = 2 * attributeCount();
        if (words < attributes.length) {
            attributes = words == 0 ? NO_ATTRIBUTES : Arrays.copyOf(attributes, words);
        }
        int count = childCount();
        if (count < children.length) {
            children = count == 0 ? NO_CHILDREN : Arrays.copyOf(children, count);
        }
    }

    private int firstAtLeast(int key) {
        int[] pairs = attributes;
        int low = 0;
        for (int high = pairs.length >>> 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (pairs[2 * middle] < key) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
