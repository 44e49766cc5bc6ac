package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.config.SymbolicLinks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WmlReaderTest {
    private static final WmlOptions PLAIN = WmlOptions.defaults();
    private static final String SAVE = "[a]\n\tk=\"{x}\"\n[/a]\n";

    @TempDir Path folder;

    private Path file(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text, ISO_8859_1);
    }

    private static WmlException failure(Path path, WmlOptions options) {
        return assertThrows(WmlException.class, () -> Trips.read(path, options));
    }

    private static String compress(String format, String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out =
                format.equals("gzip")
                        ? new GZIPOutputStream(bytes)
                        : new BZip2CompressorOutputStream(bytes)) {
            out.write(text.getBytes(ISO_8859_1));
        }
        return bytes.toString(ISO_8859_1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "bzip2"})
    void knowsCompressionByContentAndSkipsThePreprocessor(String format) throws IOException {
        assertEquals(SAVE, Trips.read(file("save.cfg", compress(format, SAVE)), PLAIN));
        assertEquals("", Trips.read(file("empty", compress(format, "")), PLAIN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "bzip2"})
    void namesTruncation(String format) throws IOException {
        String whole = compress(format, SAVE);
        for (int length = 10; length < whole.length(); length++) {
            Trips.assertMentions(
                    failure(file("cut", whole.substring(0, length)), PLAIN),
                    format + " data is truncated or damaged");
        }
    }

    @Test
    void takesAKeyThatStartsLikeBzip2ForText() throws IOException {
        assertEquals("BZh9=1\n", Trips.read(file("a.cfg", "BZh9=1"), PLAIN));
    }

    @Test
    void advisesRawOnlyWhereItCures() throws IOException {
        Path save = file("save", SAVE);
        Trips.assertMentions(failure(save, PLAIN), "'x' is missing", "--raw");
        assertEquals(SAVE, Trips.read(save, PLAIN.withRaw(true)));
        assertFalse(failure(file("a.cfg", "{NOPE}"), PLAIN).getMessage().contains("--raw"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
    void namesUtf16(String charset) throws IOException {
        Path wide =
                file("wide.cfg", new String(SAVE.getBytes(Charset.forName(charset)), ISO_8859_1));
        Trips.assertMentions(failure(wide, PLAIN), "UTF-16");
        Trips.assertMentions(failure(wide, PLAIN.withRaw(true)), "UTF-16");
        Trips.assertMentions(failure(file("top.cfg", "{./wide.cfg}"), PLAIN), "wide.cfg", "UTF-16");
    }

    @Test
    void namesOtherFilesThatAreNoWml() throws IOException {
        Trips.assertMentions(failure(file("a", "PK\3\4\0\0junk"), PLAIN), "binary");
        Trips.assertMentions(failure(file("b", "# old\r[a]\r[/a]\r"), PLAIN), "lone CR");
        Trips.assertMentions(failure(file("c", "k=\"\u00FEorn\"\n"), PLAIN), "0xFE", "UTF-8");
    }

    @Test
    void reportsMissingFilesAndRootsAsIo() throws IOException {
        Path file = file("a.cfg", "");
        Path none = folder.resolve("none");
        assertThrows(NoSuchFileException.class, () -> Trips.read(none, PLAIN));
        assertThrows(NoSuchFileException.class, () -> Trips.read(file, PLAIN.withData(none)));
    }

    @Test
    void readsAFolderAsItsOwnDataRoot() throws IOException {
        file("mod/b.cfg", "[b]\n{parts/k.txt}\n[/b]");
        file("mod/a.cfg", "[a]\n[/a]\n");
        file("mod/parts/k.txt", "k=1");
        assertEquals("[a]\n[/a]\n[b]\n\tk=1\n[/b]\n", Trips.read(folder.resolve("mod"), PLAIN));
        Trips.assertMentions(failure(folder.resolve("mod/parts"), PLAIN), "no .cfg file");
    }

    @Test
    void loadsCoreMacrosWithoutTheirTags() throws IOException {
        file(
                "data/core/macros/m.cfg",
                "#textdomain core\n[stray]\n[/stray]\n#define GOLD\n5#enddef\n");
        Path addOn = file("mod/_main.cfg", "a={GOLD}\nb=_\"x\"");
        WmlOptions options = PLAIN.withCoreMacros(true);

        assertEquals(
                "a=5\nb=_\"x\"\n", Trips.read(addOn, options.withData(folder.resolve("data"))));
        Trips.assertMentions(failure(addOn, options), "data root");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "link.cfg",
                "./link.cfg",
                "~link.cfg",
                "out/secret.cfg",
                "out",
                "listed",
                "main"
            })
    void keepsLinksInsideTheRoots(String include) throws IOException {
        Path secret = file("outside/secret.cfg", "secret=1\n");
        Path top = file("root/top.cfg", "{" + include + "}");
        Path root = top.getParent();
        SymbolicLinks.createOrSkip(root.resolve("link.cfg"), secret);
        SymbolicLinks.createOrSkip(root.resolve("out"), secret.getParent());
        SymbolicLinks.createOrSkip(
                Files.createDirectory(root.resolve("listed")).resolve("a.cfg"), secret);
        SymbolicLinks.createOrSkip(
                Files.createDirectory(root.resolve("main")).resolve("_main.cfg"), secret);

        Trips.assertMentions(failure(top, PLAIN.withUserData(root)), "outside the roots");
    }

    @Test
    void followsLinksThatStayInside() throws IOException {
        Path target = file("root/target.cfg", "k=1");
        SymbolicLinks.createOrSkip(target.resolveSibling("link.cfg"), target);
        Path root = SymbolicLinks.createOrSkip(folder.resolve("alias"), target.getParent());
        assertEquals("k=1\n", Trips.read(file("mod/top.cfg", "{link.cfg}"), PLAIN.withData(root)));
    }

    @Test
    void takesAnAbsolutePathFromTheDataRoot() throws IOException {
        Path secret = file("outside/secret.cfg", "secret=1\n");
        Trips.assertMentions(
                failure(file("root/top.cfg", "{" + secret + "}"), PLAIN), "is missing");
    }

    @Test
    void tracesAParserErrorThroughMacrosAndIncludes() throws IOException {
        Path macros =
                file(
                        "macros.cfg",
                        "#define BOAT\n"
                                + "  #arg A\n"
                                + "1#endarg\n\n"
                                + "  #arg B\n"
                                + "2#endarg\n"
                                + "[boat]\n"
                                + "[/raft]\n"
                                + "#enddef\n");
        Path inner = file("inner.cfg", "# a comment\n{BOAT}\n");
        Path top = file("top.cfg", "{./macros.cfg}\n" + "k=1\n".repeat(20_000) + "{./inner.cfg}\n");

        WmlException error = failure(top, PLAIN);

        assertEquals(macros.toString(), error.file());
        assertEquals(8, error.line());
        assertEquals("closing tag [/raft] does not match [boat]", error.reason());
        assertEquals(
                List.of(
                        "in macro BOAT, called from " + inner + ":2",
                        "included from " + top + ":20002"),
                error.chain());
        Trips.assertMentions(error, macros + ":7: [boat] was opened here");
    }

    @Test
    void tracesAnArgumentToWhereItWasWritten() throws IOException {
        WmlException error =
                failure(
                        file(
                                "top.cfg",
                                "#define W X\n{X}\n#enddef\n#ifdef NO\n\n#endif\n{W (\nk=1\n-\n)}"),
                        PLAIN);
        assertEquals(9, error.line());
        assertEquals(List.of(), error.chain());
    }

    @Test
    void readsTheSameWhereverAWindowEnds() throws IOException {
        String pad = "p".repeat(1100);
        String statements =
                "#textdomain one\r\na,b=_\""
                        + pad
                        + "\"\"q\" +\r\n"
                        + "#textdomain two\r\n"
                        + "_<<r>s>>, x \u00FEline 3 f\n"
                        + "y\n"
                        + "[t] c=\"u\n"
                        + "v\"\n"
                        + "[/t]\n";
        String expected = Trips.parse(statements);
        for (int shift = 0; shift < 120; shift++) {
            String blank = "\n".repeat(32 * 1024 - pad.length() - shift);
            assertEquals(expected, Trips.parse(blank + statements));
            Path file =
                    file("a.cfg", "#define E\n#enddef\n" + blank + "k=" + pad + "{E}q{E}\"{E}r\"");
            assertEquals("k=\"" + pad + "qr\"\n", Trips.read(file, PLAIN));
        }
    }

    @Test
    void readsAValueLargerThanTheWindow() throws IOException {
        String text = "k=\"" + "line\n".repeat(200_000) + "\"\n";
        assertEquals(text, Trips.parse(text));
        assertEquals(text, Trips.read(file("a.cfg", text), PLAIN));
    }

    @Test
    void allocatesNothingForAPlainAttribute() {
        byte[] text =
                "[a]\nk=word\nx,y=1,2\nq=\"a \"\"b\"\"\"\n[/a]\n".repeat(100_000).getBytes(UTF_8);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        WmlReader.parse(text, "text", new DiscardingSink());

        long before = threads.getCurrentThreadAllocatedBytes();
        WmlReader.parse(text, "text", new DiscardingSink());
        long allocated = threads.getCurrentThreadAllocatedBytes() - before;

        assertTrue(allocated < 100_000, allocated + " bytes for 400,000 attributes");
    }
}
