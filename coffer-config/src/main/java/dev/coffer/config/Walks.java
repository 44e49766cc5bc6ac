package dev.coffer.config;

import dev.coffer.sequence.IntList;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Walks of whole subtrees. None recurses, so depth does not matter. */
final class Walks {
    private Walks() {}

    /** Gives a sink a node's contents: for each node its attributes in order, then its children. */
    static void replay(Position top, ConfigSink sink) {
        IntList nextChildren = IntList.of(0);
        Position at = top;
        replayAttributes(at, sink);
        while (true) {
            int next = nextChildren.removeLast();
            if (next < at.childCount()) {
                at = at.child(next);
                nextChildren.add(next + 1);
                nextChildren.add(0);
                byte[] tag = nameOf(at, at.tag);
                sink.openChild(tag, 0, tag.length);
                replayAttributes(at, sink);
            } else if (nextChildren.isEmpty()) {
                return;
            } else {
                sink.closeChild();
                at = Objects.requireNonNull(at.parent);
            }
        }
    }

    /**
     * Compares the contents of two nodes, which may be of two stores. Their own tags do not count.
     */
    static boolean contentEquals(Position one, Position other) {
        ArrayDeque<Position> waiting = new ArrayDeque<>(List.of(one, other));
        while (!waiting.isEmpty()) {
            Position a = waiting.pop();
            Position b = waiting.pop();
            if (a.kind() != b.kind()
                    || a.childCount() != b.childCount()
                    || !haveEqualAttributes(a, b)) {
                return false;
            }
            for (int index = a.childCount() - 1; index >= 0; index--) {
                if (!Arrays.equals(nameOf(a, a.childTag(index)), nameOf(b, b.childTag(index)))) {
                    return false;
                }
                waiting.push(b.child(index));
                waiting.push(a.child(index));
            }
        }
        return true;
    }

    private static boolean haveEqualAttributes(Position a, Position b) {
        a.check();
        if (a.attributeCount() != b.attributeCount()) {
            return false;
        }
        for (int index = 0; index < a.attributeCount(); index++) {
            int key = b.forest.names.pool.idOf(a.forest.names.pool, a.keyAt(index));
            int value = key < 0 ? -1 : b.find(key);
            if (value < 0 || !Arrays.equals(b.code(value), a.codeAt(index))) {
                return false;
            }
        }
        return true;
    }

    /**
     * Reads them all first, since the sink may be a builder that makes this very node step down.
     */
    private static void replayAttributes(Position at, ConfigSink sink) {
        at.check();
        int[] order = at.attributesInOrder();
        byte[][] keys =
                IntStream.of(order)
                        .mapToObj(index -> nameOf(at, at.keyAt(index)))
                        .toArray(byte[][]::new);
        byte[][] codes = IntStream.of(order).mapToObj(at::codeAt).toArray(byte[][]::new);
        for (int index = 0; index < order.length; index++) {
            byte[] key = keys[index];
            byte[] text = codes[index];
            if (Codes.isNull(text, 0, text.length)) {
                text = "null".getBytes(StandardCharsets.UTF_8);
            } else if (text.length > 0 && Codes.isMarker(text[0])) {
                Value value = Values.decode(text);
                if (value.isTranslatable()) {
                    sink.attribute(key, 0, key.length, value);
                    continue;
                }
                text = value.partCount() == 0 ? new byte[0] : value.bytes(0);
            }
            sink.attribute(key, 0, key.length, text, 0, text.length);
        }
    }

    private static byte[] nameOf(Position at, int id) {
        return at.forest.names.bytesOf(id);
    }
}
