package dev.coffer.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coffer.memory.ArrayAllocator;

/** The two mutable texts, for the tests that run on both. */
enum Encoding {
    UTF16,
    UTF8;

    MutableText<?> growable(ArrayAllocator allocator) {
        return this == UTF16 ? new Text(allocator) : new Utf8Text(allocator);
    }

    MutableText<?> fixed(int capacity) {
        return this == UTF16 ? Text.fixed(capacity) : Utf8Text.fixed(capacity);
    }

    MutableText<?> of(String contents) {
        return this == UTF16 ? Text.of(contents) : Utf8Text.of(contents);
    }

    int sizeOf(String contents) {
        return this == UTF16 ? contents.length() : contents.getBytes(UTF_8).length;
    }
}
