package dev.coffer.internal.history;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import org.jspecify.annotations.Nullable;

/** Arrays for a history's own records. It is a container so that they are charged and reported. */
abstract class Cells<C extends Cells<C>> extends AbstractContainer<C> {
    long[] numbers = ArrayType.LONG.empty();
    @Nullable Object[] objects = ArrayType.OBJECT.empty();

    Cells(ArrayAllocator allocator, String name) {
        super(allocator);
        setName(name);
    }

    /** Returns a layout with so many numbers and objects for each element of capacity. */
    static StorageLayout layoutOf(Class<?> type, int numbers, int objects) {
        return StorageLayout.of(ObjectSize.of(type), ArrayType.MAX_LENGTH / numbers)
                .plus(ArrayType.LONG, capacity -> numbers * capacity)
                .plus(ArrayType.OBJECT, capacity -> objects * capacity);
    }

    /** Takes exactly a capacity, unless there is as much. */
    final void take(int capacity) {
        reserve(capacity);
    }

    @Override
    public final C emptyCopy(ArrayAllocator allocator) {
        throw new AssertionError("a history's records are never copied");
    }

    @Override
    protected final Object array(int part) {
        return part == 0 ? numbers : objects;
    }

    @Override
    protected final void setArray(int part, Object array) {
        if (part == 0) {
            numbers = (long[]) array;
        } else {
            objects = (@Nullable Object[]) array;
        }
    }

    @Override
    protected void clearElements() {}

    @Override
    protected final void copyElements(C source) {
        throw new AssertionError("a history's records are never copied");
    }

    @Override
    protected final void validateElements() {}
}
