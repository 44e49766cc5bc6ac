package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.config.PlainTree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Takes WML into a plain tree and out again. Strings hold one byte in each character. */
final class Trips {
    private Trips() {}

    static String read(Path path, WmlOptions options) throws IOException {
        PlainTree tree = new PlainTree();
        WmlReader.read(path, options, tree);
        return write(tree, options.warnings);
    }

    static String parse(String text) throws IOException {
        PlainTree tree = new PlainTree();
        WmlReader.parse(text.getBytes(ISO_8859_1), "text", tree);
        return write(tree, warning -> {});
    }

    static String write(PlainTree tree, Consumer<String> warnings) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        WmlWriter writer = new WmlWriter(out, warnings);
        tree.writeTo(writer);
        writer.flush();
        return out.toString(ISO_8859_1);
    }

    static void assertMentions(Throwable error, String... phrases) {
        for (String phrase : phrases) {
            assertTrue(error.getMessage().contains(phrase), error.getMessage());
        }
    }
}
