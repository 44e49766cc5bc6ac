package dev.coffer.config;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * A value as one string of bytes, its <em>code</em>. That of plain text is the text, unless it starts with a
 * byte that marks one of the other two forms. Each value has exactly one code, and every code is UTF-8.
 */
final class Codes {
    /** Then for each part {@code length:domain}, or {@code -} if it is plain, and {@code length:text}. */
    private static final byte PARTS = 1;

    /** Then one of the other forms, which was no UTF-8, with each of its bytes as a character. */
    private static final byte WIDENED = 2;

    private Codes() {}

    static boolean isMarker(byte first) {
        return first == PARTS || first == WIDENED;
    }

    /** Returns a value's code, or else bytes that become it by {@link #widened}. */
    static byte[] of(Value value) {
        if (value.partCount() == 0) {
            return new byte[0];
        }
        if (!value.isTranslatable() && !isMarker(value.bytes(0)[0])) {
            return value.bytes(0);
        }
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        code.write(PARTS);
        for (int part = 0; part < value.partCount(); part++) {
            String domain = value.domain(part);
            if (domain == null) {
                code.write('-');
            } else {
                writeCounted(code, domain.getBytes(UTF_8));
            }
            writeCounted(code, value.bytes(part));
        }
        return code.toByteArray();
    }

    static byte[] widened(byte[] bytes, int from, int to) {
        return ((char) WIDENED + new String(bytes, from, to - from, ISO_8859_1)).getBytes(UTF_8);
    }

    /** Returns the value of a code, or throws {@link IllegalArgumentException} if it is none. */
    static Value decode(byte[] code) {
        byte[] bytes = code.length > 0 && code[0] == WIDENED ? new String(code, 1, code.length - 1, UTF_8).getBytes(ISO_8859_1) : code;
        if (bytes.length == 0 || bytes[0] != PARTS) {
            return Value.EMPTY.plus(null, bytes, 0, bytes.length);
        }
        Value.Builder value = new Value.Builder();
        ByteBuffer rest = ByteBuffer.wrap(bytes, 1, bytes.length - 1);
        while (rest.hasRemaining()) {
            String domain = null;
            if (bytes[rest.position()] == '-') {
                rest.get();
            } else {
                int from = skipCounted(rest);
                domain = new String(bytes, from, rest.position() - from, UTF_8);
            }
            int from = skipCounted(rest);
            value.add(domain, bytes, from, rest.position());
        }
        return value.build();
    }

    private static void writeCounted(ByteArrayOutputStream code, byte[] bytes) {
        code.writeBytes((bytes.length + ":").getBytes(UTF_8));
        code.writeBytes(bytes);
    }

    /** Moves past {@code length:bytes}, and returns where the bytes start. */
    private static int skipCounted(ByteBuffer rest) {
        long length = 0;
        while (rest.hasRemaining() && length <= rest.remaining()) {
            int next = rest.get();
            if (next == ':' && length <= rest.remaining()) {
                int from = rest.position();
                rest.position(from + (int) length);
                return from;
            }
            length = next >= '0' && next <= '9' ? 10 * length + (next - '0') : Long.MAX_VALUE;
        }
        throw new IllegalArgumentException("a value's parts are malformed");
    }
}
