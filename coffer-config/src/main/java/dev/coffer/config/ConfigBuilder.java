package dev.coffer.config;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;

/**
 * Makes a new tree from what a parser gives it, from {@link ConfigStore#builder}. Under a budget
 * the nodes that are complete step down as it goes. Closing it before {@link #finish} drops what it
 * has built.
 */
public final class ConfigBuilder implements ConfigSink, AutoCloseable {
    private final Forest forest;
    private final Position root;
    private final LastChildren lastChildren = new LastChildren();

    /** From the root down to the current node. Empty once this is finished or closed. */
    final List<Built> open = new ArrayList<>();

    /** The tree so far uses no name with this id or a higher one. */
    int namesNeeded;

    /** Those of the first open nodes. They are made only when a stub is reopened. */
    private final List<Position> positions = new ArrayList<>();

    /** By depth, whether the open node had been closed before. */
    private final BitSet reopened = new BitSet();

    ConfigBuilder(Forest forest, NodeKind kind) {
        this.forest = forest;
        this.root = Edits.addChild(forest.top, forest.top.childCount(), 0, kind);
        open.add((Built) root.anchor());
        positions.add(root);
        forest.housekeeping.builders.add(this);
    }

    @Override
    public void openChild(byte[] tag, int from, int to) {
        current();
        open(name(tag, from, to), NodeKind.TAG);
    }

    void open(int tag, NodeKind kind) {
        Built parent = parentWithRoomFor(tag);
        int index = parent.childCount();
        Built child = Built.of(kind, tag, index);
        forest.insert(parent, index, child);
        open.add(child);
    }

    /** Appends a whole scalar, whose one attribute is all that it needs room for. */
    void addScalar(int tag, int key, byte[] code, int length) {
        Built parent = parentWithRoomFor(tag);
        int value = forest.internWithRoom(code, 0, length, parent, root);
        int index = parent.childCount();
        forest.insert(parent, index, Built.scalar(tag, index, key, value));
        namesNeeded = Math.max(namesNeeded, key + 1);
    }

    /** Appends a child that shares a source's bytes, if it can. */
    boolean share(int tag, Position source) {
        if (!source.forest.equals(forest)) {
            return false;
        }
        Built parent = parentWithRoomFor(tag);
        return forest.share(source, parent, parent.childCount(), tag);
    }

    void put(int key, byte[] code, int length) {
        put(current(), key, code, 0, length);
    }

    private Built parentWithRoomFor(int tag) {
        Built parent = current();
        try {
            forest.housekeeping.admit(parent.growthBytes() + Node.BYTES, root);
        } catch (RuntimeException refusal) {
            dropUnusedNames();
            throw refusal;
        }
        namesNeeded = Math.max(namesNeeded, tag + 1);
        return parent;
    }

    @Override
    public void reopenChild(byte[] tag, int from, int to) {
        Built parent = current();
        int index = lastChildren.find(parent, forest.names.pool.idOf(tag, from, to));
        if (index < 0) {
            openChild(tag, from, to);
            return;
        }
        if (parent.child(index) instanceof Stub) {
            forest.forWriting(currentPosition().child(index));
        }
        reopened.set(open.size());
        open.add((Built) parent.child(index));
    }

    @Override
    public void closeChild() {
        Built node = current();
        int depth = open.size() - 1;
        if (depth == 0) {
            throw new IllegalStateException(
                    "no child is open: call closeChild once for each openChild");
        }
        // A large node that is reopened again and again must not be copied each time.
        if (!reopened.get(depth) || node.attributeCount() + node.childCount() <= Built.FEW) {
            forest.trim(node);
        }
        reopened.clear(depth);
        if (positions.size() > depth) {
            positions.remove(depth);
        }
        open.remove(depth);
    }

    @Override
    public void attribute(
            byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {
        Objects.checkFromToIndex(textFrom, textTo, text.length);
        if (textFrom < textTo && Codes.isMarker(text[textFrom])) {
            attribute(key, keyFrom, keyTo, Value.EMPTY.plus(null, text, textFrom, textTo));
        } else {
            put(current(), name(key, keyFrom, keyTo), text, textFrom, textTo);
        }
    }

    @Override
    public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {
        byte[] code = Codes.of(value);
        put(current(), name(key, keyFrom, keyTo), code, 0, code.length);
    }

    /**
     * Returns the tree's root.
     *
     * @throws IllegalStateException if a child is still open
     */
    public Config finish() {
        Built node = current();
        if (open.size() > 1) {
            throw new IllegalStateException(
                    "the child ["
                            + forest.names.get(node.tag())
                            + "] is still open: call closeChild first");
        }
        forest.trim(node);
        forest.names.kept = Math.max(forest.names.kept, namesNeeded);
        end();
        forest.housekeeping.settle();
        return new Config(root);
    }

    /**
     * Does {@link #finish()}, and moves the tree to a state. If it cannot be moved, the tree is
     * dropped.
     */
    public Config finish(Residence residence) {
        return new Config(
                forest.addingNames(() -> Edits.movedOrRemoved(finish().position, residence)));
    }

    @Override
    public void close() {
        if (!open.isEmpty()) {
            if (root.isLive()) {
                Edits.remove(root);
            }
            end();
            dropUnusedNames();
        }
    }

    @SuppressWarnings("CollectionIncompatibleType") // Builders are known by identity.
    private void end() {
        open.clear();
        forest.housekeeping.builders.remove(this);
    }

    private void put(Built node, int key, byte[] code, int from, int to) {
        try {
            forest.put(node, key, code, from, to, root);
        } catch (RuntimeException refusal) {
            dropUnusedNames();
            throw refusal;
        }
        namesNeeded = Math.max(namesNeeded, key + 1);
    }

    private void dropUnusedNames() {
        forest.dropUnusedNames();
        forest.housekeeping.settle();
    }

    private Position currentPosition() {
        for (int depth = positions.size(); depth < open.size(); depth++) {
            // A builder only appends, so a serial is an index.
            positions.add(positions.get(depth - 1).child(open.get(depth).serial));
        }
        return positions.get(open.size() - 1);
    }

    private Built current() {
        forest.housekeeping.checkWritable();
        if (open.isEmpty()) {
            throw new IllegalStateException(
                    "this builder is finished or closed: get a new one from the store");
        }
        return open.get(open.size() - 1);
    }

    private int name(byte[] bytes, int from, int to) {
        if (from == to) {
            throw new IllegalArgumentException("a tag or key must not be empty");
        }
        return forest.names.intern(bytes, from, to);
    }
}
