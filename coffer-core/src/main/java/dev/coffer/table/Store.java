package dev.coffer.table;

import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.internal.table.KeyBuckets;

/**
 * Some of a table's arrays, and the state that goes with them. Their lengths follow from the
 * table's capacity, so that nothing but the table's growth can be refused.
 */
abstract class Store {
    /** No slot. */
    static final int NONE = KeyBuckets.NONE;

    /** The place of this store's first array in its table's layout. */
    int firstArray;

    /** Hears of its place in the layout. */
    void placeAt(int first) {
        firstArray = first;
    }

    /** Passes the fields other than the arrays. */
    void passScalars(Scalars scalars) {}

    // A table's checksum has a lane for each array. These do what Logging describes, for the arrays
    // of this store by their numbers. By default an array has no terms.

    int positions(int number) {
        return 0;
    }

    int laneOf(int number) {
        return positions(number) > 0 ? number : Logging.NOWHERE;
    }

    int positionOf(int number, int index) {
        return index;
    }

    int dependentOf(int position) {
        return Logging.NOWHERE;
    }

    long sumOf(int number, int from, int to) {
        return 0;
    }

    /** Returns a layout with this store's arrays appended. */
    abstract StorageLayout extend(StorageLayout layout);

    abstract Object array(int number);

    abstract void setArray(int number, Object array);

    /** Forgets every row. The table still has its size. */
    abstract void forgetRows();

    /** Copies a store of the same kind. The table's slots and earlier parts are copied already. */
    abstract void copyState(Store source);

    /** Exchanges the fields other than the arrays with a store of the same kind. */
    void swapState(Store other) {}

    /** Does what {@code Container.arrange} describes. */
    void arrange(int capacity) {}
}
