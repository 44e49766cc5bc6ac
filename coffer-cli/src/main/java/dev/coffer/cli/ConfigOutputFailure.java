package dev.coffer.cli;

import java.io.IOException;
import java.io.UncheckedIOException;

/** Carries a failure of the output through a callback, apart from those of a store file. */
final class ConfigOutputFailure extends UncheckedIOException {
    private static final long serialVersionUID = 1;

    interface Writing {
        void run() throws IOException;
    }

    private ConfigOutputFailure(IOException cause) {
        super(cause.getMessage(), cause);
    }

    static void wrap(Writing writing) {
        try {
            writing.run();
        } catch (IOException failure) {
            throw new ConfigOutputFailure(failure);
        }
    }
}
