package dev.coffer.config;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * A file that holds streams in pages, each of which ends in a checksum of its bytes and its place.
 */
final class PagedFile {
    static final int PAGE_BYTES = 4096;
    static final int PAYLOAD_BYTES = PAGE_BYTES - Integer.BYTES;

    final String name;
    final OpenFile file;

    /**
     * Mixed into each checksum, so that a page of another store file does not pass for one of this,
     * as when that is copied over this while it is open.
     */
    int fingerprint;

    /** Opens files. A test can put in a disk that fills up. */
    interface Opener {
        OpenFile open(Path path, String mode) throws IOException;
    }

    PagedFile(String name, OpenFile file) {
        this.name = name;
        this.file = file;
    }

    /** Returns the bytes that a stream of a length takes in a file. */
    static long bytesFor(long length) {
        return length + (length + PAYLOAD_BYTES - 1) / PAYLOAD_BYTES * Integer.BYTES;
    }

    /**
     * Reads so many bytes of payload from the page at a position, and checks them. Threads must
     * take turns, as they do in {@link PageCache}.
     */
    void read(long position, byte[] page, int length) {
        try {
            file.read(position, page, length + Integer.BYTES);
        } catch (EOFException tooShort) {
            throw new StoreFileException(name, "the file is truncated");
        } catch (IOException failure) {
            throw new StoreFileException(name, failure);
        }
        if (ByteBuffer.wrap(page).getInt(length) != checksum(position, page, length)) {
            throw new StoreFileException(
                    name,
                    "the file is damaged: the checksum of the page at byte "
                            + position
                            + " is wrong");
        }
    }

    /** The array needs room for the checksum after the payload. */
    void write(long position, byte[] page, int length) {
        ByteBuffer.wrap(page).putInt(length, checksum(position, page, length));
        try {
            file.write(position, page, length + Integer.BYTES);
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    name + ": cannot be written: " + failure.getMessage(), failure);
        }
    }

    /** Mixes a fingerprint into the checksums of a stream that was written without one. */
    void seal(long start, int length, int streamFingerprint) throws IOException {
        ByteBuffer sum = ByteBuffer.allocate(Integer.BYTES);
        long end = start + bytesFor(length);
        for (long page = start; page < end; page += PAGE_BYTES) {
            long at = Math.min(page + PAGE_BYTES, end) - Integer.BYTES;
            file.read(at, sum.array(), Integer.BYTES);
            file.write(at, sum.putInt(0, sum.getInt(0) ^ streamFingerprint).array(), Integer.BYTES);
        }
    }

    void truncateIfPossible(long length) {
        try {
            if (file.length() > length) {
                file.truncate(length);
            }
        } catch (IOException ignored) {
            // Only space is lost, and the change that freed it must not fail halfway.
        }
    }

    void close() {
        try {
            file.close();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private int checksum(long position, byte[] page, int length) {
        CRC32C sum = new CRC32C();
        sum.update(ByteBuffer.allocate(Long.BYTES).putLong(0, position));
        sum.update(page, 0, length);
        return (int) sum.getValue() ^ fingerprint;
    }
}
