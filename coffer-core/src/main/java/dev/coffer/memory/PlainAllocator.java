package dev.coffer.memory;

import org.jspecify.annotations.Nullable;

/** Makes arrays with {@code new} and leaves them to the collector. */
final class PlainAllocator implements ArrayAllocator {
    static final PlainAllocator INSTANCE = new PlainAllocator();

    private PlainAllocator() {}

    @Override
    public <A> A allocate(ArrayType<A> type, int length) {
        return type.create(length);
    }

    @Override
    public <A> void free(ArrayType<A> type, A array) {}

    @Override
    public @Nullable Budget budget() {
        return null;
    }

    @Override
    public String toString() {
        return "plain arrays";
    }
}
