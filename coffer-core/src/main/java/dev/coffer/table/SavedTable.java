package dev.coffer.table;

import static dev.coffer.table.Store.NONE;

import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Matching;
import dev.coffer.internal.save.MissingCodec;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.save.LoadOptions;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns and indexes of a saved table. An index has only the order of its rows, and only where
 * their keys leave that open. A load links the rows in that order, as their inserts once did.
 */
final class SavedTable {
    private static final String DEFAULT_NAME = " index on (";
    private static final String DESCENDING = " descending";

    private SavedTable() {}

    static void save(Table table, Encoder out) {
        Column[] columns = table.schema.columns;
        out.rows("rows", table.size(), 1 + columns.length).column("(row)", CellType.LONG);
        for (Column column : columns) {
            out.column(column.name(), CellType.ofArray(column.array(0)));
        }
        for (int position = 0; position < table.size(); position++) {
            out.cell(table.rowOfSlot(table.slotAtPosition(position)));
            for (Column column : columns) {
                try {
                    out.cellOf(column.array(0), position, column.codec());
                } catch (MissingCodec missing) {
                    throw missing.in(
                            "the column " + column.name() + " of " + table.name(), "setCodec");
                }
            }
        }
        out.field("indexes").begin("indexes");
        for (Index index : table.schema.indexes) {
            saveOrder(index, out.field(index.savedName()).begin(kindOf(index)));
            out.end();
        }
        out.end();
    }

    /** Fills the columns and indexes of a table that has its rows' slots. */
    static void load(Table table, SavedNode in) {
        LoadOptions options = in.load.options;
        List<SavedColumn> all = in.rows("rows").columns();
        List<SavedColumn> saved = all.subList(1, all.size());
        List<String> names = table.columns().stream().map(Column::name).collect(Backports.toList());
        int[] sources =
                Matching.of(
                        saved.stream().map(column -> column.name).collect(Backports.toList()),
                        names,
                        "column",
                        options);
        for (int number = 0; number < sources.length; number++) {
            Column column = table.schema.columns[number];
            if (sources[number] >= 0) {
                in.load.enter(column.name());
                saved.get(sources[number])
                        .as(CellType.ofArray(column.array(0)))
                        .copyTo(column.array(0), column.codec());
                in.load.leave();
            }
        }

        SavedNode indexes = in.node("indexes");
        // A long name may be repeated for two bytes, and each is taken apart.
        indexes.names().forEach(name -> in.load.claim((long) name.length() * Loading.OBJECT_BYTES));
        sources =
                Matching.of(
                        indexes.names().stream()
                                .map(name -> afterRenaming(name, names, options))
                                .collect(Backports.toList()),
                        table.indexes().stream().map(Index::name).collect(Backports.toList()),
                        "index",
                        options);
        for (int number = 0; number < sources.length; number++) {
            Index index = table.schema.indexes[number];
            in.load.enter(index.name());
            SavedNode order =
                    sources[number] < 0
                            ? null
                            : indexes.nodeAt(sources[number]).expect(kindOf(index));
            table.beginEdit();
            try {
                link(
                        index,
                        order != null && order.has("order") ? order.rows("order") : null,
                        in.load);
            } finally {
                table.endEdit();
            }
            in.load.leave();
        }
    }

    private static String kindOf(Index index) {
        if (index instanceof SortedRows) {
            return index instanceof GroupedIndex ? "grouped index" : "ordered index";
        }
        return index instanceof HashIndex ? "hash index" : "sequence";
    }

    private static void saveOrder(Index index, Encoder out) {
        if (index instanceof GroupedIndex || (index instanceof KeyedIndex keyed && keyed.unique)) {
            return;
        }
        Table table = index.table;
        boolean hasSegments = index instanceof SequenceIndex;
        out.rows("order", table.size(), hasSegments ? 2 : 1).column("position", CellType.INT);
        if (hasSegments) {
            out.column("starts segment", CellType.BYTE);
        }
        if (index.structure() instanceof RowTree tree) {
            for (int slot = tree.first(); slot != NONE; slot = tree.after(slot)) {
                out.cell(table.positionOfSlot(slot));
                if (hasSegments) {
                    out.cell((byte) (tree.isMarked(slot) ? 1 : 0));
                }
            }
            return;
        }
        for (int position = 0; position < table.size(); position++) {
            int first = table.slotAtPosition(position);
            for (int slot = index.before(first) == NONE ? first : NONE;
                    slot != NONE;
                    slot = index.after(slot)) {
                out.cell(table.positionOfSlot(slot));
            }
        }
    }

    /** Links all rows, in a saved order or else by position. */
    private static void link(Index index, @Nullable SavedRows order, Loading load) {
        Table table = index.table;
        Refusal.unless(order == null || order.count == table.size(), "an index lacks rows");
        SavedColumn positions = order == null ? null : order.column("position", CellType.INT);
        SavedColumn starts =
                order != null && index instanceof SequenceIndex
                        ? order.column("starts segment", CellType.BYTE)
                        : null;
        boolean[] seen = new boolean[table.size()];
        for (int turn = 0; turn < seen.length; turn++) {
            int slot =
                    table.slotAtPosition(positions == null ? turn : positions.unseenAt(turn, seen));
            if (starts != null && starts.byteAt(turn) != 0) {
                ((SequenceIndex) index).linkBeside(slot, NONE, false);
            } else {
                index.link(slot);
            }
            chargeRivals(index, slot, load);
        }
        // Validation searches for each row again, now among all the keys.
        for (int position = 0; position < seen.length; position++) {
            chargeRivals(index, table.slotAtPosition(position), load);
        }
    }

    private static void chargeRivals(Index index, int slot, Loading load) {
        if (index instanceof HashIndex hashed && hashed.shape.hasObjects) {
            load.claimComparisons(hashed.structure().rivalsOf(slot));
        }
    }

    /** An index's default name lists its columns, and so changes with theirs. */
    private static String afterRenaming(String name, List<String> columns, LoadOptions options) {
        int start = name.indexOf(DEFAULT_NAME) + DEFAULT_NAME.length();
        if (start < DEFAULT_NAME.length() || !name.endsWith(")")) {
            return name;
        }
        return Stream.of(name.substring(start, name.length() - 1).split(", ", -1))
                .map(
                        rule -> {
                            String order = rule.endsWith(DESCENDING) ? DESCENDING : "";
                            String column = rule.substring(0, rule.length() - order.length());
                            return (columns.contains(column) ? column : options.newNameOf(column))
                                    + order;
                        })
                .collect(Collectors.joining(", ", name.substring(0, start), ")"));
    }
}
