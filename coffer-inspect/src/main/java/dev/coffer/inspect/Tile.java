package dev.coffer.inspect;

import dev.coffer.memory.BudgetState;
import dev.coffer.memory.Unreleased;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;

/**
 * A rectangle of the page's treemap. Its children, if it has any, add up to its bytes.
 *
 * @param kind BUDGET, UNRELEASED, FOLDED, or the kind of a holder
 * @param count how many of one name it stands for, or how many tiles were folded into it
 * @param unused the bytes of a holder that hold nothing
 */
record Tile(
        String name,
        String kind,
        String type,
        long count,
        long bytes,
        long unused,
        List<Tile> children) {
    static final int MOST_TILES = 1500;
    static final int MOST_CHILDREN = 40;

    /** Deeper tiles could not be seen, and JSON has a limit to its nesting. */
    static final int MOST_LEVELS = 16;

    /** A tile that is on the page, and the children that it would have if there were room. */
    private record Closed(Tile shown, List<Tile> children, int level) {}

    /** Returns the whole tree, however large. */
    static Tile of(MemorySnapshot snapshot) {
        Deque<Tile> ancestors = new ArrayDeque<>();
        for (BudgetState budget : snapshot.budgets()) {
            while (ancestors.size() > budget.depth()) {
                ancestors.pop();
            }
            Tile tile =
                    new Tile(budget.name(), "BUDGET", "", 1, budget.bytes(), 0, ownTiles(budget));
            if (!ancestors.isEmpty() && tile.bytes > 0) {
                ancestors.getFirst().children.add(tile);
            }
            ancestors.push(tile);
        }
        return ancestors.getLast();
    }

    /**
     * Returns a copy that is small enough to draw, with printable names. It opens the largest tiles
     * first, and gives one tile to all the smallest children of a crowded one.
     */
    Tile folded() {
        Tile top = withoutChildren();
        PriorityQueue<Closed> closed =
                new PriorityQueue<>(Comparator.comparingLong(next -> -next.shown.bytes));
        closed.add(new Closed(top, children, 1));
        int tiles = 1;
        while (!closed.isEmpty() && tiles + MOST_CHILDREN <= MOST_TILES) {
            Closed next = closed.remove();
            for (Tile child : fewest(next.children)) {
                Tile shown = child.withoutChildren();
                next.shown.children.add(shown);
                tiles++;
                if (!child.children.isEmpty() && next.level + 1 < MOST_LEVELS) {
                    closed.add(new Closed(shown, child.children, next.level + 1));
                }
            }
        }
        return top;
    }

    /** Returns whether some bytes here are not shown down to their holder. */
    boolean hidesDetail() {
        return kind.equals("FOLDED")
                || (kind.equals("BUDGET") && bytes > 0 && children.isEmpty())
                || children.stream().anyMatch(Tile::hidesDetail);
    }

    private Tile withoutChildren() {
        return new Tile(
                Printable.of(name),
                kind,
                Printable.of(type),
                count,
                bytes,
                unused,
                new ArrayList<>());
    }

    private static List<Tile> fewest(List<Tile> tiles) {
        List<Tile> sorted = Findings.largestFirst(tiles, Tile::bytes);
        if (sorted.size() <= MOST_CHILDREN) {
            return sorted;
        }
        List<Tile> kept = new ArrayList<>(sorted.subList(0, MOST_CHILDREN - 1));
        List<Tile> rest = sorted.subList(kept.size(), sorted.size());
        String name = String.format(Locale.ROOT, "%,d more", rest.size());
        long bytes = rest.stream().mapToLong(Tile::bytes).sum();
        kept.add(new Tile(name, "FOLDED", "", rest.size(), bytes, 0, List.of()));
        return kept;
    }

    private static List<Tile> ownTiles(BudgetState budget) {
        List<Tile> tiles = new ArrayList<>();
        for (HolderGroup group : HolderGroup.of(budget)) {
            HolderGroup.Key key = group.key();
            tiles.add(
                    new Tile(
                            key.name(),
                            key.kind().name(),
                            key.type(),
                            group.count(),
                            group.chargedBytes(),
                            Math.min(group.unusedBytes(), group.chargedBytes()),
                            List.of()));
        }
        for (Unreleased leak : budget.unreleased()) {
            if (leak.state() != Unreleased.State.RECLAIMED) {
                tiles.add(
                        new Tile(
                                leak.name(),
                                "UNRELEASED",
                                leak.type(),
                                leak.count(),
                                leak.bytes(),
                                0,
                                List.of()));
            }
        }
        tiles.removeIf(tile -> tile.bytes == 0);
        return tiles;
    }
}
