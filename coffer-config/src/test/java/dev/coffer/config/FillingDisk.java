package dev.coffer.config;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Objects;

/** A disk that takes only so many more bytes, and counts those that are read. */
final class FillingDisk implements PagedFile.Opener {
    long room = Long.MAX_VALUE;
    long bytesRead;

    private RandomAccessFile latest;

    @Override
    public OpenFile open(Path path, String mode) throws IOException {
        latest = new CountingFile(path, mode);
        return new PlainFile(latest);
    }

    /** Returns the length of the file that was opened last, which may have no name. */
    long latestLength() throws IOException {
        return Objects.requireNonNull(latest).length();
    }

    private final class CountingFile extends RandomAccessFile {
        CountingFile(Path path, String mode) throws IOException {
            super(path.toFile(), mode);
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            bytesRead += length;
            return super.read(bytes, from, length);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            super.write(bytes, from, (int) Math.min(length, Math.max(room, 0)));
            room -= length;
            if (room < 0) {
                throw new IOException("No space left on device");
            }
        }
    }
}
