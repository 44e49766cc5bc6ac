package dev.coffer.config.wml;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file's text without carriage returns. */
final class SourceFile {
    private static final int BLOCK = 4096;

    final Path path;
    final byte[] bytes;
    final int length;

    /** The lines before each block. It is made when a message first needs a line. */
    private int @Nullable [] linesBefore;

    SourceFile(Path path, byte[] bytes, int length) {
        this.path = path;
        this.bytes = bytes;
        this.length = length;
    }

    int line(int offset) {
        if (linesBefore == null) {
            linesBefore = new int[length / BLOCK + 1];
            for (int block = 1; block < linesBefore.length; block++) {
                linesBefore[block] =
                        linesBefore[block - 1]
                                + Bytes.countLines(bytes, (block - 1) * BLOCK, block * BLOCK);
            }
        }
        return 1
                + linesBefore[offset / BLOCK]
                + Bytes.countLines(bytes, offset - offset % BLOCK, offset);
    }

    InputStream stream() {
        return new ByteArrayInputStream(bytes, 0, length);
    }
}
