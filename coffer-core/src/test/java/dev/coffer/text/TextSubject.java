package dev.coffer.text;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;

public final class TextSubject extends MutableTextSubject<Text> {
    @Override
    public Text growable(ArrayAllocator allocator) {
        return new Text(allocator);
    }

    @Override
    public Text fixed(int capacity, ArrayAllocator allocator, Overflow overflow) {
        return Text.fixed(capacity, allocator, overflow);
    }

    @Override
    public long bytesFor(int capacity) {
        return Text.bytesFor(capacity);
    }
}
