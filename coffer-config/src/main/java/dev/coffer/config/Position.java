package dev.coffer.config;

import dev.coffer.algorithm.Sorts;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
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

    private static final VarHandle EPOCH = epochHandle();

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
        return (long) EPOCH.getAcquire(this) == forest.epoch || resolve();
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

    /** Returns the attributes' numbers, in a JSON object's order or else by key. */
    int[] attributesInOrder() {
        return IntStream.of(members(true)).filter(member -> member >= 0).toArray();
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

    /** Returns a reference to a key's value, or -1. {@link Values} reads it. */
    int find(int key) {
        Node node = use();
        char[] hints = forest.names.hints;
        return node instanceof Stub stub
                ? Records.valueOf(stub.image, offset, key, hints)
                : ((Built) node).valueOf(key, hints);
    }

    /** Returns the image that this node's references belong to, or null if it is built. */
    @Nullable Image imageOrNull() {
        return anchor instanceof Stub stub ? stub.image : null;
    }

    byte[] code(int reference) {
        return forest.values.code(imageOrNull(), reference);
    }

    NodeKind kind() {
        return anchor() instanceof Built built ? built.kind() : Records.kind(image(), offset);
    }

    /**
     * Returns the number of each attribute, and the complement of each child's. A JSON object gives
     * its own order. Any other node has its attributes first, by key if that is asked for.
     */
    int[] members(boolean byKey) {
        if (anchor() instanceof BuiltObject object) {
            int[] members = object.names();
            for (int index = 0, child = 0; index < members.length; index++) {
                int attribute = object.indexOfKey(members[index]);
                members[index] = attribute < 0 ? ~child++ : attribute;
            }
            return members;
        }
        if (kind() == NodeKind.OBJECT && attributeCount() > 0) {
            return Records.members(image(), offset);
        }
        int attributes = attributeCount();
        int[] members = new int[attributes + childCount()];
        Arrays.setAll(members, index -> index < attributes ? index : ~(index - attributes));
        if (byKey && attributes > 1) {
            int[] keys = IntStream.range(0, attributes).map(this::keyAt).toArray();
            Sorts.sort(
                    members, 0, attributes, (a, b) -> forest.names.pool.compare(keys[a], keys[b]));
        }
        return members;
    }

    /** Returns the key or the tag of one of the {@link #members}. */
    int nameOf(int member) {
        return member < 0 ? childTag(~member) : keyAt(member);
    }

    /** Returns the index of the first child with a tag, or -1. */
    int indexOfTag(int childTag) {
        if (!(anchor() instanceof Built built)) {
            return childTag < 0 ? -1 : Records.indexOfTag(image(), offset, childTag);
        }
        if (built instanceof BuiltObject object && object.isWide()) {
            return object.indexOfTag(childTag);
        }
        for (int place = 0, count = built.childCount(); place < count; place++) {
            if (built.child(place).tag() == childTag) {
                return place;
            }
        }
        return -1;
    }

    /** Returns the reference to the value of the child at a place, or -1 if that is no scalar. */
    int scalarAt(int place) {
        Node child = childAnchor(place);
        if (child instanceof Built built) {
            return built.kind() == NodeKind.SCALAR ? built.valueAt(0) : -1;
        }
        Image image = ((Stub) child).image;
        int record = childOffset(place, child);
        return Records.kind(image, record) == NodeKind.SCALAR
                ? Records.valueAt(image, record, 0)
                : -1;
    }

    /** Returns the image that {@link #scalarAt} refers to. */
    @Nullable Image imageOfChild(int place) {
        return childAnchor(place) instanceof Stub stub ? stub.image : null;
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
    void check() {
        if (anchor() instanceof Stub stub && stub.image.names != null) {
            Records.checkWeight(stub.image, offset);
            stub.image.require(JsonRules.holdFor(this), "a node has members that its kind may not");
        }
    }

    private static VarHandle epochHandle() {
        try {
            return MethodHandles.lookup().findVarHandle(Position.class, "epoch", long.class);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("Position has no epoch", impossible);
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
