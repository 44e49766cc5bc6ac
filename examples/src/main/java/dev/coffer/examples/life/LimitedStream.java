package dev.coffer.examples.life;

import java.io.IOException;
import java.io.InputStream;

/** Fails once too many bytes have passed, so that a tiny gzip file cannot fill the heap. */
final class LimitedStream extends InputStream {
    private final InputStream source;
    private long remaining;

    /** The source holds more than the limit. */
    static final class LimitException extends IOException {
        private static final long serialVersionUID = 1;
    }

    LimitedStream(InputStream source, long limit) {
        this.source = source;
        this.remaining = limit;
    }

    @Override
    public int read() throws IOException {
        int next = source.read();
        count(next < 0 ? 0 : 1);
        return next;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int read = source.read(buffer, offset, length);
        count(Math.max(read, 0));
        return read;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    private void count(int bytes) throws LimitException {
        remaining -= bytes;
        if (remaining < 0) {
            throw new LimitException();
        }
    }
}
