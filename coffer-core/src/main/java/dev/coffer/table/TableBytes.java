package dev.coffer.table;

import dev.coffer.internal.Turns;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.table.Crowds;
import dev.coffer.internal.table.KeyBuckets;
import dev.coffer.memory.ArrayType;

/**
 * What a budget is charged for a table's objects, and for the small arrays that grow with its
 * number of parts. The padding of those arrays is left out, and so are the parts' names.
 */
final class TableBytes {
    private static final int HEADER = (int) ArrayType.BYTE.bytesFor(0);
    private static final int REFERENCE = ArrayType.OBJECT.elementBytes();

    /** The element of each array that has one for every part. */
    private static final int[] BY_PART = {
        // The bits, objects, given and columns of the three sets of Values.
        Long.BYTES,
        REFERENCE,
        1,
        REFERENCE,
        Long.BYTES,
        REFERENCE,
        1,
        REFERENCE,
        Long.BYTES,
        REFERENCE,
        1,
        REFERENCE,
        // StagedRow's placements and anchors, and Edits' touched and places.
        REFERENCE,
        Long.BYTES,
        Integer.BYTES,
        2 * Long.BYTES,
        // Schema's parts and firstArrays.
        REFERENCE,
        Integer.BYTES
    };

    /** Schema's columns, indexes, keyOf and stores, and the layout's list of arrays. */
    private static final int OTHER_ARRAYS = 5;

    /** A layout's record of one array, and its place in the list and among the stores. */
    private static final int LAYOUT_ENTRY =
            ObjectSize.of(StorageLayout.class.getDeclaredClasses()) + 2 * REFERENCE;

    /** A table with no parts, apart from its ledger. */
    static final int OF_TABLE =
            ObjectSize.of(Table.class, TableStorage.class, Schema.class, StorageLayout.class)
                    + ObjectSize.of(Edits.class, Values.class, StagedRow.class, Draft.class)
                    + ObjectSize.of(ReadAhead.class)
                    + ofTurns(Insertion.class)
                    + ofTurns(Update.class)
                    + (BY_PART.length + OTHER_ARRAYS) * HEADER;

    // Stand-ins for lambdas that capture so many references, whose own classes have no names.

    private record LambdaOfOne(Object captured) {}

    private record LambdaOfTwo(Object first, Object second) {}

    private TableBytes() {}

    /** Returns the bytes that a part with so many arrays in the layout adds beside those arrays. */
    static int of(TablePart part, int arrays) {
        // The lengths of a hash index's arrays come from lambdas that capture it.
        int lambda = part instanceof HashIndex ? ObjectSize.of(LambdaOfOne.class) : 0;
        int bytes = ObjectSize.of(part.getClass()) + arrays * (LAYOUT_ENTRY + lambda);
        for (int element : BY_PART) {
            bytes += element;
        }
        // Its place among the schema's columns or indexes, and a column's entry in keyOf.
        return bytes
                + REFERENCE
                + (part instanceof Index index ? ofIndex(index) : REFERENCE + HEADER);
    }

    private static int ofIndex(Index index) {
        int structure =
                index instanceof HashIndex
                        ? ObjectSize.of(
                                HashedRows.class, KeyBuckets.class, Crowds.class, KeyBuckets.class)
                        : ObjectSize.of(RowTree.class);
        if (!(index instanceof KeyedIndex keyed)) {
            return structure;
        }
        int columns = keyed.shape.columns.length;
        return structure
                + ObjectSize.of(KeyShape.class)
                + 2 * (int) ArrayType.OBJECT.bytesFor(columns)
                + columns * (ObjectSize.of(KeyRule.class) + REFERENCE);
    }

    private static int ofTurns(Class<?> edit) {
        return ObjectSize.of(Turns.class)
                + ObjectSize.of(LambdaOfTwo.class)
                + (int) ArrayType.OBJECT.bytesFor(Turns.ROUND)
                + Turns.ROUND * ObjectSize.of(edit);
    }
}
