package dev.coffer.config;

import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes subtrees as a stream of records, children first, and each distinct record once. */
final class Packer {
    static final long MAX_WEIGHT = Integer.MAX_VALUE - (1 << 24);

    final int width;

    private final RecordStream stream;
    private final NodeWriter writer;

    /** For a store file: its own number for each name, in the order of first use. Else null. */
    private final @Nullable Map<Integer, Integer> names;

    /** A node whose members are being written. */
    private static final class Open {
        final Position node;
        final int[] members;
        int done;

        Open(Position node, int[] members) {
            this.node = node;
            this.members = members;
        }
    }

    /** Starts a stream for subtrees of a total weight, with a window for finding what repeats. */
    Packer(OutputStream out, long weight, long window, @Nullable Map<Integer, Integer> names) {
        if (weight > MAX_WEIGHT) {
            throw new IllegalStateException(
                    "a subtree of "
                            + weight
                            + " bytes is too large for one stream: move its children one by one");
        }
        this.width = weight < Image.longest(3) ? 3 : 4;
        this.stream = new RecordStream(out, width, window);
        this.writer = new NodeWriter(stream);
        this.names = names;
    }

    int length() {
        return stream.length();
    }

    /** Writes a subtree, and returns where its top node is. */
    int pack(Position top) {
        ArrayDeque<Open> path = new ArrayDeque<>(List.of(open(top)));
        while (true) {
            Open open = path.getLast();
            Position node = open.node;
            if (open.done == open.members.length) {
                path.removeLast();
                int offset = close(node, path.isEmpty() ? 0 : nameFor(node.tag));
                if (path.isEmpty()) {
                    return offset;
                }
            } else if (open.members[open.done] < 0) {
                path.addLast(open(node.child(~open.members[open.done++])));
            } else {
                int attribute = open.members[open.done++];
                byte[] code = node.codeAt(attribute);
                writer.attribute(nameFor(node.keyAt(attribute)), code, code.length);
            }
        }
    }

    /** Writes the count of a store file's names and then each, and returns where they start. */
    int writeNames(Names all) {
        stream.putVarint(Objects.requireNonNull(names).size());
        for (int id : names.keySet()) {
            byte[] name = all.bytesOf(id);
            stream.putString(name, name.length);
        }
        return stream.endNames();
    }

    private Open open(Position node) {
        node.check();
        writer.open(node.kind());
        // In a file the order must not follow the ids, which depend on what else the store has
        // held.
        return new Open(node, node.members(names != null));
    }

    private int close(Position node, int tag) {
        if (names != null || !node.isIrregular()) {
            return writer.close(tag);
        }
        int[] serials = IntStream.range(0, node.childCount()).map(node::childSerial).toArray();
        return writer.close(tag, true, serials);
    }

    private int nameFor(int id) {
        return names == null ? id : names.computeIfAbsent(id, absent -> names.size());
    }
}
