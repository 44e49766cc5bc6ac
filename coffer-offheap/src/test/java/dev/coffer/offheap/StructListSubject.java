package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Samples;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.util.List;

/** The struct has padding inside it and after it, and one field that is never set. */
final class StructListSubject extends TwinSubject<StructList> {
    private static final StructLayout STRUCT =
            MemoryLayout.structLayout(
                    ValueLayout.JAVA_FLOAT.withName("weight"),
                    MemoryLayout.paddingLayout(4),
                    ValueLayout.JAVA_LONG.withName("id"),
                    ValueLayout.JAVA_SHORT.withName("unset"));
    private static final FloatField WEIGHT = FloatField.of(STRUCT, "weight");
    private static final LongField ID = LongField.of(STRUCT, "id");
    private static final ShortField UNSET = ShortField.of(STRUCT, "unset");

    @Override
    public StructList growable(MemorySource allocator) {
        return new StructList(STRUCT, (Allocator) allocator);
    }

    @Override
    public StructList withCapacity(int capacity, MemorySource allocator) {
        return StructList.withCapacity(STRUCT, capacity, (Allocator) allocator);
    }

    @Override
    public StructList fixed(int capacity, MemorySource allocator, Overflow overflow) {
        return StructList.fixed(STRUCT, capacity, (Allocator) allocator, overflow);
    }

    @Override
    public long bytesFor(int capacity) {
        return StructList.bytesFor(STRUCT, capacity);
    }

    @Override
    public boolean holdsObjects() {
        return false;
    }

    @Override
    public void add(StructList list, int id) {
        int index = list.append();
        list.set(index, ID, Samples.ofLong(id));
        list.set(index, WEIGHT, Samples.ofFloat(id));
    }

    @Override
    public void remove(StructList list, int id) {
        int index = id % list.size();
        switch (id % 3) {
            case 0 -> list.removeAtUnordered(index);
            case 1 -> list.removeRange(index, index + 1);
            default -> list.removeLast();
        }
    }

    @Override
    public List<Walk<StructList>> walks() {
        return List.of((list, visitor) -> list.forEach(at -> visitor.accept(fields(list, at))));
    }

    @Override
    public void exercise(StructList list, StructList spare) {
        int first = list.append(30);
        list.set(first, ID, list.get(7, ID));
        list.set(list.appendUnfilled(1), WEIGHT, list.get(8, WEIGHT));
        list.removeLast();
        list.removeAtUnordered(9);
        list.removeRange(11, 14);
        list.forEach(index -> {});
        assertEquals((long) list.size() * list.stride(), list.byteSize());
        assertTrue(list.address() != spare.address());
    }

    private static List<Object> fields(StructList list, int index) {
        return List.of(list.get(index, ID), list.get(index, WEIGHT), list.get(index, UNSET));
    }
}
