package dev.coffer.config;

/**
 * Each thread's room for reading a value without garbage. Only the JDK's types are kept, so a
 * thread that outlives Coffer's class loader does not hold on to it.
 */
final class ReadBuffers {
    /** Only a small array is kept, so that a thread holds no memory to speak of. */
    private static final int LARGEST = 4096;

    private static final byte[] NONE = {};
    private static final ThreadLocal<byte[]> BYTES = ThreadLocal.withInitial(() -> NONE);
    private static final ThreadLocal<StringBuilder> TEXT =
            ThreadLocal.withInitial(StringBuilder::new);

    private ReadBuffers() {}

    /** Returns an array of at least a length, which is good until this thread's next read. */
    static byte[] bytes(int length) {
        byte[] buffer = BYTES.get();
        if (length > LARGEST) {
            return new byte[length];
        }
        if (length > buffer.length) {
            buffer = new byte[Math.min(2 * length + 32, LARGEST)];
            BYTES.set(buffer);
        }
        return buffer;
    }

    /** Keeps this thread's array from other reads, while a user's code may run and make some. */
    static byte[] withhold() {
        byte[] buffer = BYTES.get();
        BYTES.set(NONE);
        return buffer;
    }

    static void giveBack(byte[] withheld) {
        BYTES.set(withheld);
    }

    /** Returns an empty text, which is good until this thread's next read. */
    static StringBuilder text() {
        StringBuilder text = TEXT.get();
        text.setLength(0);
        return text;
    }
}
