package dev.coffer.config;

import java.io.Closeable;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;

/**
 * The bytes of a file, for one thread at a time. An interrupt neither stops a call nor closes the
 * file. That rules out a {@code FileChannel}, which would take the only copy of the data with it.
 */
interface OpenFile extends Closeable {
    /** Opens a file in the mode {@code "r"} or {@code "rw"}. */
    static OpenFile of(Path path, String mode) throws IOException {
        boolean windows = File.separatorChar == '\\';
        return windows && mode.equals("r")
                ? new RenamableFile(path)
                : new PlainFile(new RandomAccessFile(path.toFile(), mode));
    }

    long length() throws IOException;

    /**
     * Fills the start of an array.
     *
     * @throws EOFException if the file ends first
     */
    void read(long position, byte[] bytes, int count) throws IOException;

    void write(long position, byte[] bytes, int count) throws IOException;

    void truncate(long length) throws IOException;
}
