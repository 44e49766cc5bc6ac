package dev.coffer.config;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is to be read, which can be read more than once. */
sealed interface JsonSource {
    /** Returns the bytes of all the text. */
    long bytes();

    /** Makes a source of a file, a folder or a pipe. A base is what it is to be laid over. */
    static JsonSource of(Path path, @Nullable Config base) throws IOException {
        if (Files.isDirectory(path)) {
            return JsonFolders.list(path, base);
        }
        if (Files.isRegularFile(path)) {
            return Document.of(path);
        }
        try (InputStream in = Files.newInputStream(path)) {
            return Document.of(in.readNBytes(JsonLimits.TEXT_BYTES + 1), path.toString());
        }
    }

    /** Opens a document's text. */
    interface Opener {
        InputStream open() throws IOException;
    }

    /** One text, with its name for errors. */
    record Document(String name, long bytes, Opener opener) implements JsonSource {
        static Document of(Path file) throws IOException {
            return new Document(
                    file.toString(), Files.size(file), () -> Files.newInputStream(file));
        }

        static Document of(byte[] text, String name) {
            return new Document(name, text.length, () -> new ByteArrayInputStream(text));
        }
    }

    /** An object, with its members in order. */
    record Folder(long bytes, Map<String, JsonSource> members) implements JsonSource {}
}
