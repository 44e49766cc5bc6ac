package dev.coffer.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * A file that an option names for a command to write. Its extension is insisted on, or {@code life
 * --image gun.rle} would overwrite the pattern.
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

    interface Writing {
        void to(Path file) throws IOException;
    }

    /** Opens the file as a trial, and leaves it as it was in case the run then fails. */
    void checkWritable() throws CommandFailure {
        write(
                file -> {
                    boolean isNew = Files.notExists(file, LinkOption.NOFOLLOW_LINKS);
                    Files.newOutputStream(
                                    file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                            .close();
                    if (isNew) {
                        Files.delete(file);
                    }
                });
    }

    void write(Writing writing) throws CommandFailure {
        try {
            writing.to(path);
        } catch (IOException e) {
            throw CommandFailure.cannot("write the " + contents, path, e);
        }
    }

    private static OutputFile named(String name, String extension, String contents) {
        if (!name.toLowerCase(Locale.ROOT).endsWith(extension)) {
            throw new TypeConversionException("'" + name + "' does not end in " + extension);
        }
        return new OutputFile(Path.of(name), contents);
    }
}
