package dev.coffer.table;

import dev.coffer.internal.storage.StorageLayout;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's columns and indexes, and where their arrays are in its layout. Immutable. */
final class Schema {
    final TablePart[] parts;
    final Column[] columns;
    final Index[] indexes;
    final StorageLayout layout;

    /** Whether linking a row may call a comparator or a hashing. */
    final boolean hasObjectKeys;

    /** For each part, the number of its first array in the layout; then the number of arrays. */
    private final int[] firstArrays;

    /** For each of the columns, the indexes that have it in their key. */
    private final KeyedIndex[][] keyOf;

    /** By array. */
    private final @Nullable Store[] stores;

    Schema(StorageLayout rows) {
        this(new TablePart[0], rows, new int[] {rows.partCount()});
    }

    private Schema(TablePart[] parts, StorageLayout layout, int[] firstArrays) {
        this.parts = parts;
        this.columns = Stream.of(parts).filter(Column.class::isInstance).toArray(Column[]::new);
        this.indexes = Stream.of(parts).filter(Index.class::isInstance).toArray(Index[]::new);
        this.keyOf = Stream.of(columns).map(this::indexesOn).toArray(KeyedIndex[][]::new);
        this.hasObjectKeys =
                Stream.of(indexes)
                        .anyMatch(
                                index ->
                                        index instanceof KeyedIndex keyed
                                                && keyed.shape.hasObjects);
        this.layout = layout;
        this.firstArrays = firstArrays;
        this.stores = new Store[layout.partCount()];
        for (TablePart part : parts) {
            Arrays.fill(
                    stores,
                    firstArrays[part.ordinal],
                    firstArrays[part.ordinal + 1],
                    part.structure());
        }
    }

    Schema plus(TablePart part) {
        TablePart[] moreParts = Arrays.copyOf(parts, parts.length + 1);
        moreParts[parts.length] = part;
        StorageLayout longer = part.extend(layout);
        longer = longer.plusObjects(TableBytes.of(part, longer.partCount() - layout.partCount()));
        int[] moreArrays = Arrays.copyOf(firstArrays, firstArrays.length + 1);
        moreArrays[firstArrays.length] = longer.partCount();
        return new Schema(moreParts, longer, moreArrays);
    }

    /**
     * Tells the parts their arrays, and the columns their indexes. It allocates nothing, since a
     * copy may be under way.
     */
    void activate() {
        for (TablePart part : parts) {
            part.structure().placeAt(firstArrays[part.ordinal]);
        }
        for (int number = 0; number < columns.length; number++) {
            columns[number].keyOf = keyOf[number];
            for (KeyedIndex index : keyOf[number]) {
                columns[number].mayBeRejected |= index.unique || index.shape.hasObjects;
            }
        }
    }

    /** Returns what has an array, or null if that is no column's or index's. */
    @Nullable Store storeWith(int array) {
        return array < stores.length ? stores[array] : null;
    }

    Object array(int number) {
        int part = partWith(number);
        return parts[part].array(number - firstArrays[part]);
    }

    void setArray(int number, Object array) {
        int part = partWith(number);
        parts[part].setArray(number - firstArrays[part], array);
    }

    /** Returns the first part that another schema lacks at its place, or null if there is none. */
    @Nullable TablePart firstMissingFrom(Schema other) {
        for (TablePart part : parts) {
            if (part.ordinal >= other.parts.length || !part.isLike(other.parts[part.ordinal])) {
                return part;
            }
        }
        return null;
    }

    boolean isLike(Schema other) {
        return parts.length == other.parts.length && firstMissingFrom(other) == null;
    }

    private KeyedIndex[] indexesOn(Column column) {
        return Stream.of(indexes)
                .filter(index -> index instanceof KeyedIndex keyed && keyed.shape.covers(column))
                .toArray(KeyedIndex[]::new);
    }

    private int partWith(int array) {
        int found = Arrays.binarySearch(firstArrays, array);
        return found >= 0 ? found : ~found - 1;
    }
}
