package dev.coffer.config;

import java.io.IOException;
import java.io.RandomAccessFile;

/** A file that the calling thread reads and writes itself. */
record PlainFile(RandomAccessFile file) implements OpenFile {
    @Override
    public long length() throws IOException {
        return file.length();
    }

    @Override
    public void read(long position, byte[] bytes, int count) throws IOException {
        file.seek(position);
        file.readFully(bytes, 0, count);
    }

    @Override
    public void write(long position, byte[] bytes, int count) throws IOException {
        file.seek(position);
        file.write(bytes, 0, count);
    }

    @Override
    public void truncate(long length) throws IOException {
        file.setLength(length);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
