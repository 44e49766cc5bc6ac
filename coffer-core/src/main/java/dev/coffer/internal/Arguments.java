package dev.coffer.internal;

import java.util.NoSuchElementException;
import java.util.Objects;

/** The checks that come before an algorithm's first write. Arrays of any type pass as objects. */
public final class Arguments {
    private Arguments() {}

    public static void checkNotEmpty(int from, int to, int length) {
        Objects.checkFromToIndex(from, to, length);
        if (from == to) {
            throw new NoSuchElementException(
                    "the range is empty: check that from is below to first");
        }
    }

    public static void checkElement(int index, int from, int to) {
        if (index < from || index >= to) {
            throw new IndexOutOfBoundsException(
                    "Index " + index + " out of bounds for range [" + from + ", " + to + ")");
        }
    }

    public static void checkScratch(Object values, Object scratch, int length, long needed) {
        checkDistinct(values, scratch);
        if (length < needed) {
            throw new IllegalArgumentException(
                    "the scratch array holds " + length + " elements, but needs " + needed);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    public static void checkDistinct(Object one, Object other) {
        if (one == other) {
            throw new IllegalArgumentException(
                    "one array was passed twice: values and scratch space each need their own");
        }
    }

    /** Refuses to write {@code count} elements at an index of an array over a range being read. */
    @SuppressWarnings("ReferenceEquality")
    public static void checkApart(
            Object source, int from, int to, Object target, int index, int count) {
        if (source == target && Math.max(from, index) < Math.min(to, index + count)) {
            throw new IllegalArgumentException(
                    "the result would overwrite the input range ["
                            + from
                            + ", "
                            + to
                            + "): write it to another array");
        }
    }

    public static void checkRoom(int room, int needed) {
        if (room < needed) {
            throw new IllegalArgumentException(
                    "the destination has room for "
                            + room
                            + " elements, but needs "
                            + needed
                            + ": combinedSize() tells how many");
        }
    }
}
