package dev.coffer.config;

import dev.coffer.text.StringPool;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Writes subtrees as a stream of records, children first, and each distinct record once. */
final class Packer {
    static final long MAX_WEIGHT = Integer.MAX_VALUE - (1 << 24);

    /** About what a map spends on one entry. */
    private static final int ENTRY_BYTES = 110;

    final int width;

    private final OutputStream out;
    private final long window;

    /** For a store file: its own number for each name, in the order of first use. Else null. */
    private final @Nullable Map<Integer, Integer> names;

    /** Strings and shapes, which refer to nothing, so that any equal bytes will do. */
    private final Map<String, Integer> writtenLeaves = new HashMap<>();

    /** Apart, since a string with a node's bytes may lie before what that node refers to. */
    private final Map<String, Integer> writtenNodes = new HashMap<>();

    private final ByteArrayOutputStream record = new ByteArrayOutputStream();
    private long remembered;
    private int length;

    /** A node whose children are being written. */
    private static final class Open {
        final Position node;
        final int[] children;
        int done;
        long weight;

        Open(Position node) {
            this.node = node;
            this.children = new int[node.childCount()];
        }
    }

    /**
     * Starts a stream for subtrees of a total weight. It forgets what it has written whenever that
     * takes more heap than a window, so a tree of any size can be written within a budget.
     */
    Packer(OutputStream out, long weight, long window, @Nullable Map<Integer, Integer> names) {
        if (weight > MAX_WEIGHT) {
            throw new IllegalStateException(
                    "a subtree of "
                            + weight
                            + " bytes is too large for one stream: move its children one by one");
        }
        this.out = out;
        this.width = weight < 1 << 24 ? 3 : 4;
        this.window = window;
        this.names = names;
    }

    int length() {
        return length;
    }

    /** Writes a subtree, and returns where its top node is. */
    int pack(Position top) {
        ArrayDeque<Open> path = new ArrayDeque<>(List.of(new Open(top)));
        while (true) {
            Open open = path.getLast();
            if (open.done < open.children.length) {
                path.addLast(new Open(open.node.child(open.done)));
                continue;
            }
            int offset = writeNode(path.removeLast());
            if (path.isEmpty()) {
                return offset;
            }
            Open parent = path.getLast();
            parent.children[parent.done++] = offset;
            parent.weight += open.weight;
        }
    }

    /** Writes the count of a store file's names and then each, and returns where they start. */
    int writeNames(StringPool pool) {
        int start = length;
        putVarint(Objects.requireNonNull(names).size());
        for (int id : names.keySet()) {
            byte[] name = pool.get(id).getBytes(StandardCharsets.UTF_8);
            putVarint(name.length);
            record.writeBytes(name);
        }
        append(take());
        return start;
    }

    private int writeNode(Open open) {
        Position node = open.node;
        node.checkWeight();
        // In a file the order must not follow the ids, which depend on what else the store has
        // held.
        int[] order =
                names == null
                        ? IntStream.range(0, node.attributeCount()).toArray()
                        : node.attributesByKey();
        long[] attributes = new long[order.length];
        long codeBytes = 0;
        for (int index = 0; index < order.length; index++) {
            byte[] code = node.codeAt(order[index]);
            codeBytes += code.length;
            putVarint(code.length);
            record.writeBytes(code);
            attributes[index] =
                    (long) nameFor(node.keyAt(order[index])) << 32 | emit(writtenLeaves);
        }
        Arrays.sort(attributes);
        putNumber(attributes.length);
        LongStream.of(attributes).forEach(attribute -> putNumber((int) (attribute >>> 32)));
        putNumber(emit(writtenLeaves));
        LongStream.of(attributes).forEach(attribute -> putNumber((int) attribute));
        open.weight += Records.ownWeight(attributes.length, open.children.length, codeBytes);
        putVarint(Math.toIntExact(open.weight));
        putChildren(open);
        return emit(writtenNodes);
    }

    private void putChildren(Open open) {
        boolean irregular = names == null && open.node.isIrregular();
        putVarint(open.children.length << 1 | (irregular ? 1 : 0));
        for (int index = 0; index < open.children.length; index++) {
            putNumber(open.children[index]);
            putNumber(nameFor(open.node.childTag(index)));
        }
        if (irregular) {
            long[] bySerial = new long[open.children.length];
            for (int index = 0; index < bySerial.length; index++) {
                int serial = open.node.childSerial(index);
                put(serial, Integer.BYTES);
                bySerial[index] = (long) serial << 32 | index;
            }
            Arrays.sort(bySerial);
            LongStream.of(bySerial).forEach(child -> putNumber((int) child));
        }
    }

    private int nameFor(int id) {
        return names == null ? id : names.computeIfAbsent(id, absent -> names.size());
    }

    /** Returns where the bytes of the current record are, after writing them if they are new. */
    private int emit(Map<String, Integer> written) {
        byte[] bytes = take();
        // As strings, records whose hash codes collide are still found in logarithmic time.
        Integer known = written.putIfAbsent(new String(bytes, StandardCharsets.ISO_8859_1), length);
        if (known != null) {
            return known;
        }
        remembered += bytes.length + ENTRY_BYTES;
        if (remembered > window) {
            writtenLeaves.clear();
            writtenNodes.clear();
            remembered = 0;
        }
        append(bytes);
        return length - bytes.length;
    }

    private byte[] take() {
        byte[] bytes = record.toByteArray();
        record.reset();
        return bytes;
    }

    private void append(byte[] bytes) {
        length = Math.addExact(length, bytes.length);
        try {
            out.write(bytes, 0, bytes.length);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void putNumber(int number) {
        put(number, width);
    }

    private void put(int number, int bytes) {
        for (int index = 0; index < bytes; index++) {
            record.write(number >>> (8 * index));
        }
    }

    private void putVarint(int number) {
        int rest = number;
        for (; rest >= 0x80; rest >>>= 7) {
            record.write(rest | 0x80);
        }
        record.write(rest);
    }
}
