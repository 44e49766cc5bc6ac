package dev.coffer.internal.storage;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;

/**
 * What a budget is charged for objects. It follows from their fields alone, with a 12-byte header,
 * 4-byte references and 8-byte alignment, so that all JVMs refuse the same request.
 */
public final class ObjectSize {
    private static final int HEADER_BYTES = 12;
    private static final int REFERENCE_BYTES = 4;

    private static final Map<Class<?>, Integer> PRIMITIVE_BYTES =
            Map.of(
                    boolean.class, 1,
                    byte.class, Byte.BYTES,
                    short.class, Short.BYTES,
                    char.class, Character.BYTES,
                    int.class, Integer.BYTES,
                    float.class, Float.BYTES,
                    long.class, Long.BYTES,
                    double.class, Double.BYTES);

    private ObjectSize() {}

    /**
     * Returns the bytes of one object of each class. It reflects, so keep the result. The classes
     * must be Coffer's own, since the fields of the JDK's differ between its versions.
     */
    public static int of(Class<?>... types) {
        int total = 0;
        for (Class<?> type : types) {
            total += (HEADER_BYTES + fieldBytes(type) + 7) & -8;
        }
        return total;
    }

    private static int fieldBytes(Class<?> type) {
        int bytes = type.getSuperclass() == null ? 0 : fieldBytes(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                bytes += PRIMITIVE_BYTES.getOrDefault(field.getType(), REFERENCE_BYTES);
            }
        }
        return bytes;
    }
}
