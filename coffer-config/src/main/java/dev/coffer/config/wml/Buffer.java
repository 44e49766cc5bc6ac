package dev.coffer.config.wml;

import java.util.Arrays;

/** A growing run of bytes whose array a sink can read in place. */
final class Buffer {
    byte[] bytes = new byte[64];
    int size;

    void add(int b) {
        reserve(1);
        bytes[size++] = (byte) b;
    }

    void add(byte[] text, int from, int to) {
        reserve(to - from);
        System.arraycopy(text, from, bytes, size, to - from);
        size += to - from;
    }

    void reserve(int more) {
        if (more > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
        }
    }

    String show() {
        return Bytes.show(bytes, 0, size);
    }
}
