package dev.coffer.examples.life;

import java.io.IOException;
import java.nio.file.Path;

/** A pattern file is broken, unsupported or too large. The message is {@code file:line: cause}. */
public final class PatternException extends IOException {
    private static final long serialVersionUID = 1;

    PatternException(Path file, int line, String cause) {
        super(file + ":" + line + ": " + cause);
    }
}
