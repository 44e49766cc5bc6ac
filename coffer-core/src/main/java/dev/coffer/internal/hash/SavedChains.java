package dev.coffer.internal.hash;

import dev.coffer.hash.Hashing;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.internal.storage.Rules;
import java.util.Arrays;
import java.util.List;

/**
 * What saves have of entries that lie packed among {@link Holes}. No order depends on their hashes,
 * so a load adds them as a caller would, with the holes listed so that each gets its old index.
 */
public final class SavedChains {
    private static final String LAYOUT = "holes 1";

    private SavedChains() {}

    /** Words a hashing for a save, which can tell only the standard ones apart. */
    @SuppressWarnings("ReferenceEquality")
    public static String nameOf(Hashing<?> hashing) {
        if (hashing == Hashing.natural() || hashing == Hashing.identity()) {
            return hashing == Hashing.natural() ? "natural" : "by identity";
        }
        return hashing == Hashing.caseBlind() ? "case-blind" : "custom";
    }

    /** Notes a hashing, by its name if it is a standard one. */
    public static void noteHashing(Hashing<?> hashing, Rules rules) {
        String name = nameOf(hashing);
        rules.hashing = name.equals("natural") ? null : name.equals("custom") ? hashing : name;
    }

    /** Returns the hashing that {@link #noteHashing} noted. */
    @SuppressWarnings("unchecked") // It was the hashing of the same keys.
    public static <K> Hashing<K> hashingIn(Rules rules) {
        Object hashing = rules.hashing == null ? Hashing.natural() : rules.hashing;
        for (Hashing<?> standard : List.of(Hashing.identity(), Hashing.caseBlind())) {
            if (nameOf(standard).equals(hashing)) {
                hashing = standard;
            }
        }
        return (Hashing<K>) hashing;
    }

    /**
     * Begins the arrangement, with the holes in the order of reuse. Unless the entries were saved
     * by rising index, the caller adds rows of "indexes". It then ends the node.
     */
    public static void save(Encoder out, long holes, int[] links, int size) {
        out.field(SavedNode.ARRANGEMENT).begin(LAYOUT);
        out.rows("holes", Holes.end(holes) - size, 1).column("index", CellType.INT);
        for (long left = holes; left >= 0; left = Holes.afterTaking(left, links)) {
            out.cell(Holes.upcoming(left));
        }
    }

    /** Returns every index in the order of taking: those of so many entries, and then the holes. */
    public static int[] takingOrder(SavedNode in, int count) {
        SavedNode saved = in.arrangement(LAYOUT);
        SavedRows holes = saved == null ? null : saved.rows("holes");
        int end = Math.addExact(count, holes == null ? 0 : holes.count);
        in.load.claim(end * (Integer.BYTES + 1L));
        int[] order = new int[end];
        if (saved == null || holes == null) {
            Arrays.setAll(order, index -> index);
            return order;
        }
        boolean[] seen = new boolean[end];
        SavedColumn holeIndexes = holes.column("index", CellType.INT);
        for (int row = 0; row < holes.count; row++) {
            order[count + row] = holeIndexes.unseenAt(row, seen);
        }
        SavedColumn indexes =
                saved.has("indexes") ? saved.rows("indexes").column("index", CellType.INT) : null;
        Refusal.unless(indexes == null || indexes.count == count, "an entry has no index");
        for (int row = 0, next = 0; row < count; row++) {
            while (indexes == null && seen[next]) {
                next++;
            }
            order[row] = indexes == null ? next++ : indexes.unseenAt(row, seen);
        }
        return order;
    }

    /**
     * Returns the state of {@link Holes} in which all indexes are holes, to be taken in an order.
     */
    public static long allHoles(int[] order, int[] links) {
        long holes = Holes.none(order.length);
        for (int turn = order.length - 1; turn >= 0; turn--) {
            holes = Holes.afterGiving(holes, links, order[turn]);
        }
        return holes;
    }

    /** Ends the insert of a loaded key, which may have passed others with its hash code. */
    public static void chargeCollisions(HashTable<?> table, SavedNode in) {
        if (table.upkeep.extraProbes > 0) {
            in.load.claimComparisons(table.upkeep.extraProbes);
            table.upkeep.extraProbes = 0;
        }
    }

    /** Ends the load of a table of object keys. */
    public static void end(HashTable<?> table) {
        WalkGuide.drop(table);
        WalkGuide.turnOnIfNeeded(table, table.entries(), false);
    }
}
