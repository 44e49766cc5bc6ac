package dev.coffer.config;

import dev.coffer.algorithm.Sorts;
import java.lang.invoke.VarHandle;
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
 *
 * <p>Threads that only read may find a node again at the same time. They all write the same values,
 * so they need no lock, only an order: the offset, then the anchor, then the epoch. A reader that
 * sees one of these therefore sees those before it.
 */
final class Position {
    private static final int REMOVED = -1;

    final Forest forest;

    /** Null for the store's own top node, whose children are the roots. */
    final @Nullable Position parent;

    final int serial;
    final int tag;

    /** The node itself if it is built, or else the stub that it lies under or is. */
    private Node anchor;

    /** Where the node's record is, if the anchor is a stub. */
    private int offset;

    /** The place among its siblings that it last had, or {@link #REMOVED} once that is known. */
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
        this.anchor = parent.childAnchor(index);
        this.offset = parent.childOffset(index, anchor);
        this.index = index;
        this.epoch = forest.epoch;
    }

    /**
     * Returns the node if it is built, or else the stub above it; or throws if it has been removed.
     */
    Node anchor() {
        if (!isLive()) {
            throw new IllegalStateException(
                    "the node ["
                            + forest.names.get(tag)
                            + "] has been removed, or lay in a tree or a store that was closed:"
                            + " isLive() tells without throwing");
        }
        return anchor;
    }

    /**
     * Does {@link #anchor}, and counts as a use. Only changes move the clock, so readers all write
     * the same time, and what steps down later does not depend on how they took turns.
     */
    Node use() {
        Node node = anchor();
        int now = forest.clock;
        if (node.lastUse != now) {
            node.lastUse = now;
        }
        return node;
    }

    boolean isLive() {
        boolean current = epoch == forest.epoch;
        VarHandle.acquireFence();
        return current || resolve();
    }

    boolean isRoot() {
        return Objects.requireNonNull(parent).parent == null;
    }

    int offset() {
        anchor();
        return offset;
    }

    /** Returns the place among its siblings. */
    int index() {
        anchor();
        int place = Objects.requireNonNull(parent).indexOf(serial, index);
        index = place;
        return place;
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
        Sorts.sort(order, 0, order.length, (a, b) -> forest.names.pool.compare(keys[a], keys[b]));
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
     * Returns a reference to a key's value, or -1. It is good for the methods on codes until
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

    /**
     * Returns an array with a code of a length in it, from {@link #codeStart} on. It is good until
     * this thread's next read, and must not be written to.
     */
    byte[] bytesWithCode(int reference, int length) {
        byte[] packed = packedBytes();
        if (packed != null) {
            return packed;
        }
        byte[] buffer = ReadBuffers.bytes(length);
        copyCode(reference, buffer, length);
        return buffer;
    }

    int codeStart(int reference) {
        return packedBytes() == null ? 0 : image().afterVarint(reference);
    }

    private byte @Nullable [] packedBytes() {
        return anchor instanceof Stub stub ? stub.image.memory : null;
    }

    private void copyCode(int reference, byte[] into, int length) {
        if (anchor instanceof Built) {
            forest.values.copyBytes(reference, into, 0);
        } else {
            image().copy(image().afterVarint(reference), into, length);
        }
    }

    byte[] code(int reference) {
        byte[] code = new byte[codeLength(reference)];
        copyCode(reference, code, code.length);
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
        if (anchor() instanceof Stub stub && stub.image.names != null) {
            Records.checkWeight(stub.image, offset);
        }
    }

    private Image image() {
        return ((Stub) anchor).image;
    }

    /** A node is retired when it leaves its place, so until then no other change matters. */
    private boolean isInPlace() {
        boolean inPlace = !anchor.isRetired();
        VarHandle.acquireFence();
        return inPlace;
    }

    /** Finds the node again, from the nearest ancestor that is in its place. */
    private boolean resolve() {
        if (isInPlace()) {
            markCurrent();
            return true;
        }
        ArrayDeque<Position> stale = new ArrayDeque<>();
        Position at = this;
        for (; at.index != REMOVED && !at.isInPlace(); at = Objects.requireNonNull(at.parent)) {
            stale.push(at);
        }
        for (Position next : stale) {
            int place = at.index == REMOVED ? REMOVED : at.indexOf(next.serial, next.index);
            if (place == REMOVED) {
                // No serial is used twice, so this is for good.
                next.index = REMOVED;
            } else {
                next.settleAt(at, place);
            }
            at = next;
        }
        return index != REMOVED;
    }

    /** Returns the place of the child with a serial, or {@link #REMOVED}. */
    private int indexOf(int childSerial, int guess) {
        if (!isIrregular()) {
            // Such a node has never lost a child.
            return childSerial;
        }
        return anchor instanceof Built built
                ? built.indexOf(childSerial, guess)
                : Records.indexOf(image(), offset, childSerial);
    }

    private Node childAnchor(int place) {
        return anchor instanceof Built built ? built.child(place) : anchor;
    }

    private int childOffset(int place, Node childAnchor) {
        if (anchor instanceof Stub) {
            return Records.child(image(), offset, place);
        }
        return childAnchor instanceof Stub stub ? stub.offset : 0;
    }

    private void settleAt(Position above, int place) {
        Node found = above.childAnchor(place);
        offset = above.childOffset(place, found);
        index = place;
        VarHandle.releaseFence();
        anchor = found;
        markCurrent();
    }

    private void markCurrent() {
        VarHandle.releaseFence();
        epoch = forest.epoch;
    }
}
