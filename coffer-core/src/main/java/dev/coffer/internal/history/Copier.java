package dev.coffer.internal.history;

import dev.coffer.Restorable;
import dev.coffer.memory.Container;
import dev.coffer.text.StringPool;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How to make, fill and free the copies of one kind of state. */
public final class Copier {
    private final Supplier<?> factory;
    private final @Nullable BiConsumer<Object, Object> function;

    /** The function takes the target and then the source. It is null for a {@link Restorable}. */
    public Copier(Supplier<?> factory, @Nullable BiConsumer<Object, Object> function) {
        this.factory = factory;
        this.function = function;
    }

    boolean hasFunction() {
        return function != null;
    }

    Object make() {
        return Objects.requireNonNull(factory.get(), "a History's factory returned null");
    }

    /** Readies {@link #copy}, and returns whether that took storage. */
    boolean prepare(Object target, Object source) {
        if (function != null) {
            return false;
        }
        long before = extent(target);
        erased(target).prepareCopyFrom(source);
        return extent(target) != before;
    }

    void copy(Object target, Object source) {
        if (function == null) {
            erased(target).copyFrom(source);
        } else {
            function.accept(target, source);
        }
    }

    static long storageBytes(@Nullable Object copy) {
        return copy instanceof Restorable<?> state ? state.storageBytes() : 0;
    }

    static void release(@Nullable Object copy) {
        if (copy instanceof Restorable<?> state) {
            state.release();
        }
    }

    /** Rises with every growth. Bytes alone might not, since a pool rounds its arrays up. */
    static long extent(Object state) {
        if (state instanceof Container<?> container) {
            return container.storageBytes() + container.capacity();
        }
        return state instanceof StringPool pool
                ? pool.storageBytes() + pool.capacity() + pool.byteCapacity()
                : storageBytes(state);
    }

    @SuppressWarnings("unchecked") // Each is only ever copied from one of its own class.
    private static Restorable<Object> erased(Object state) {
        return (Restorable<Object>) state;
    }
}
