package dev.coffer.table;

import dev.coffer.memory.StorageLayout;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A table's columns and indexes, and where their arrays are in its layout. Immutable. */
final class Schema {
    // Typical sizes of a part's own objects and its entries in the table's small arrays.
    private static final int COLUMN_BYTES = 176;
    private static final int INDEX_BYTES = 400;

    final TablePart[] parts;
    final Column[] columns;
    final Index[] indexes;
    final StorageLayout layout;

    /** For each part, the number of its first array in the layout; then the number of arrays. */
    private final int[] firstArrays;

    Schema(StorageLayout rows) {
        this(new TablePart[0], rows, new int[] {rows.partCount()});
    }

    private Schema(TablePart[] parts, StorageLayout layout, int[] firstArrays) {
        this.parts = parts;
        this.columns = Stream.of(parts).filter(Column.class::isInstance).toArray(Column[]::new);
        this.indexes = Stream.of(parts).filter(Index.class::isInstance).toArray(Index[]::new);
        this.layout = layout;
        this.firstArrays = firstArrays;
    }

    Schema plus(TablePart part) {
        TablePart[] moreParts = Arrays.copyOf(parts, parts.length + 1);
        moreParts[parts.length] = part;
        StorageLayout longer = part.extend(layout).plusObjects(part instanceof Column ? COLUMN_BYTES : INDEX_BYTES);
        int[] moreArrays = Arrays.copyOf(firstArrays, firstArrays.length + 1);
        moreArrays[firstArrays.length] = longer.partCount();
        return new Schema(moreParts, longer, moreArrays);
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

    private int partWith(int array) {
        int found = Arrays.binarySearch(firstArrays, array);
        return found >= 0 ? found : ~found - 1;
    }
}
