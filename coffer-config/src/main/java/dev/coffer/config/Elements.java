package dev.coffer.config;

import java.util.NoSuchElementException;
import java.util.Objects;

/**
 * The getters of a {@link Config} for a JSON array's strings, numbers and booleans. They make no
 * object for the element, and throw {@link NoSuchElementException} if it is an object or an array.
 */
abstract sealed class Elements extends Attributes permits Config {
    Elements(Position position) {
        super(position);
    }

    /** Returns the number of children, which in a JSON array are its elements. */
    public int childCount() {
        position.use();
        return position.childCount();
    }

    /** Returns the text of the element at an index, or throws if that is null. */
    public String getAt(int index) {
        int value = scalarAt(index);
        String text = values().text(position.imageOfChild(index), value);
        if (text == null) {
            throw new NoSuchElementException("element " + index + " of " + place() + " is null");
        }
        return text;
    }

    /** Does {@link #getInt(String, int)} for the element at an index. */
    public int getIntAt(int index, int ifNull) {
        long number = getLongAt(index, ifNull);
        if (number != (int) number) {
            throw notA("an int", index);
        }
        return (int) number;
    }

    /** Does {@link #getLong(String, long)} for the element at an index. */
    public long getLongAt(int index, long ifNull) {
        int value = scalarAt(index);
        try {
            return values().longOf(position.imageOfChild(index), value, ifNull);
        } catch (NumberFormatException other) {
            throw notA("a whole number", index);
        }
    }

    /** Does {@link #getDouble(String, double)} for the element at an index. */
    public double getDoubleAt(int index, double ifNull) {
        int value = scalarAt(index);
        try {
            return values().doubleOf(position.imageOfChild(index), value, ifNull);
        } catch (NumberFormatException other) {
            throw notA("a number", index);
        }
    }

    /** Does {@link #getBoolean(String, boolean)} for the element at an index. */
    public boolean getBooleanAt(int index, boolean ifNull) {
        int value = scalarAt(index);
        try {
            return values().booleanOf(position.imageOfChild(index), value, ifNull);
        } catch (NumberFormatException other) {
            throw notA(BOOLEANS, index);
        }
    }

    private int scalarAt(int index) {
        int value = position.scalarAt(Objects.checkIndex(index, childCount()));
        if (value < 0) {
            throw new NoSuchElementException(
                    "child " + index + " of " + place() + " is no single value: use child");
        }
        return value;
    }

    private NumberFormatException notA(String kind, int index) {
        return notA(kind, "element " + index, getAt(index));
    }
}
