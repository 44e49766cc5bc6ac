package dev.coffer.config;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects a stream of unknown length: in memory up to a limit, and then in a temporary file. */
final class Spool extends OutputStream {
    private final Images images;
    private final int limit;

    /** What comes after the bytes in the file. */
    private byte[] tail = new byte[256];

    private int tailLength;
    private @Nullable TemporaryFile file;
    private long fileLength;

    Spool(Images images, long limit) {
        this.images = images;
        this.limit = Math.toIntExact(limit);
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int from, int count) throws IOException {
        if (tailLength + count > Math.max(limit, tail.length)) {
            emptyTail();
        }
        if (tailLength + count > tail.length) {
            tail =
                    Arrays.copyOf(
                            tail, Math.max(tailLength + count, Math.min(2 * tail.length, limit)));
        }
        System.arraycopy(bytes, from, tail, tailLength, count);
        tailLength += count;
    }

    /** Returns the whole stream, with some zeros after it. */
    byte[] toArray(int padding) {
        byte[] whole = new byte[Math.toIntExact(fileLength + tailLength + padding)];
        read(0, whole, (int) fileLength);
        System.arraycopy(tail, 0, whole, (int) fileLength, tailLength);
        return whole;
    }

    void copyTo(PageWriter out) {
        byte[] chunk = new byte[(int) Math.min(fileLength, 1 << 16)];
        for (long at = 0; at < fileLength; at += chunk.length) {
            int count = (int) Math.min(chunk.length, fileLength - at);
            read(at, chunk, count);
            out.write(chunk, 0, count);
        }
        out.write(tail, 0, tailLength);
    }

    @Override
    public void close() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void emptyTail() throws IOException {
        if (file == null) {
            file = images.newTemporaryFile();
        }
        file.write(fileLength, tail, tailLength);
        fileLength += tailLength;
        tailLength = 0;
    }

    private void read(long position, byte[] into, int count) {
        try {
            if (file != null) {
                file.read(position, into, count);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
