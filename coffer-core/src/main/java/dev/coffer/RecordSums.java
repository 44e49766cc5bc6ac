package dev.coffer;

import dev.coffer.internal.platform.PerClass;
import dev.coffer.internal.platform.Records;
import dev.coffer.internal.sums.Accessors;
import dev.coffer.internal.sums.Sums;
import java.lang.invoke.MethodHandle;

/** Sums a record through its accessors, without boxing a component. */
final class RecordSums {
    /** One for each component. */
    private static final PerClass<MethodHandle[]> READERS =
            new PerClass<>() {
                @Override
                protected MethodHandle[] computeValue(Class<?> type) {
                    return Records.componentsOf(type).stream()
                            .map(RecordSums::reader)
                            .toArray(MethodHandle[]::new);
                }
            };

    private RecordSums() {}

    static long add(long checksum, Object record) {
        long sum = Sums.addName(checksum, record.getClass());
        for (MethodHandle reader : READERS.get(record.getClass())) {
            sum =
                    Accessors.isPrimitive(reader)
                            ? Accessors.addPrimitive(sum, reader, record)
                            : Checksum.addObject(sum, Accessors.objectIn(reader, record));
        }
        return sum;
    }

    private static MethodHandle reader(Records.Component component) {
        try {
            return Accessors.readerOf(component);
        } catch (IllegalAccessException closed) {
            throw ObjectSums.unreadable(
                    component.accessor().getDeclaringClass(),
                    ", unless its module opens the package to dev.coffer.core");
        }
    }
}
