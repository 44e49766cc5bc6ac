package dev.coffer.memory;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A kind of array that an {@link ArrayAllocator} hands out.
 *
 * @param <A> the array's class, such as {@code int[]}
 */
public final class ArrayType<A> {
    /** The longest array that every JVM can make. */
    public static final int MAX_LENGTH = Integer.MAX_VALUE - 8;

    public static final ArrayType<byte[]> BYTE = new ArrayType<>(Kind.BYTE, 1);
    public static final ArrayType<short[]> SHORT = new ArrayType<>(Kind.SHORT, 2);
    public static final ArrayType<char[]> CHAR = new ArrayType<>(Kind.CHAR, 2);
    public static final ArrayType<int[]> INT = new ArrayType<>(Kind.INT, 4);
    public static final ArrayType<long[]> LONG = new ArrayType<>(Kind.LONG, 8);
    public static final ArrayType<float[]> FLOAT = new ArrayType<>(Kind.FLOAT, 4);
    public static final ArrayType<double[]> DOUBLE = new ArrayType<>(Kind.DOUBLE, 8);
    public static final ArrayType<@Nullable Object[]> OBJECT = new ArrayType<>(Kind.OBJECT, 4);

    private static final int HEADER_BYTES = 16;

    private final Kind kind;
    private final int elementBytes;
    private final A empty;

    private enum Kind {
        BYTE,
        SHORT,
        CHAR,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        OBJECT
    }

    private ArrayType(Kind kind, int elementBytes) {
        this.kind = kind;
        this.elementBytes = elementBytes;
        this.empty = create(0);
    }

    /** Returns the shared array of length zero. */
    public A empty() {
        return empty;
    }

    /** Returns a new array, charged to no budget. */
    @SuppressWarnings("unchecked") // Each constant pairs its kind with its array class.
    public A create(int length) {
        checkLength(length);
        Object array =
                switch (kind) {
                    case BYTE -> new byte[length];
                    case SHORT -> new short[length];
                    case CHAR -> new char[length];
                    case INT -> new int[length];
                    case LONG -> new long[length];
                    case FLOAT -> new float[length];
                    case DOUBLE -> new double[length];
                    case OBJECT -> new Object[length];
                };
        return (A) array;
    }

    /** Returns the length of an array of this type. */
    public int lengthOf(A array) {
        return switch (kind) {
            case BYTE -> ((byte[]) array).length;
            case SHORT -> ((short[]) array).length;
            case CHAR -> ((char[]) array).length;
            case INT -> ((int[]) array).length;
            case LONG -> ((long[]) array).length;
            case FLOAT -> ((float[]) array).length;
            case DOUBLE -> ((double[]) array).length;
            case OBJECT -> ((Object[]) array).length;
        };
    }

    /** Fills an array of this type with zeros or nulls. */
    public void clear(A array) {
        switch (kind) {
            case BYTE -> Arrays.fill((byte[]) array, (byte) 0);
            case SHORT -> Arrays.fill((short[]) array, (short) 0);
            case CHAR -> Arrays.fill((char[]) array, (char) 0);
            case INT -> Arrays.fill((int[]) array, 0);
            case LONG -> Arrays.fill((long[]) array, 0);
            case FLOAT -> Arrays.fill((float[]) array, 0);
            case DOUBLE -> Arrays.fill((double[]) array, 0);
            case OBJECT -> Arrays.fill((Object[]) array, null);
        }
    }

    /**
     * Returns what a budget charges for an array. The figure assumes a 16-byte header, 4-byte
     * references and 8-byte alignment on every JVM, so that all machines refuse the same request.
     */
    public long bytesFor(int length) {
        checkLength(length);
        return (HEADER_BYTES + (long) length * elementBytes + 7) & -8L;
    }

    /** Returns the bytes of one element, as a budget counts them. */
    public int elementBytes() {
        return elementBytes;
    }

    static void checkLength(int length) {
        if (length < 0 || length > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "an array's length must be from 0 to " + MAX_LENGTH + ", not " + length);
        }
    }

    @Override
    public String toString() {
        return empty.getClass().getSimpleName();
    }
}
