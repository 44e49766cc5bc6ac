package dev.coffer.config;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.OS;

/**
 * Makes links for tests. Most accounts on Windows lack the right, and there the test is skipped.
 */
public final class SymbolicLinks {
    private SymbolicLinks() {}

    public static Path createOrSkip(Path link, Path target) throws IOException {
        try {
            return Files.createSymbolicLink(link, target);
        } catch (FileSystemException refused) {
            if (OS.WINDOWS.isCurrentOs()) {
                return abort("this account may not make symbolic links: " + refused.getReason());
            }
            throw refused;
        }
    }
}
