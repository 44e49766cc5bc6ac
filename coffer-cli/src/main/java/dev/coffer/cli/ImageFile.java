package dev.coffer.cli;

import dev.coffer.examples.life.Life;
import dev.coffer.examples.life.LifeImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The PNG that {@code --image} names. */
record ImageFile(Path path) {
    /** Insists on the extension, or {@code life --image gun.rle} would overwrite the pattern. */
    static final class Converter implements ITypeConverter<ImageFile> {
        @Override
        public ImageFile convert(String name) {
            if (!name.toLowerCase(Locale.ROOT).endsWith(".png")) {
                throw new TypeConversionException("'" + name + "' does not end in .png");
            }
            return new ImageFile(Path.of(name));
        }
    }

    /** Opens the file as a trial, and leaves it as it was in case the run then fails. */
    void checkWritable() throws CommandFailure {
        try {
            boolean isNew = Files.notExists(path, LinkOption.NOFOLLOW_LINKS);
            Files.newOutputStream(path, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                    .close();
            if (isNew) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw CommandFailure.cannot("write the image", path, e);
        }
    }

    void write(Life life) throws CommandFailure {
        try (OutputStream out = Files.newOutputStream(path)) {
            LifeImage.writePng(life, out);
        } catch (IOException e) {
            throw CommandFailure.cannot("write the image", path, e);
        }
    }
}
