package dev.coffer;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.stream.Stream;

/** Sums a record through its accessors, without boxing a component. */
final class RecordSums {
    /** For each component, what takes the record and gives a long, a double or an object. */
    private static final ClassValue<MethodHandle[]> READERS =
            new ClassValue<>() {
                @Override
                protected MethodHandle[] computeValue(Class<?> type) {
                    return Stream.of(type.getRecordComponents())
                            .map(RecordSums::reader)
                            .toArray(MethodHandle[]::new);
                }
            };

    private RecordSums() {}

    static long add(long checksum, Record record) {
        long sum = Checksum.addName(checksum, record.getClass());
        try {
            for (MethodHandle reader : READERS.get(record.getClass())) {
                Class<?> result = reader.type().returnType();
                if (result == long.class) {
                    sum = Checksum.add(sum, (long) reader.invokeExact(record));
                } else if (result == double.class) {
                    sum = Checksum.add(sum, (double) reader.invokeExact(record));
                } else {
                    sum = Checksum.addObject(sum, (Object) reader.invokeExact(record));
                }
            }
        } catch (RuntimeException | Error failure) {
            throw failure;
        } catch (Throwable checked) {
            throw new IllegalStateException("an accessor threw what it may not declare", checked);
        }
        return sum;
    }

    private static MethodHandle reader(RecordComponent component) {
        Class<?> type = component.getType();
        Class<?> wide = type == float.class || type == double.class ? double.class : long.class;
        Method accessor = component.getAccessor();
        // If this is refused, so is the next step.
        accessor.trySetAccessible();
        try {
            return MethodHandles.explicitCastArguments(
                    MethodHandles.lookup().unreflect(accessor),
                    MethodType.methodType(type.isPrimitive() ? wide : Object.class, Record.class));
        } catch (IllegalAccessException closed) {
            throw ObjectSums.unreadable(
                    component.getDeclaringRecord(),
                    ", unless its module opens the package to dev.coffer.core");
        }
    }
}
