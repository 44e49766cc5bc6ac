package dev.coffer.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that is gone once it is closed. */
final class TemporaryFile implements OpenFile {
    private final Path path;
    private final OpenFile file;
    private final boolean deleted;

    TemporaryFile(Path folder, PagedFile.Opener opener) throws IOException {
        path = Files.createTempFile(folder, "coffer-config", ".tmp");
        try {
            file = opener.open(path, "rw");
        } finally {
            // Where an open file can be deleted, not even a crash leaves it behind.
            deleted = path.toFile().delete();
        }
    }

    String name() {
        return path.toString();
    }

    @Override
    public long length() throws IOException {
        return file.length();
    }

    @Override
    public void read(long position, byte[] bytes, int count) throws IOException {
        file.read(position, bytes, count);
    }

    @Override
    public void write(long position, byte[] bytes, int count) throws IOException {
        file.write(position, bytes, count);
    }

    @Override
    public void truncate(long length) throws IOException {
        file.truncate(length);
    }

    @Override
    public void close() throws IOException {
        file.close();
        if (!deleted) {
            Files.deleteIfExists(path);
        }
    }
}
