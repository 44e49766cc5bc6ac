package dev.coffer.internal.save;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Locale;

/** What the cells of one column hold. A primitive has a fixed width, and an object is a value. */
public enum CellType {
    BYTE(Format.BYTE, byte.class, Byte.BYTES),
    SHORT(Format.SHORT, short.class, Short.BYTES),
    CHAR(Format.CHAR, char.class, Character.BYTES),
    INT(Format.INT, int.class, Integer.BYTES),
    LONG(Format.LONG, long.class, Long.BYTES),
    FLOAT(Format.FLOAT, float.class, Float.BYTES),
    DOUBLE(Format.DOUBLE, double.class, Double.BYTES),
    OBJECT(Format.NULL, Object.class, 0);

    private static final CellType[] ALL = values();

    final int tag;
    final int bytes;
    private final Class<?> element;

    CellType(int tag, Class<?> element, int bytes) {
        this.tag = tag;
        this.element = element;
        this.bytes = bytes;
    }

    /** Returns the type for a class, which is {@link #OBJECT} for any but the seven numbers. */
    public static CellType of(Class<?> element) {
        for (CellType type : ALL) {
            if (type.element == element) {
                return type;
            }
        }
        return OBJECT;
    }

    public static CellType ofArray(Object array) {
        return of(array.getClass().getComponentType());
    }

    static CellType withTag(int tag) {
        for (CellType type : ALL) {
            if (type.tag == tag) {
                return type;
            }
        }
        throw Refusal.damaged("a column has no known type");
    }

    Object newArray(int length) {
        return Array.newInstance(element, length);
    }

    /** Copies cells from a buffer's position on into an array of this primitive type. */
    void read(ByteBuffer cells, Object array, int from, int count) {
        switch (this) {
            case BYTE -> cells.get((byte[]) array, from, count);
            case SHORT -> cells.asShortBuffer().get((short[]) array, from, count);
            case CHAR -> cells.asCharBuffer().get((char[]) array, from, count);
            case INT -> cells.asIntBuffer().get((int[]) array, from, count);
            case LONG -> cells.asLongBuffer().get((long[]) array, from, count);
            case FLOAT -> cells.asFloatBuffer().get((float[]) array, from, count);
            case DOUBLE -> cells.asDoubleBuffer().get((double[]) array, from, count);
            case OBJECT -> throw new AssertionError("an object has no fixed width");
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
