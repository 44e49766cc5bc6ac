package dev.coffer.config;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * A file is no store file, or is truncated, damaged, unreadable or of a newer format. No data was
 * taken from that part.
 */
public final class StoreFileException extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    StoreFileException(String file, String cause) {
        super(file + ": " + cause + ". Make it again from its source", new IOException(cause));
    }

    StoreFileException(String file, IOException failure) {
        super(file + ": cannot be read: " + failure.getMessage(), failure);
    }
}
