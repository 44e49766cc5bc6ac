package dev.coffer.config;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Changes the state of subtrees. */
final class Moves {
    private static final int LEAST_WORTH_REPACKING = 4096;

    private Moves() {}

    /**
     * Asks the budget as soon as a stream outgrows it, so that packing a large stored subtree is
     * refused before it has filled the heap.
     */
    private static final class AskingStream extends ByteArrayOutputStream {
        private final Position subtree;
        private long room;

        AskingStream(Position subtree) {
            this.subtree = subtree;
            this.room = subtree.forest.housekeeping.room();
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            long needed = (long) size() + length;
            if (needed > room) {
                Housekeeping housekeeping = subtree.forest.housekeeping;
                housekeeping.keepingBuilt(subtree, () -> housekeeping.admit(needed, subtree));
                room = Math.max(housekeeping.room(), needed + needed / 4);
            }
            super.write(bytes, from, length);
        }
    }

    static Residence residenceOf(Position at) {
        if (at.anchor() instanceof Stub stub) {
            return stub.image.memory == null ? Residence.STORED : Residence.PACKED;
        }
        return Residence.BUILT;
    }

    static void move(Position at, Residence target) {
        Forest forest = at.forest;
        if (target == Residence.BUILT) {
            forest.built(at);
            forest.housekeeping.keepingBuilt(at, () -> buildAll(at));
            repackIfDue(forest);
            return;
        }
        if (residenceOf(at) == target) {
            return;
        }
        forest.built(Objects.requireNonNull(at.parent));
        if (target == Residence.STORED) {
            // Storing anything larger than what it costs makes the store smaller.
            if (forest.weightOf(at) < forest.images.bytesToStore()) {
                forest.housekeeping.admit(forest.images.bytesToStore(), at);
            }
            store(at);
        } else {
            pack(List.of(at), true);
        }
        forest.compactValuesIfDue();
        repackIfDue(forest);
    }

    /**
     * Packs what is still used of each mostly unused image anew, once that pays for the walk that
     * finds it. Else one small subtree would keep all that was packed along with it.
     */
    static void repackIfDue(Forest forest) {
        if (forest.images.sparseBytes() < LEAST_WORTH_REPACKING + forest.nodeBytes / 8) {
            return;
        }
        Map<Image, List<Position>> users = new LinkedHashMap<>();
        ArrayDeque<Position> waiting = new ArrayDeque<>(List.of(forest.top));
        while (!waiting.isEmpty()) {
            Position at = waiting.pop();
            if (!(at.anchor() instanceof Stub stub)) {
                IntStream.range(0, at.childCount()).mapToObj(at::child).forEach(waiting::add);
            } else if (stub.image.sparse) {
                users.computeIfAbsent(stub.image, image -> new ArrayList<>()).add(at);
            }
        }
        users.values().forEach(Moves::packUnasked);
    }

    /** Packs subtrees on the store's own account. That is no use of them, so each keeps its age. */
    static void packUnasked(List<Position> subtrees) {
        int[] lastUses = subtrees.stream().mapToInt(at -> at.anchor().lastUse).toArray();
        pack(subtrees, false);
        for (int index = 0; index < lastUses.length; index++) {
            subtrees.get(index).anchor().lastUse = lastUses[index];
        }
    }

    /**
     * Packs subtrees whose parents are built into one image. Stepping down does not ask the budget,
     * since it only makes the store smaller.
     */
    private static void pack(List<Position> subtrees, boolean asksBudget) {
        Forest forest = subtrees.get(0).forest;
        ByteArrayOutputStream out =
                asksBudget ? new AskingStream(subtrees.get(0)) : new ByteArrayOutputStream();
        long weight = subtrees.stream().mapToLong(forest::weightOf).sum();
        Packer packer = new Packer(out, weight, forest.housekeeping.window(), null);
        int[] offsets = subtrees.stream().mapToInt(packer::pack).toArray();
        out.writeBytes(new byte[Image.PADDING]);
        if (asksBudget) {
            long[] freed = {0};
            Forest.forEachNode(subtrees.get(0).anchor(), node -> freed[0] += node.bytes());
            forest.housekeeping.admit(
                    Math.max(out.size() - freed[0], 0) + Image.BYTES + 2L * Node.BYTES,
                    subtrees.get(0));
        }
        Image image = forest.images.inMemory(out.toByteArray(), packer.width, (int) weight);
        for (int index = 0; index < offsets.length; index++) {
            Position at = subtrees.get(index);
            forest.replace(at, new Stub(at.tag, at.serial, image, offsets[index]));
        }
    }

    /** Writes straight to the file, so the subtree may be larger than the budget. */
    static void store(Position at) {
        Forest forest = at.forest;
        long weight = forest.weightOf(at);
        int[] offset = {0};
        Image image =
                forest.images.inSpill(
                        weight,
                        out -> {
                            Packer packer =
                                    new Packer(out, weight, forest.housekeeping.window(), null);
                            offset[0] = packer.pack(at);
                            return new Image(packer.length(), packer.width);
                        });
        forest.replace(at, new Stub(at.tag, at.serial, image, offset[0]));
    }

    private static void buildAll(Position top) {
        Forest forest = top.forest;
        long attributes = 0;
        ArrayDeque<Position> waiting = new ArrayDeque<>(List.of(top));
        while (!waiting.isEmpty()) {
            Position at = waiting.pop();
            forest.build(at, top);
            attributes += at.attributeCount();
            for (int index = at.childCount() - 1; index >= 0; index--) {
                waiting.push(at.child(index));
            }
        }
        // Trimming hashes the whole pool again, which a small subtree does not pay for.
        if (attributes >= forest.codes.size() / 4) {
            forest.codes.trim();
        }
        // The pool's index grows in steps, which building a node does not foresee.
        forest.housekeeping.admit(0, top);
    }
}
