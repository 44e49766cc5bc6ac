package dev.coffer.internal.history;

import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import java.util.Arrays;

/** The places that a pass over a {@link ChangeLog} has met so far. */
final class PlaceSet extends Cells<PlaceSet> {
    private static final StorageLayout LAYOUT = layoutOf(PlaceSet.class, 1, 0);

    private int slots;

    PlaceSet(ArrayAllocator allocator, String name) {
        super(allocator, name);
    }

    /** Empties this, and makes room for so many places or throws. */
    void start(int places) {
        take(2 * places + 1);
        slots = 2 * places + 1;
        Arrays.fill(numbers, 0, slots, -1);
    }

    /** Returns whether a place is new. */
    boolean add(long place) {
        int slot =
                (int) ((((place * 0x9e3779b97f4a7c15L) >>> Integer.SIZE) * slots) >>> Integer.SIZE);
        for (; numbers[slot] >= 0; slot = slot + 1 == slots ? 0 : slot + 1) {
            if (numbers[slot] == place) {
                return false;
            }
        }
        numbers[slot] = place;
        return true;
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }
}
