package dev.coffer.config;

import dev.coffer.algorithm.Sorts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Names a node by its parent and its serial, which no move changes, and reads it in whichever state
 * it is. It remembers where the node was, until the store's epoch moves on. So the store need not
 * know who holds one.
 */
final class Position {
    final Forest forest;

    /** Null for the store's own top node, whose children are the roots. */
    final @Nullable Position parent;

    final int serial;
    final int tag;

    /** The node itself if it is built, or else the stub that it lies under or is. */
    private Node anchor;

    /** Where the node's record is, if the anchor is a stub. */
    private int offset;

    /** The place among its siblings that it last had. */
    private int index;

    private long epoch;

    Position(Forest forest, Built top) {
        this.forest = forest;
        this.parent = null;
        this.serial = 0;
        this.tag = 0;
        this.anchor = top;
    }

    private Position(Position parent, int index) {
        this.forest = parent.forest;
        this.parent = parent;
        this.serial = parent.childSerial(index);
        this.tag = parent.childTag(index);
        this.anchor = parent.anchor;
        settleAt(parent, index);
    }

    /**
     * Returns the node if it is built, or else the stub above it; or throws if it has been removed.
     */
    Node anchor() {
        if (epoch != forest.epoch && !resolve()) {
            throw new IllegalStateException(
                    "the node ["
                            + forest.nameOf(tag)
                            + "] has been removed, or lay in a tree or a store that was closed:"
                            + " isLive() tells without throwing");
        }
        return anchor;
    }

    /** Does {@link #anchor}, and counts as a use. */
    Node use() {
        Node node = anchor();
        node.lastUse = ++forest.clock;
        return node;
    }

    boolean isLive() {
        return epoch == forest.epoch || resolve();
    }

    int offset() {
        anchor();
        return offset;
    }

    /** Returns the place among its siblings. */
    int index() {
        anchor();
        index = Objects.requireNonNull(parent).indexOf(serial, index);
        return index;
    }

    /** Returns the positions from a root down to this one. */
    List<Position> path() {
        List<Position> path = new ArrayList<>();
        for (Position at = this; at.parent != null; at = at.parent) {
            path.add(at);
        }
        Collections.reverse(path);
        return path;
    }

    int attributeCount() {
        return anchor() instanceof Built built
                ? built.attributeCount()
                : Records.attributeCount(image(), offset);
    }

    int keyAt(int attribute) {
        return anchor() instanceof Built built
                ? built.keyAt(attribute)
                : Records.keyAt(image(), offset, attribute);
    }

    /** Returns the attributes' numbers, in the byte order of their keys. */
    int[] attributesByKey() {
        int[] keys = IntStream.range(0, attributeCount()).map(this::keyAt).toArray();
        int[] order = IntStream.range(0, keys.length).toArray();
        Sorts.sort(order, 0, order.length, (a, b) -> forest.names.compare(keys[a], keys[b]));
        return order;
    }

    /** Returns a reference to an attribute's value, as {@link #find} does. */
    int valueAt(int attribute) {
        return anchor() instanceof Built built
                ? built.valueAt(attribute)
                : Records.valueAt(image(), offset, attribute);
    }

    byte[] codeAt(int attribute) {
        return code(valueAt(attribute));
    }

    /**
     * Returns a reference to a key's value, or -1. It is good for the next three methods until
     * anything changes.
     */
    int find(int key) {
        return use() instanceof Built built
                ? built.valueOf(key)
                : Records.valueOf(image(), offset, key);
    }

    int codeLength(int reference) {
        return anchor instanceof Built
                ? forest.values.byteLength(reference)
                : Records.stringLength(image(), reference);
    }

    void copyCode(int reference, byte[] into) {
        if (anchor instanceof Built) {
            forest.values.copyBytes(reference, into, 0);
        } else {
            image().copy(image().afterVarint(reference), into, codeLength(reference));
        }
    }

    byte[] code(int reference) {
        byte[] code = new byte[codeLength(reference)];
        copyCode(reference, code);
        return code;
    }

    Value decode(byte[] code) {
        try {
            return Codes.decode(code);
        } catch (IllegalArgumentException malformed) {
            throw new StoreFileException(
                    "a store file", "the file is damaged: " + malformed.getMessage());
        }
    }

    int childCount() {
        return anchor() instanceof Built built
                ? built.childCount()
                : Records.childCount(image(), offset);
    }

    Position child(int place) {
        return new Position(this, place);
    }

    int childTag(int place) {
        return anchor() instanceof Built built
                ? built.child(place).tag()
                : Records.childTag(image(), offset, place);
    }

    int childSerial(int place) {
        return anchor() instanceof Built built
                ? built.child(place).serial
                : Records.childSerial(image(), offset, place);
    }

    boolean isIrregular() {
        return anchor() instanceof Built built
                ? built.isIrregular()
                : Records.isIrregular(image(), offset);
    }

    /**
     * A walk of a whole subtree calls this on each node, so that a crafted file cannot make it
     * endless.
     */
    void checkWeight() {
        if (anchor() instanceof Stub stub && stub.image.idOfName != null) {
            Records.checkWeight(stub.image, offset);
        }
    }

    private Image image() {
        return ((Stub) anchor).image;
    }

    /** A built node is retired when it leaves its place, so until then no other change matters. */
    private boolean isUpToDate() {
        return epoch == forest.epoch || (anchor instanceof Built built && !built.isRetired());
    }

    /** Finds the node again, from the nearest ancestor that is up to date. */
    private boolean resolve() {
        if (isUpToDate()) {
            epoch = forest.epoch;
            return true;
        }
        ArrayDeque<Position> stale = new ArrayDeque<>();
        Position at = this;
        for (; at.parent != null && !at.isUpToDate(); at = at.parent) {
            stale.push(at);
        }
        at.epoch = forest.epoch;
        for (Position next : stale) {
            int place = at.indexOf(next.serial, next.index);
            if (place < 0) {
                return false;
            }
            next.settleAt(at, place);
            at = next;
        }
        return true;
    }

    /**
     * Searches outward from a guess, and from where the guess would be if it had moved as far as
     * the last one did. Siblings move together, so a loop over held ones finds each at once.
     */
    private int indexOf(int childSerial, int guess) {
        int count = childCount();
        int start = Math.min(guess, count - 1);
        for (int distance = 0; distance < count; distance++) {
            int found = indexAround(start, distance, count, childSerial);
            if (found < 0) {
                found = indexAround(guess + forest.lastShift, distance, count, childSerial);
            }
            if (found >= 0) {
                if (found != guess) {
                    forest.lastShift = found - guess;
                }
                return found;
            }
        }
        return -1;
    }

    private int indexAround(int middle, int distance, int count, int childSerial) {
        int low = middle - distance;
        if (low >= 0 && low < count && childSerial(low) == childSerial) {
            return low;
        }
        int high = middle + distance;
        return high >= 0 && high < count && childSerial(high) == childSerial ? high : -1;
    }

    private void settleAt(Position above, int place) {
        if (above.anchor instanceof Built built) {
            anchor = built.child(place);
            offset = anchor instanceof Stub stub ? stub.offset : 0;
        } else {
            offset = Records.child(above.image(), above.offset, place);
            anchor = above.anchor;
        }
        index = place;
        epoch = forest.epoch;
    }
}
