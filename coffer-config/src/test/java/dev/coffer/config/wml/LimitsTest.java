package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runaway input ends in a message, and never in an exhausted stack or heap. */
class LimitsTest {
    @TempDir Path folder;

    private Path file(String text) throws IOException {
        return Files.writeString(folder.resolve("top.cfg"), text, ISO_8859_1);
    }

    private static void assertStops(Path file, String phrase) {
        WmlException error =
                assertThrows(
                        WmlException.class,
                        () -> WmlReader.read(file, WmlOptions.defaults(), new DiscardingSink()));
        Trips.assertMentions(error, phrase);
        assertTrue(error.getMessage().lines().count() < 30, "a long chain is shortened");
    }

    /** Defines M0 as the leaf, and each macro up to M32 as two calls of the one before. */
    private static String doubling(String leaf) {
        StringBuilder text = new StringBuilder("#define M0\n" + leaf + "#enddef\n");
        for (int level = 1; level <= 32; level++) {
            text.append(
                    "#define M"
                            + level
                            + "\n"
                            + ("{M" + (level - 1) + "}").repeat(2)
                            + "#enddef\n");
        }
        return text.toString();
    }

    @Test
    void recursionInAnArgument() throws IOException {
        assertStops(file("#define A X\n{A {A x}}#enddef\n{A x}"), "nest past the limit of 400");
    }

    @Test
    void recursionInADefault() throws IOException {
        assertStops(file("#define A\n#arg X\n{A}#endarg\n#enddef\n{A}"), "does A call itself");
    }

    @Test
    void aFileThatIncludesItselfInAnArgument() throws IOException {
        assertStops(file("{X {./top.cfg}}"), "nest past the limit of 400");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "{A (", "#ifdef A\n", "#ifndef A\n"})
    void nesting(String opening) throws IOException {
        assertStops(file(opening.repeat(100_000)), "nest past the limit of 400");
    }

    @Test
    void nestedTags() throws IOException {
        assertStops(file("[a]".repeat(100_000)), "limit of 1000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{./empty.cfg}", "#ifhave ./none\n#endif\n", "#warning x\n"})
    void workThatYieldsNoTree(String leaf) throws IOException {
        Files.writeString(folder.resolve("empty.cfg"), "");
        assertStops(file(doubling(leaf) + "{M32}"), "steps");
    }

    @Test
    void endlessTags() throws IOException {
        assertStops(
                file(doubling("[a][/a]".repeat(100)) + "{M32}"), "10000000 tags and attributes");
    }

    @Test
    void endlessValue() throws IOException {
        assertStops(
                file(doubling("x".repeat(1000)) + "k={M32}"),
                "statement passes the limit of 32 MiB");
    }

    @Test
    void endlessTranslatableParts() throws IOException {
        assertStops(file(doubling("_\"x\"") + "k={M32}"), "translatable parts");
    }

    @Test
    void anArgumentThatDoubles() throws IOException {
        assertStops(
                file("#define A X\n{A {X}{X}}#enddef\n{A x}"),
                "arguments pass the limit of 64 MiB");
    }

    @Test
    void decompression() throws IOException {
        ByteArrayOutputStream member = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(member)) {
            gzip.write((" ".repeat(1023) + "\n").repeat(1024).getBytes(UTF_8));
        }
        assertStops(
                file(member.toString(ISO_8859_1).repeat(600)),
                "decompressed text passes the limit of 512 MiB");
    }

    @Test
    void warnings() throws IOException {
        List<String> warnings = new ArrayList<>();
        Trips.read(
                file(
                        IntStream.range(0, 5000)
                                .mapToObj(n -> "#warning " + n + "\n")
                                .collect(Collectors.joining())),
                WmlOptions.defaults().withWarnings(warnings::add));
        assertEquals(Limits.WARNINGS + 1, warnings.size());
        assertEquals(
                "more than 1,000 distinct warnings; 4,000 more are left out",
                warnings.get(Limits.WARNINGS));
    }
}
