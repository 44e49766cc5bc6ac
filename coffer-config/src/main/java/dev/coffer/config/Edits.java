package dev.coffer.config;

import java.util.Objects;

/** The changes to a tree's shape. */
final class Edits {
    private Edits() {}

    static Position addChild(Position parent, int index, int tag) {
        Forest forest = parent.forest;
        forest.housekeeping.checkWritable();
        Objects.checkIndex(index, parent.childCount() + 1);
        Built node = forest.forWriting(parent);
        forest.insert(node, index, new Built(tag, forest.serialFor(node, index)));
        return parent.child(index);
    }

    /** Finishes creating a node in a state, or takes it back. */
    static Position movedOrRemoved(Position fresh, Residence residence) {
        try {
            new Config(fresh).moveTo(residence);
        } catch (RuntimeException failure) {
            remove(fresh);
            throw failure;
        }
        return fresh;
    }

    static void remove(Position at) {
        Forest forest = at.forest;
        forest.housekeeping.checkWritable();
        at.anchor();
        forest.built(Objects.requireNonNull(at.parent));
        forest.remove(at);
        Moves.repackIfDue(forest);
        forest.housekeeping.settle();
    }

    /**
     * Inserts a copy of any subtree, or throws and changes nothing. The source may lie above the
     * parent.
     */
    static Position addCopy(Position parent, int index, int tag, Position source) {
        Forest forest = parent.forest;
        forest.housekeeping.checkWritable();
        Objects.checkIndex(index, parent.childCount() + 1);
        if (source.forest.equals(forest) && source.anchor() instanceof Stub) {
            Built node = forest.forWriting(parent);
            if (source.anchor() instanceof Stub stub) {
                forest.insert(
                        node,
                        index,
                        new Stub(tag, forest.serialFor(node, index), stub.image, source.offset()));
                return parent.child(index);
            }
        }
        Position copy;
        try (ConfigBuilder builder = new ConfigBuilder(forest)) {
            Walks.replay(source, builder);
            copy = builder.finish().position;
        }
        try {
            Built node = forest.forWriting(parent);
            forest.graft(copy, node, index, tag);
        } finally {
            if (copy.isLive()) {
                remove(copy);
            }
        }
        return parent.child(index);
    }
}
