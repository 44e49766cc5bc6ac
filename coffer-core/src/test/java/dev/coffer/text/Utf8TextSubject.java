package dev.coffer.text;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;

public final class Utf8TextSubject extends MutableTextSubject<Utf8Text> {
    @Override
    public Utf8Text growable(MemorySource allocator) {
        return new Utf8Text((ArrayAllocator) allocator);
    }

    @Override
    public Utf8Text fixed(int capacity, MemorySource allocator, Overflow overflow) {
        return Utf8Text.fixed(capacity, (ArrayAllocator) allocator, overflow);
    }

    @Override
    public long bytesFor(int capacity) {
        return Utf8Text.bytesFor(capacity);
    }
}
