package dev.coffer.internal.save;

import dev.coffer.Checksum;
import dev.coffer.internal.sums.Sums;
import dev.coffer.save.Codec;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** The codec of an array or a {@code List}. It is saved as one of Coffer's own lists is. */
final class SequenceCodec extends DirectCodec<Object> {
    private final Codec<?> elements;
    private final CellType cells;

    SequenceCodec(Class<?> type, Codec<?> elements) {
        super(type);
        this.elements = elements;
        this.cells = type.isArray() ? CellType.of(type.getComponentType()) : CellType.OBJECT;
    }

    @Override
    boolean isPlainValue() {
        return !type().isArray();
    }

    @Override
    void encode(Object value, Encoder out) {
        Object sequence = indexed(value);
        int length = lengthOf(sequence);
        out.begin("list").rows("elements", length, 1).column("value", cells);
        for (int index = 0; index < length; index++) {
            if (sequence instanceof List<?> list) {
                out.cell(list.get(index), elements);
            } else {
                out.cellOf(sequence, index, elements);
            }
        }
        out.end();
    }

    @Override
    Object decode(Object saved, Loading load) {
        SavedColumn column =
                Codecs.nodeOf(saved, this).expect("list").rows("elements").column("value", cells);
        Object array = column.toArray(elements);
        if (!(array instanceof Object[] objects)) {
            return array;
        }
        if (!type().isArray()) {
            return new ArrayList<>(Arrays.asList(objects));
        }
        Object typed = Array.newInstance(type().getComponentType(), objects.length);
        for (int index = 0; index < objects.length; index++) {
            Array.set(typed, index, objects[index]);
        }
        return typed;
    }

    @Override
    long addTo(long checksum, Object value) {
        Object sequence = indexed(value);
        if (!(sequence instanceof List || sequence instanceof Object[])) {
            return super.addTo(checksum, value);
        }
        int length = lengthOf(sequence);
        long sum = type().isArray() ? Checksum.add(Checksum.START, length) : 0;
        for (int index = 0; index < length; index++) {
            long element = Codecs.add(Checksum.START, objectAt(sequence, index), elements);
            sum = type().isArray() ? Checksum.add(sum, element) : sum + Sums.term(index, element);
        }
        return Checksum.add(checksum, type().isArray() ? sum : Sums.ofTerms(length, sum));
    }

    private static Object indexed(Object value) {
        return value instanceof List<?> list && !(list instanceof RandomAccess)
                ? list.toArray()
                : value;
    }

    private static int lengthOf(Object sequence) {
        return sequence instanceof List<?> list ? list.size() : Array.getLength(sequence);
    }

    private static @Nullable Object objectAt(Object sequence, int index) {
        return sequence instanceof List<?> list ? list.get(index) : ((Object[]) sequence)[index];
    }
}
