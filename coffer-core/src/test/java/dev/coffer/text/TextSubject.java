package dev.coffer.text;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;

public final class TextSubject extends MutableTextSubject<Text> {
    @Override
    public Text growable(MemorySource allocator) {
        return new Text((ArrayAllocator) allocator);
    }

    @Override
    public Text fixed(int capacity, MemorySource allocator, Overflow overflow) {
        return Text.fixed(capacity, (ArrayAllocator) allocator, overflow);
    }

    @Override
    public long bytesFor(int capacity) {
        return Text.bytesFor(capacity);
    }
}
