package dev.coffer.internal.save;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Numbers names by their text, or other objects by identity. It allocates only to grow. */
final class Numbering {
    private final boolean byIdentity;
    private @Nullable Object[] objects = new Object[16];

    /** By number: where each object is in the table, and what the caller noted of it. */
    private int[] slots = new int[16];

    private int[] notes = new int[16];

    /** One more than each object's number, probed linearly. At most half are in use. */
    private int[] table = new int[32];

    private int count;

    Numbering(boolean byIdentity) {
        this.byIdentity = byIdentity;
    }

    /** Returns an object's number, or -1. */
    int numberOf(Object object) {
        return table[slotFor(object)] - 1;
    }

    int noteOf(int number) {
        return notes[number];
    }

    /** Gives the next number to an object that has none. */
    void add(Object object, int note) {
        if (count == objects.length) {
            grow();
        }
        objects[count] = object;
        notes[count] = note;
        enter(object, count++);
    }

    void clear() {
        while (count > 0) {
            table[slots[--count]] = 0;
            objects[count] = null;
        }
    }

    private void grow() {
        int[] wider = new int[4 * count];
        int[] moreSlots = new int[2 * count];
        notes = Arrays.copyOf(notes, 2 * count);
        objects = Arrays.copyOf(objects, 2 * count);
        table = wider;
        slots = moreSlots;
        for (int number = 0; number < count; number++) {
            enter(Objects.requireNonNull(objects[number]), number);
        }
    }

    private void enter(Object object, int number) {
        slots[number] = slotFor(object);
        table[slots[number]] = number + 1;
    }

    @SuppressWarnings("ReferenceEquality")
    private int slotFor(Object object) {
        int code = byIdentity ? System.identityHashCode(object) : object.hashCode();
        int slot = (code * 0x9e3779b9) >>> Integer.numberOfLeadingZeros(table.length - 1);
        for (; table[slot] != 0; slot = (slot + 1) & (table.length - 1)) {
            Object held = objects[table[slot] - 1];
            if (object == held || (!byIdentity && object.equals(held))) {
                break;
            }
        }
        return slot;
    }
}
