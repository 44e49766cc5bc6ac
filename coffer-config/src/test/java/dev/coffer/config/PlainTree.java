package dev.coffer.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The obvious tree, with a {@link TreeMap} in each node, against which others are checked. */
public final class PlainTree implements ConfigSink {
    /** Names hold one byte in each character, so that they sort in byte order. */
    private record Node(String tag, Map<String, Value> attributes, List<Node> children) {
        Node(String tag) {
            this(tag, new TreeMap<>(), new ArrayList<>());
        }
    }

    private final Node root = new Node("");
    private final Deque<Node> open = new ArrayDeque<>(List.of(root));

    @Override
    public void openChild(byte[] tag, int from, int to) {
        Node child = new Node(name(tag, from, to));
        open.element().children.add(child);
        open.push(child);
    }

    @Override
    public void reopenChild(byte[] tag, int from, int to) {
        List<Node> children = open.element().children;
        String wanted = name(tag, from, to);
        for (int index = children.size() - 1; index >= 0; index--) {
            if (children.get(index).tag.equals(wanted)) {
                open.push(children.get(index));
                return;
            }
        }
        openChild(tag, from, to);
    }

    @Override
    public void closeChild() {
        open.pop();
    }

    @Override
    public void attribute(
            byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {
        attribute(key, keyFrom, keyTo, Value.EMPTY.plus(null, text, textFrom, textTo));
    }

    @Override
    public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {
        open.element().attributes.put(name(key, keyFrom, keyTo), value);
    }

    /** Replays the tree: each node's attributes in byte order of their keys, then its children. */
    public void writeTo(ConfigSink sink) {
        write(root, sink);
    }

    private static void write(Node node, ConfigSink sink) {
        node.attributes.forEach(
                (name, value) -> {
                    byte[] key = name.getBytes(ISO_8859_1);
                    if (value.isTranslatable()) {
                        sink.attribute(key, 0, key.length, value);
                    } else {
                        byte[] text = value.partCount() == 0 ? new byte[0] : value.bytes(0);
                        sink.attribute(key, 0, key.length, text, 0, text.length);
                    }
                });
        for (Node child : node.children) {
            byte[] tag = child.tag.getBytes(ISO_8859_1);
            sink.openChild(tag, 0, tag.length);
            write(child, sink);
            sink.closeChild();
        }
    }

    private static String name(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, ISO_8859_1);
    }
}
