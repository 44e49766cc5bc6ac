package dev.coffer.internal.history;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The elements of a container's arrays in which one state differs from the next. A record has a
 * place, which is a part and an index, and the value there before and after.
 *
 * <p>A place may come several times. Its first record has the value before, and once the log is
 * {@linkplain #seal sealed} all have the value after.
 */
final class ChangeLog extends Cells<ChangeLog> {
    /** The two sides of a record. */
    static final int BEFORE = 0;

    static final int AFTER = 1;

    /** A record's numbers are its two sides and its place. */
    private static final int NUMBERS = 3;

    private static final int PLACE = 2;
    private static final int SIDES = 2;
    private static final StorageLayout OF_PRIMITIVES = layoutOf(ChangeLog.class, NUMBERS, 0);
    private static final StorageLayout OF_OBJECTS = layoutOf(ChangeLog.class, NUMBERS, SIDES);

    final boolean hasObjects;

    ChangeLog(ArrayAllocator allocator, String name, boolean hasObjects) {
        super(allocator, name);
        this.hasObjects = hasObjects;
    }

    int count() {
        return size;
    }

    int partAt(int record) {
        return (int) (numbers[NUMBERS * record + PLACE] >>> Integer.SIZE);
    }

    int indexAt(int record) {
        return (int) numbers[NUMBERS * record + PLACE];
    }

    /** Returns null for a record of a primitive. */
    @Nullable Object objectAt(int record, int side) {
        return objects[SIDES * record + side];
    }

    /** Adds a record of what an array holds now. There must be room. */
    void add(Object array, int part, int index) {
        int record = size++;
        numbers[NUMBERS * record + PLACE] = (long) part << Integer.SIZE | index;
        read(array, index, record, BEFORE);
    }

    /**
     * Adds another log's records, with one of its sides as the value before. There must be room.
     */
    void addAll(ChangeLog other, int side) {
        for (int theirs = 0; theirs < other.size; theirs++) {
            copy(other, theirs, side, size++);
        }
    }

    /** Notes what the arrays hold now as the values after. */
    void seal(Object[] arrays) {
        for (int record = 0; record < size; record++) {
            Object array = arrays[partAt(record)];
            if (has(array, indexAt(record))) {
                read(array, indexAt(record), record, AFTER);
            } else {
                blankAfter(record);
            }
        }
    }

    /**
     * Writes one side into some arrays. A place beyond them is in use in neither state.
     *
     * @param watched their container, if other histories must hear of the writes
     */
    void apply(Object[] arrays, int side, @Nullable AbstractContainer<?> watched) {
        for (int record = size - 1; record >= 0; record--) {
            int part = partAt(record);
            int index = indexAt(record);
            if (watched != null && has(arrays[part], index)) {
                Guards.touched(watched, part, index);
            }
            write(arrays[part], index, record, side);
        }
    }

    /** Keeps only the first record of each place. The set must have been started. */
    void dropRepeats(PlaceSet seen) {
        int kept = 0;
        for (int record = 0; record < size; record++) {
            if (seen.add(numbers[NUMBERS * record + PLACE])) {
                copy(this, record, BEFORE, kept++);
            }
        }
        cutTo(kept);
    }

    void cutTo(int count) {
        if (hasObjects) {
            Arrays.fill(objects, SIDES * count, SIDES * size, null);
        }
        beforeRemoval();
        size = count;
    }

    @Override
    protected StorageLayout layout() {
        return hasObjects ? OF_OBJECTS : OF_PRIMITIVES;
    }

    @Override
    protected void clearElements() {
        cutTo(0);
    }

    private void copy(ChangeLog from, int theirs, int side, int record) {
        numbers[NUMBERS * record + PLACE] = from.numbers[NUMBERS * theirs + PLACE];
        numbers[NUMBERS * record + BEFORE] = from.numbers[NUMBERS * theirs + side];
        if (hasObjects) {
            objects[SIDES * record + BEFORE] = from.objects[SIDES * theirs + side];
            objects[SIDES * record + AFTER] = null;
        }
    }

    private void blankAfter(int record) {
        numbers[NUMBERS * record + AFTER] = 0;
        if (hasObjects) {
            objects[SIDES * record + AFTER] = null;
        }
    }

    private static void store(@Nullable Object[] array, int index, @Nullable Object object) {
        array[index] = object;
    }

    private static boolean has(Object array, int index) {
        return index < Array.getLength(array);
    }

    private void read(Object array, int index, int record, int side) {
        int at = NUMBERS * record + side;
        if (array instanceof int[] ints) {
            numbers[at] = ints[index];
        } else if (array instanceof long[] longs) {
            numbers[at] = longs[index];
        } else if (array instanceof float[] floats) {
            numbers[at] = Float.floatToRawIntBits(floats[index]);
        } else if (array instanceof double[] doubles) {
            numbers[at] = Double.doubleToRawLongBits(doubles[index]);
        } else if (array instanceof Object[] references) {
            objects[SIDES * record + side] = references[index];
        } else if (array instanceof byte[] bytes) {
            numbers[at] = bytes[index];
        } else {
            numbers[at] = array instanceof short[] shorts ? shorts[index] : ((char[]) array)[index];
        }
    }

    private void write(Object array, int index, int record, int side) {
        long bits = numbers[NUMBERS * record + side];
        if (!has(array, index)) {
            return;
        }
        if (array instanceof int[] ints) {
            ints[index] = (int) bits;
        } else if (array instanceof long[] longs) {
            longs[index] = bits;
        } else if (array instanceof float[] floats) {
            floats[index] = Float.intBitsToFloat((int) bits);
        } else if (array instanceof double[] doubles) {
            doubles[index] = Double.longBitsToDouble(bits);
        } else if (array instanceof Object[] references) {
            store(references, index, objects[SIDES * record + side]);
        } else if (array instanceof byte[] bytes) {
            bytes[index] = (byte) bits;
        } else if (array instanceof short[] shorts) {
            shorts[index] = (short) bits;
        } else {
            ((char[]) array)[index] = (char) bits;
        }
    }
}
