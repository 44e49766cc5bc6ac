package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** The obvious tree, which a {@link Config} must read like. */
final class ModelNode {
    final String tag;
    final TreeMap<String, Value> attributes = new TreeMap<>();
    final List<ModelNode> children = new ArrayList<>();
    ModelNode parent;
    boolean removed;

    ModelNode(String tag) {
        this.tag = tag;
    }

    ModelNode add(int index, ModelNode child) {
        children.add(index, child);
        child.parent = this;
        return child;
    }

    ModelNode copyAs(String newTag) {
        ModelNode copy = new ModelNode(newTag);
        copy.attributes.putAll(attributes);
        children.forEach(child -> copy.add(copy.children.size(), child.copyAs(child.tag)));
        return copy;
    }

    int size() {
        return 1 + children.stream().mapToInt(ModelNode::size).sum();
    }

    boolean isLive() {
        return !removed && (parent == null || parent.isLive());
    }

    void assertReadsLike(Config node) {
        assertEquals(tag, node.tag());
        assertEquals(List.copyOf(attributes.keySet()), node.keys());
        attributes.forEach((key, value) -> assertEquals(value, node.value(key)));
        assertEquals(children.size(), node.childCount());
        for (int index = 0; index < children.size(); index++) {
            children.get(index).assertReadsLike(node.child(index));
        }
    }
}
