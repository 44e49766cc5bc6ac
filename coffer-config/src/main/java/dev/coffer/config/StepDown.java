package dev.coffer.config;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One round of making room: packs the built subtrees, and stores the images, that were used longest
 * ago. A subtree too heavy to pack in one piece loses its light parts first. What is left of it
 * goes straight to the file. Nodes above a part of a file that cannot be read stay built, and the
 * failure is left for whoever reads that part.
 */
final class StepDown {
    /** Storing a heavy subtree writes all of it again, so it should free this share of that. */
    private static final int WEIGHT_PER_FREED_BYTE = 32;

    private final Forest forest;
    private final Set<Node> pinned;

    /**
     * The heaviest subtree that is packed in one piece, so that stepping down needs little room
     * itself.
     */
    private final long mostWeight;

    /** Whether heavy subtrees are stored however little that frees. */
    private final boolean lastResort;

    private final List<Candidate> candidates = new ArrayList<>();
    private final Map<Image, Integer> packedAges = new LinkedHashMap<>();

    /** A subtree to pack or, if it is heavy, to store; or else an image to store. */
    private record Candidate(
            @Nullable Position subtree, @Nullable Image image, int age, long bytes, long weight) {}

    /** A built node whose children are being surveyed. */
    private static final class Open {
        final Position at;
        final Built node;
        final int candidatesBefore;
        int done;
        int age;
        long bytes;
        long weight;
        boolean holdsPinned;
        boolean holdsLight;

        Open(Position at, int candidatesBefore) {
            this.at = at;
            this.node = (Built) at.anchor();
            this.candidatesBefore = candidatesBefore;
        }
    }

    StepDown(Forest forest, Set<Node> pinned, long mostWeight, boolean lastResort) {
        this.forest = forest;
        this.lastResort = lastResort;
        this.pinned = pinned;
        this.mostWeight = mostWeight;
    }

    /**
     * Steps down about so many bytes' worth, apart from one subtree; returns whether there was
     * anything.
     */
    boolean run(long bytes, @Nullable Node untouchable) {
        survey(untouchable);
        packedAges.forEach(
                (image, age) -> candidates.add(new Candidate(null, image, age, image.length, 0)));
        if (!storingPays()) {
            candidates.removeIf(candidate -> !isToBePacked(candidate));
        }
        candidates.sort(Comparator.comparingInt(Candidate::age).reversed());
        List<Position> batch = new ArrayList<>();
        long batchWeight = 0;
        long chosen = 0;
        for (Candidate candidate : candidates) {
            if (chosen >= bytes) {
                break;
            }
            chosen += candidate.bytes;
            if (candidate.subtree != null && !isToBePacked(candidate)) {
                store(candidate.subtree, candidate.age);
            } else if (candidate.subtree != null) {
                batch.add(candidate.subtree);
                batchWeight += candidate.weight;
            } else if (candidate.image != null && candidate.image.memory != null) {
                forest.images.store(candidate.image);
            }
            if (batchWeight >= mostWeight) {
                pack(batch);
                batchWeight = 0;
            }
        }
        pack(batch);
        forest.compactValues();
        return !candidates.isEmpty();
    }

    /**
     * Storing brings in the cache of pages. For less than that takes, it would leave the store
     * larger, and under a small budget over its limit for good.
     */
    private boolean storingPays() {
        long freed = candidates.stream().mapToLong(Candidate::bytes).sum();
        // What is stored for an open stays so if that is refused, and must leave room for writes.
        long needed =
                forest.images.isCacheOnTrial()
                        ? forest.bytes() - freed + Housekeeping.SLACK
                        : PageCache.BYTES;
        return freed > PageCache.BYTES
                || (forest.images.hasCache() && forest.housekeeping.room() >= needed);
    }

    private boolean isToBePacked(Candidate candidate) {
        return candidate.subtree != null
                && isLight((Built) candidate.subtree.anchor(), candidate.weight);
    }

    private void store(Position subtree, int age) {
        try {
            Moves.store(subtree);
            subtree.anchor().lastUse = forest.clock - age;
        } catch (StoreFileException unreadable) {
            // The image is marked now, so the next round goes round it.
        }
    }

    private void pack(List<Position> batch) {
        if (!batch.isEmpty() && !packed(batch)) {
            // One at a time, so that this round finds every image that is at fault.
            batch.forEach(subtree -> packed(List.of(subtree)));
        }
        batch.clear();
    }

    private static boolean packed(List<Position> subtrees) {
        try {
            Moves.packUnasked(subtrees);
            return true;
        } catch (StoreFileException unreadable) {
            return false;
        }
    }

    private void addStub(Open parent, Stub stub) {
        parent.bytes += stub.bytes();
        parent.age = Math.min(parent.age, ageOf(stub));
        if (stub.image.memory != null) {
            packedAges.merge(stub.image, ageOf(stub), Math::min);
        }
        parent.holdsPinned |= stub.image.unreadable;
        // A weight may take a page, and matters only where the parent can step down.
        if (!parent.holdsPinned && parent.at.parent != null) {
            try {
                parent.weight += forest.ownWeight(stub);
            } catch (StoreFileException unreadable) {
                parent.holdsPinned = true;
            }
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private void survey(@Nullable Node untouchable) {
        ArrayDeque<Open> path = new ArrayDeque<>(List.of(open(forest.top)));
        while (!path.isEmpty()) {
            Open open = path.getLast();
            if (open.done == open.node.childCount()) {
                path.removeLast();
                close(open, path.peekLast());
                continue;
            }
            Node child = open.node.child(open.done++);
            open.holdsPinned |= child == untouchable || pinned.contains(child);
            if (child instanceof Stub stub) {
                addStub(open, stub);
            } else if (child != untouchable) {
                path.addLast(open(open.at.child(open.done - 1)));
            }
        }
    }

    private Open open(Position at) {
        Open open = new Open(at, candidates.size());
        open.age = ageOf(open.node);
        open.weight = forest.ownWeight(open.node);
        // Without its strings, a round would take the recent subtrees too before it seemed to have
        // enough.
        long codeBytes =
                open.weight
                        - Records.ownWeight(open.node.attributeCount(), open.node.childCount(), 0);
        open.bytes = open.node.bytes() + codeBytes;
        open.holdsPinned = pinned.contains(open.node);
        return open;
    }

    /** Returns whether a subtree is light enough to pack, or cannot be split. */
    private boolean isLight(Built top, long weight) {
        return weight <= mostWeight || top.childCount() == 0;
    }

    private boolean isWorthStoring(Open heavy) {
        return !heavy.holdsLight
                && heavy.weight <= Packer.MAX_WEIGHT
                && (lastResort || heavy.weight <= WEIGHT_PER_FREED_BYTE * heavy.bytes);
    }

    /** A subtree that can step down whole takes the place of the candidates within it. */
    private void close(Open open, @Nullable Open parent) {
        if (parent == null) {
            return;
        }
        boolean light = isLight(open.node, open.weight);
        if (!open.holdsPinned && (light || isWorthStoring(open))) {
            candidates.subList(open.candidatesBefore, candidates.size()).clear();
            open.node.lastUse = forest.clock - open.age;
            candidates.add(new Candidate(open.at, null, open.age, open.bytes, open.weight));
        }
        parent.bytes += open.bytes;
        parent.weight += open.weight;
        parent.age = Math.min(parent.age, open.age);
        parent.holdsPinned |= open.holdsPinned;
        parent.holdsLight |= light || open.holdsLight;
    }

    /** The clock may wrap, so an age that reads as negative is a very great one. */
    private int ageOf(Node node) {
        int age = forest.clock - node.lastUse;
        return age < 0 ? Integer.MAX_VALUE : age;
    }
}
