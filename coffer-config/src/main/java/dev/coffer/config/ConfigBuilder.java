package dev.coffer.config;

import java.util.ArrayList;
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
    private final List<Built> open = new ArrayList<>();

    ConfigBuilder(Forest forest) {
        this.forest = forest;
        this.root = Edits.addChild(forest.top, forest.top.childCount(), 0);
        open.add((Built) root.anchor());
        forest.housekeeping.openNodes.add(open);
    }

    @Override
    public void openChild(byte[] tag, int from, int to) {
        Built parent = current();
        int id = name(tag, from, to);
        forest.housekeeping.admit(parent.growthBytes() + Node.BYTES, root);
        int index = parent.childCount();
        Built child = new Built(id, index);
        forest.insert(parent, index, child);
        open.add(child);
    }

    @Override
    public void reopenChild(byte[] tag, int from, int to) {
        Built parent = current();
        int index = lastChildren.find(parent, forest.names.idOf(tag, from, to));
        if (index < 0) {
            openChild(tag, from, to);
            return;
        }
        if (parent.child(index) instanceof Stub) {
            Position at = root;
            // A builder only appends, so a serial is an index.
            for (Built step : open.subList(1, open.size())) {
                at = at.child(step.serial);
            }
            forest.forWriting(at.child(index));
        }
        open.add((Built) parent.child(index));
    }

    @Override
    public void closeChild() {
        Built node = current();
        if (open.size() == 1) {
            throw new IllegalStateException(
                    "no child is open: call closeChild once for each openChild");
        }
        forest.trim(node);
        open.remove(open.size() - 1);
    }

    @Override
    public void attribute(
            byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {
        Objects.checkFromToIndex(textFrom, textTo, text.length);
        if (textFrom < textTo && Codes.isMarker(text[textFrom])) {
            attribute(key, keyFrom, keyTo, Value.EMPTY.plus(null, text, textFrom, textTo));
        } else {
            forest.put(current(), name(key, keyFrom, keyTo), text, textFrom, textTo, root);
        }
    }

    @Override
    public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {
        byte[] code = Codes.of(value);
        forest.put(current(), name(key, keyFrom, keyTo), code, 0, code.length, root);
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
                            + forest.nameOf(node.tag())
                            + "] is still open: call closeChild first");
        }
        forest.trim(node);
        end();
        return new Config(root);
    }

    @Override
    public void close() {
        if (!open.isEmpty()) {
            end();
            if (root.isLive()) {
                Edits.remove(root);
            }
        }
    }

    private void end() {
        open.clear();
        forest.housekeeping.openNodes.removeIf(List::isEmpty);
        forest.housekeeping.settle();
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
        return forest.internName(bytes, from, to);
    }
}
