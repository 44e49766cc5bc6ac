package dev.coffer.config;

import java.util.Objects;

/** The changes to a tree's shape. */
final class Edits {
    private Edits() {}

    static Position addChild(Position parent, int index, int tag, NodeKind kind) {
        Forest forest = parent.forest;
        forest.housekeeping.checkWritable();
        Objects.checkIndex(index, parent.childCount() + 1);
        Built node = forest.forWriting(parent);
        forest.insert(node, index, Built.of(kind, tag, forest.serialFor(node, index)));
        return parent.child(index);
    }

    /** Appends a scalar that is null, or throws and changes nothing. */
    static Position addNull(Position parent, int tag) {
        Forest forest = parent.forest;
        try (ConfigBuilder builder = new ConfigBuilder(forest, NodeKind.SCALAR)) {
            byte[] code = Codes.ofNull();
            builder.put(forest.names.keep(Names.encode(NodeKind.VALUE, false)), code, code.length);
            return graftOrRemove(builder.finish().position, parent, parent.childCount(), tag);
        }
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
            if (forest.share(source, forest.forWriting(parent), index, tag)) {
                return parent.child(index);
            }
        }
        return graftOrRemove(
                Copier.newTree(forest, Copier.Plan.copyOf(source)), parent, index, tag);
    }

    private static Position graftOrRemove(Position copy, Position parent, int index, int tag) {
        Forest forest = parent.forest;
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
