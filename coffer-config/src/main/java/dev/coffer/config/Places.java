package dev.coffer.config;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.stream.IntStream;

/** Says where a node is. */
final class Places {
    private static final int MOST_STEPS_SHOWN = 16;
    private static final int MOST_SIBLINGS_SCANNED = 256;

    private Places() {}

    /** Returns the path that selects a node from its root. */
    static String pathOf(Position node) {
        return describe(node, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    /**
     * Returns the path for a message, at a cost that does not grow with the tree. A long one loses
     * its start, and a node that comes late among its siblings is shown by its index.
     */
    static String briefly(Position node) {
        return describe(node, MOST_STEPS_SHOWN, MOST_SIBLINGS_SCANNED);
    }

    private static String describe(Position node, int mostSteps, int mostSiblings) {
        node.anchor();
        ArrayDeque<String> steps = new ArrayDeque<>();
        for (Position at = node; !at.isRoot(); at = Objects.requireNonNull(at.parent)) {
            if (steps.size() == mostSteps) {
                steps.push("...");
                break;
            }
            steps.push(stepTo(at, mostSiblings));
        }
        return String.join("/", steps);
    }

    private static String stepTo(Position node, int mostSiblings) {
        Position parent = Objects.requireNonNull(node.parent);
        String tag = node.forest.names.get(node.tag);
        int index = node.index();
        if (parent.kind() != NodeKind.TAG) {
            return ConfigPath.stepTo(tag, parent.kind() == NodeKind.ARRAY ? index : 0);
        }
        if (index > mostSiblings) {
            return tag + "(child " + index + ")";
        }
        return ConfigPath.stepTo(
                tag,
                IntStream.range(0, index).filter(at -> parent.childTag(at) == node.tag).count());
    }
}
