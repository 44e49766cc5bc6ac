package dev.coffer.internal.difference;

import dev.coffer.Checksum;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares the rows of two containers. Whether they differ is decided exactly, position by
 * position. Fingerprints then serve only to pair the rows by key, for a better account of how.
 */
final class RowComparison {
    private static final int MOST_COLUMNS = 8;

    private final Comparison comparison;
    private final RowShape shape;
    private final SavedRows first;
    private final SavedRows second;

    /** The columns that count, apart from the key. */
    private final int[] values;

    RowComparison(Comparison comparison, RowShape shape, SavedRows first, SavedRows second) {
        this.comparison = comparison;
        this.shape = shape;
        this.first = first;
        this.second = second;
        this.values =
                IntStream.range(0, first.columns().size())
                        .filter(column -> column != shape.key())
                        .filter(
                                column ->
                                        comparison.hasArrangement()
                                                || !isBirth(shape, first, column))
                        .toArray();
    }

    @Nullable Finding find() {
        if (!titlesOf(first).equals(titlesOf(second))) {
            return comparison.found(
                    "the columns " + Wording.name(titlesOf(first).toString()),
                    Wording.name(titlesOf(second).toString()));
        }
        int common = Math.min(first.count, second.count);
        for (int row = 0; row < common; row++) {
            Finding finding = ofPosition(row);
            if (finding != null) {
                return finding;
            }
        }
        if (first.count == second.count) {
            return null;
        }
        return isKeyed()
                ? byKeys(common)
                : comparison.foundAt(
                        shape.noun() + " " + common,
                        rowOrEnd(first, common),
                        rowOrEnd(second, common));
    }

    private @Nullable Finding ofPosition(int row) {
        if (!isKeyed()) {
            return ofPair(row, row);
        }
        Object mine = key(first, row);
        Object theirs = key(second, row);
        if (!Comparison.arePlainlyEqual(mine, theirs)) {
            if (fingerprint(mine) != fingerprint(theirs)) {
                return byKeys(row);
            }
            Finding inKey =
                    comparison.within(
                            "the key at position " + row, () -> comparison.ofValues(mine, theirs));
            if (inKey != null) {
                return inKey;
            }
        }
        Finding finding = ofPair(row, row);
        return finding != null && shape.repeatsKeys() && !comparison.hasArrangement()
                ? byKeys(row)
                : finding;
    }

    private @Nullable Finding ofPair(int mine, int theirs) {
        for (int column : values) {
            Object one = cell(first, mine, column);
            Object other = cell(second, theirs, column);
            Finding finding =
                    Comparison.arePlainlyEqual(one, other) ? null : ofCells(mine, theirs, column);
            if (finding != null) {
                return finding;
            }
        }
        return null;
    }

    private @Nullable Finding ofCells(int mine, int theirs, int column) {
        Object one = cell(first, mine, column);
        Object other = cell(second, theirs, column);
        if (shape.noun().equals(RowShape.BIT) && one instanceof Long a && other instanceof Long b) {
            int bit = Long.numberOfTrailingZeros(a ^ b);
            boolean isSet = (a >>> bit & 1) != 0;
            return comparison.foundAt(
                    "bit " + ((long) mine * Long.SIZE + bit),
                    String.valueOf(isSet),
                    String.valueOf(!isSet));
        }
        if (shape.noun().equals(RowShape.PLACE) && column == 0) {
            return comparison.foundOrder(
                    mine, "row " + Wording.of(one), "row " + Wording.of(other));
        }
        String step = stepTo(second, theirs);
        if (shape.noun().equals(RowShape.TABLE_ROW) && mine != theirs) {
            step = step.replace(")", ", row " + mine + " " + comparison.inFirst + ")");
        }
        return comparison.within(
                step,
                () -> comparison.within(stepTo(column), () -> comparison.ofValues(one, other)));
    }

    /** Explains a difference that starts at a position. All rows before it are equal. */
    private Finding byKeys(int from) {
        int[] onlyMine = unmatched(first, second, from);
        int[] onlyTheirs = unmatched(second, first, from);
        if (onlyMine.length == 0 && onlyTheirs.length == 0) {
            return comparison.foundOrder(from, entry(first, from), entry(second, from));
        }
        if (onlyMine.length == 0) {
            return ofLone(second, first, onlyTheirs[0]);
        }
        int mine = onlyMine[0];
        long key = fingerprint(key(first, mine));
        for (int theirs : onlyTheirs) {
            Finding finding = fingerprint(key(second, theirs)) == key ? ofPair(mine, theirs) : null;
            if (finding != null) {
                return finding;
            }
        }
        return hasOnlyAnotherHandle(mine)
                ? comparison.foundAt(
                        (shape.noun().equals(RowShape.TABLE_ROW) ? "row " : "position ") + mine,
                        "handle " + Wording.of(key(first, mine)),
                        "handle " + Wording.of(key(second, mine)))
                : ofLone(first, second, mine);
    }

    /** As when two containers issue their handles from different seeds. */
    private boolean hasOnlyAnotherHandle(int row) {
        return (shape.noun().equals(RowShape.TABLE_ROW) || shape.noun().equals(RowShape.HANDLE))
                && row < second.count
                && fingerprintOfValues(first, row) == fingerprintOfValues(second, row)
                && countKey(first, key(second, row)) == 0;
    }

    /** Words a row of one side that the other side lacks. */
    @SuppressWarnings("ReferenceEquality")
    private Finding ofLone(SavedRows rows, SavedRows others, int row) {
        String step = stepTo(rows, row);
        String present = values.length == 0 ? "present" : valuesOf(rows, row);
        String absent = "no such " + shape.noun();
        if (shape.repeatsKeys() && countKey(others, key(rows, row)) > 0) {
            long entry = fingerprintOfRow(rows, row);
            step = entry(rows, row);
            present = timesIn(rows, entry);
            absent = timesIn(others, entry);
        }
        return rows == first
                ? comparison.foundAt(step, present, absent)
                : comparison.foundAt(step, absent, present);
    }

    /** Returns the rows, from a position on, that have no equal row of their own among others. */
    private int[] unmatched(SavedRows rows, SavedRows others, int from) {
        Map<Long, Integer> left = new HashMap<>();
        for (int row = from; row < others.count; row++) {
            left.merge(fingerprintOfRow(others, row), 1, Integer::sum);
        }
        IntStream.Builder lone = IntStream.builder();
        for (int row = from; row < rows.count; row++) {
            if (left.merge(fingerprintOfRow(rows, row), -1, Integer::sum) < 0) {
                lone.add(row);
            }
        }
        return lone.build().toArray();
    }

    private long countKey(SavedRows rows, @Nullable Object key) {
        long wanted = fingerprint(key);
        return IntStream.range(0, rows.count)
                .filter(row -> fingerprint(key(rows, row)) == wanted)
                .count();
    }

    private String timesIn(SavedRows rows, long entry) {
        long count =
                IntStream.range(0, rows.count)
                        .filter(row -> fingerprintOfRow(rows, row) == entry)
                        .count();
        return count + (count == 1 ? " entry" : " entries");
    }

    private String stepTo(SavedRows rows, int row) {
        if (!isKeyed()) {
            return shape.noun() + " " + row;
        }
        String key = Wording.of(key(rows, row));
        return shape.noun().equals(RowShape.TABLE_ROW)
                ? "row " + row + " (handle " + key + ")"
                : shape.noun() + " " + key;
    }

    private String stepTo(int column) {
        String name = Wording.name(first.columns().get(column).name);
        if (shape.noun().equals(RowShape.TABLE_ROW)) {
            return "column " + name;
        }
        return values.length == 1 && (name.equals("value") || name.equals("text")) ? "" : name;
    }

    /** Names a row by what stays with it when it moves. */
    private String entry(SavedRows rows, int row) {
        String noun = shape.noun().equals(RowShape.TABLE_ROW) ? RowShape.HANDLE : shape.noun();
        return noun
                + " "
                + Wording.of(key(rows, row))
                + (shape.repeatsKeys() && values.length > 0 ? " with " + valuesOf(rows, row) : "");
    }

    private String rowOrEnd(SavedRows rows, int row) {
        return (row < rows.count ? valuesOf(rows, row) : "nothing") + " (size " + rows.count + ")";
    }

    private String valuesOf(SavedRows rows, int row) {
        if (values.length == 1 && stepTo(values[0]).isEmpty()) {
            return Wording.of(cell(rows, row, values[0]));
        }
        StringJoiner cells = new StringJoiner(", ");
        for (int index = 0; index < Math.min(values.length, MOST_COLUMNS); index++) {
            int column = values[index];
            cells.add(rows.columns().get(column).name + "=" + Wording.of(cell(rows, row, column)));
        }
        return "[" + Wording.name(cells + (values.length > MOST_COLUMNS ? ", ..." : "")) + "]";
    }

    private boolean isKeyed() {
        return shape.key() != RowShape.BY_POSITION;
    }

    private @Nullable Object key(SavedRows rows, int row) {
        return cell(rows, row, shape.key());
    }

    private long fingerprintOfRow(SavedRows rows, int row) {
        return Checksum.add(fingerprintOfValues(rows, row), fingerprint(key(rows, row)));
    }

    private long fingerprintOfValues(SavedRows rows, int row) {
        long sum = Checksum.START;
        for (int column : values) {
            sum = Checksum.add(sum, fingerprint(cell(rows, row, column)));
        }
        return sum;
    }

    /** Values with equal contents have equal fingerprints, whatever their arrangements. */
    private static long fingerprint(@Nullable Object value) {
        if (value instanceof Specimen specimen) {
            return specimen.checksum;
        }
        if (!(value instanceof SavedNode node)) {
            // In a save, 1 and 1L differ.
            String type = value == null ? null : value.getClass().getName();
            return Checksum.addObject(Checksum.addObject(Checksum.START, value), type);
        }
        long sum = Checksum.addObject(Checksum.START, node.kind);
        for (int field = 0; field < node.names().size(); field++) {
            String name = node.names().get(field);
            sum = Checksum.addObject(sum, name);
            if (node.valueAt(field) instanceof SavedRows rows) {
                sum = Checksum.add(sum, fingerprint(RowShape.of(node, name, rows), rows));
            } else if (!node.isArrangement(field)) {
                sum = Checksum.add(sum, fingerprint(node.valueAt(field)));
            }
        }
        return sum;
    }

    private static long fingerprint(RowShape shape, SavedRows rows) {
        long sum = Checksum.addObject(Checksum.START, titlesOf(rows));
        for (int column = 0; column < rows.columns().size(); column++) {
            for (int row = 0; row < rows.count && !isBirth(shape, rows, column); row++) {
                sum = Checksum.add(sum, fingerprint(cell(rows, row, column)));
            }
        }
        return sum;
    }

    /** A linked list's birth only tells its objects from stale ones. Peers in step differ in it. */
    private static boolean isBirth(RowShape shape, SavedRows rows, int column) {
        return shape.noun().equals(RowShape.LIST)
                && rows.columns().get(column).name.equals("birth");
    }

    private static @Nullable Object cell(SavedRows rows, int row, int column) {
        return rows.columns().get(column).valueAt(row);
    }

    private static List<String> titlesOf(SavedRows rows) {
        return rows.columns().stream().map(RowComparison::titleOf).collect(Backports.toList());
    }

    private static String titleOf(SavedColumn column) {
        return column.type + " " + column.name;
    }
}
