package dev.coffer.internal.sums;

import dev.coffer.Checksum;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.platform.Platform;
import dev.coffer.internal.platform.Records;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/**
 * Reads the components of records without boxing. A <em>reader</em> takes a record, and gives a
 * long, a double or an object. It is of the JDK's own type, so it keeps no class loader alive.
 */
public final class Accessors {
    private Accessors() {}

    public static MethodHandle readerOf(Records.Component component) throws IllegalAccessException {
        Class<?> type = component.type();
        Class<?> wide = type == float.class || type == double.class ? double.class : long.class;
        Method accessor = component.accessor();
        // If this is refused, so is the next step.
        Backports.tryToOpen(accessor);
        return MethodHandles.explicitCastArguments(
                MethodHandles.lookup().unreflect(accessor),
                MethodType.methodType(type.isPrimitive() ? wide : Object.class, Object.class));
    }

    public static boolean isPrimitive(MethodHandle reader) {
        return reader.type().returnType() != Object.class;
    }

    /** Returns a checksum with a primitive component in it. */
    public static long addPrimitive(long checksum, MethodHandle reader, Object record) {
        long bits = bitsIn(reader, record);
        return isFloating(reader)
                ? Checksum.add(checksum, Double.longBitsToDouble(bits))
                : Checksum.add(checksum, bits);
    }

    /** Returns a whole number, or the bits of a double. */
    public static long bitsIn(MethodHandle reader, Object record) {
        try {
            return isFloating(reader)
                    ? Double.doubleToRawLongBits((double) reader.invokeExact(record))
                    : (long) reader.invokeExact(record);
        } catch (Throwable failure) {
            throw Platform.unchecked(failure);
        }
    }

    public static @Nullable Object objectIn(MethodHandle reader, Object record) {
        try {
            return (Object) reader.invokeExact(record);
        } catch (Throwable failure) {
            throw Platform.unchecked(failure);
        }
    }

    private static boolean isFloating(MethodHandle reader) {
        return reader.type().returnType() == double.class;
    }
}
