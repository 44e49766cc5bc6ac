package dev.coffer.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** What the names of files say about the format of a config's input. */
final class InputFormat {
    private InputFormat() {}

    /** Returns whether a file is taken for WML only because its name says nothing. */
    static boolean isGuess(Path file) {
        return Files.isRegularFile(file) && !file.toString().matches("(?is).*\\.(cfg|gz|bz2)");
    }

    static boolean holds(Path folder, Predicate<Path> kind) throws IOException {
        Path real = folder.toRealPath();
        try (Stream<Path> files = Files.walk(real)) {
            return files.map(real::relativize).filter(InputFormat::isVisible).anyMatch(kind);
        }
    }

    /** Neither reader takes what has a name, or lies in a folder, that starts with a dot. */
    private static boolean isVisible(Path relative) {
        return StreamSupport.stream(relative.spliterator(), false)
                .noneMatch(name -> name.toString().startsWith("."));
    }
}
