package dev.coffer;

import dev.coffer.internal.sums.Accessors;
import dev.coffer.internal.sums.Sums;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.RecordComponent;
import java.util.stream.Stream;

/** Sums a record through its accessors, without boxing a component. */
final class RecordSums {
    /** One for each component. */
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
        long sum = Sums.addName(checksum, record.getClass());
        for (MethodHandle reader : READERS.get(record.getClass())) {
            sum =
                    Accessors.isPrimitive(reader)
                            ? Accessors.addPrimitive(sum, reader, record)
                            : Checksum.addObject(sum, Accessors.objectIn(reader, record));
        }
        return sum;
    }

    private static MethodHandle reader(RecordComponent component) {
        try {
            return Accessors.readerOf(component);
        } catch (IllegalAccessException closed) {
            throw ObjectSums.unreadable(
                    component.getDeclaringRecord(),
                    ", unless its module opens the package to dev.coffer.core");
        }
    }
}
