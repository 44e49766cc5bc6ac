package dev.coffer.cli;

import dev.coffer.internal.files.Replacement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * A file that an option names for a command to write. An image's or a report's extension is
 * insisted on, or {@code life --image gun.rle} would overwrite the pattern.
 *
 * @param contents what it is to hold, for messages
 */
record OutputFile(Path path, String contents) {
    static final class Png implements ITypeConverter<OutputFile> {
        @Override
        public OutputFile convert(String name) {
            return named(name, ".png", "image");
        }
    }

    static final class Html implements ITypeConverter<OutputFile> {
        @Override
        public OutputFile convert(String name) {
            return named(name, ".html", "report");
        }
    }

    static final class Save implements ITypeConverter<OutputFile> {
        @Override
        public OutputFile convert(String name) {
            return new OutputFile(Path.of(name), "save");
        }
    }

    interface Writing {
        void to(Path file) throws IOException;
    }

    /** Tries out what writing needs, and leaves the file as it was in case the run then fails. */
    void checkWritable() throws CommandFailure {
        try {
            if (Files.exists(path)) {
                Files.newOutputStream(path, StandardOpenOption.APPEND).close();
            }
            if (!isPipeOrDevice()) {
                Replacement.of(path).close();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Replaces the file in one step, so that a failed or killed run leaves the old one. */
    void write(Writing writing) throws CommandFailure {
        try {
            if (isPipeOrDevice()) {
                writing.to(path);
                return;
            }
            try (Replacement replacement = Replacement.of(path)) {
                writing.to(replacement.draft());
                replacement.commit();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private boolean isPipeOrDevice() throws IOException {
        return Files.exists(path)
                && Files.readAttributes(path, BasicFileAttributes.class).isOther();
    }

    private CommandFailure failure(IOException cause) {
        return CommandFailure.cannot("write the " + contents, path, cause);
    }

    private static OutputFile named(String name, String extension, String contents) {
        if (!name.toLowerCase(Locale.ROOT).endsWith(extension)) {
            throw new TypeConversionException("'" + name + "' does not end in " + extension);
        }
        return new OutputFile(Path.of(name), contents);
    }
}
