package dev.coffer.config;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A value as one string of bytes, its <em>code</em>. That of plain text is the text, unless it
 * starts with a byte that marks one of the other two forms. Each value has exactly one code, and
 * every code is UTF-8.
 *
 * <p>In a node of JSON, plain text that spells a number or a boolean is one. A string with such
 * text is written as one plain part, and null as no parts.
 */
final class Codes {
    /**
     * Then for each part {@code length:domain}, or {@code -} if it is plain, and {@code
     * length:text}.
     */
    private static final byte PARTS = 1;

    /** Then one of the other forms, which was no UTF-8, with each of its bytes as a character. */
    private static final byte WIDENED = 2;

    private Codes() {}

    static boolean isMarker(byte first) {
        return first == PARTS || first == WIDENED;
    }

    static byte[] ofNull() {
        return new byte[] {PARTS};
    }

    static boolean isNull(byte[] code, int from, int to) {
        return to - from == 1 && code[from] == PARTS;
    }

    /** Returns whether a JSON string needs {@link #quoted}, since it is not its own code. */
    static boolean needsQuoting(byte[] text, int length) {
        return length > 0
                && (isMarker(text[0]) || Literals.kindOf(text, 0, length) != ValueKind.STRING);
    }

    static byte[] quoted(byte[] text, int length) {
        byte[] head = ((char) PARTS + "-" + length + ":").getBytes(ISO_8859_1);
        byte[] code = Arrays.copyOf(head, head.length + length);
        System.arraycopy(text, 0, code, head.length, length);
        return code;
    }

    /**
     * Returns where the text starts if it is all of the code's rest, as for one part, or else -1.
     */
    static int textStart(byte[] code, int from, int to) {
        return from == to || !isMarker(code[from]) ? from : onlyPartStart(code, from, to);
    }

    private static int onlyPartStart(byte[] code, int from, int to) {
        if (code[from] != PARTS || isNull(code, from, to)) {
            return -1;
        }
        return code[from + 1] == '-'
                ? lastFieldStart(code, from + 2, to, 1)
                : lastFieldStart(code, from + 1, to, 2);
    }

    /** Returns where the last of so many counted fields has its bytes, if it ends the code. */
    private static int lastFieldStart(byte[] code, int from, int to, int fields) {
        int at = from;
        for (int field = 1; field <= fields; field++) {
            long count = 0;
            for (; at < to && count < to && code[at] >= '0' && code[at] <= '9'; at++) {
                count = 10 * count + (code[at] - '0');
            }
            if (at == to || code[at++] != ':' || count > to - at) {
                return -1;
            }
            if (field == fields) {
                return count == to - at ? at : -1;
            }
            at += (int) count;
        }
        return -1;
    }

    /** Returns a value's code, or else bytes that become it by {@link #widened}. */
    static byte[] of(Value value) {
        if (value.partCount() == 0) {
            return new byte[0];
        }
        if (!value.isTranslatable() && !isMarker((byte) value.raw(0).charAt(0))) {
            return value.bytes(0);
        }
        // As in a Value, each character stands for a byte.
        StringBuilder code = new StringBuilder(32 + value.raw(0).length()).append((char) PARTS);
        for (int part = 0; part < value.partCount(); part++) {
            String domain = value.domain(part);
            if (domain == null) {
                code.append('-');
            } else {
                writeCounted(code, new String(domain.getBytes(UTF_8), ISO_8859_1));
            }
            writeCounted(code, value.raw(part));
        }
        return code.toString().getBytes(ISO_8859_1);
    }

    static byte[] widened(byte[] bytes, int from, int to) {
        return ((char) WIDENED + new String(bytes, from, to - from, ISO_8859_1)).getBytes(UTF_8);
    }

    /** Returns the value of a code, or throws {@link IllegalArgumentException} if it is none. */
    static Value decode(byte[] code) {
        byte[] bytes = code.length > 0 && code[0] == WIDENED ? narrowed(code) : code;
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

    private static byte[] narrowed(byte[] code) {
        byte[] bytes = new String(code, 1, code.length - 1, UTF_8).getBytes(ISO_8859_1);
        if (!Arrays.equals(code, widened(bytes, 0, bytes.length))) {
            throw new IllegalArgumentException("a value's bytes are malformed");
        }
        return bytes;
    }

    private static void writeCounted(StringBuilder code, String bytes) {
        code.append(bytes.length()).append(':').append(bytes);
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
