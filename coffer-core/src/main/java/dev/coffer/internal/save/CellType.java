package dev.coffer.internal.save;

import java.lang.reflect.Array;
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

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
