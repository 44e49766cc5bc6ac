package dev.coffer.internal.difference;

import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;

/**
 * What the rows of one field of a saved container mean.
 *
 * @param title the step to the rows; empty if they are the container's contents
 * @param noun what a row is called by
 * @param key the column that tells rows apart, or {@link #BY_POSITION}
 * @param repeatsKeys whether several rows may have one key
 */
record RowShape(String title, String noun, int key, boolean repeatsKeys) {
    static final int BY_POSITION = -1;

    static final String KEY = "key";
    static final String TABLE_ROW = "row";
    static final String HANDLE = "handle";
    static final String LIST = "list";
    static final String BIT = "bit";

    /** The noun of an index's rows, each of which holds a position in the table. */
    static final String PLACE = "place";

    static RowShape of(SavedNode node, String field, SavedRows rows) {
        RowShape shape =
                switch (field) {
                    case "entries" -> ofEntries(node);
                    case "elements" -> ofElements(node.kind);
                    case "rows" -> keyed(TABLE_ROW, 0);
                    case "lists" -> keyed(LIST, 0);
                    case "list nodes", "tree nodes" -> keyed(HANDLE, 0);
                    case "structs" -> keyed("index", BY_POSITION);
                    case "strings" -> keyed("id", BY_POSITION);
                    case "words" -> keyed(BIT, BY_POSITION);
                    case "order" -> keyed(PLACE, BY_POSITION);
                    default -> new RowShape(Wording.name(field), "position", BY_POSITION, false);
                };
        // A file may name any kind, whatever its columns.
        return shape.key < rows.columns().size() ? shape : keyed("position", BY_POSITION);
    }

    private static RowShape ofEntries(SavedNode node) {
        int flag = node.names().indexOf("keeps equal keys");
        return switch (node.kind) {
            case "slot map" -> keyed(HANDLE, 0);
            case "object pool", "index allocator" -> keyed("index", 0);
            default ->
                    new RowShape(
                            "",
                            KEY,
                            0,
                            node.kind.equals("hash multimap")
                                    || (flag >= 0 && Boolean.TRUE.equals(node.valueAt(flag))));
        };
    }

    private static RowShape ofElements(String kind) {
        return kind.equals("addressable heap")
                ? keyed(HANDLE, 1)
                : keyed(kind.equals("heap") ? "position" : "index", BY_POSITION);
    }

    private static RowShape keyed(String noun, int key) {
        return new RowShape("", noun, key, false);
    }
}
