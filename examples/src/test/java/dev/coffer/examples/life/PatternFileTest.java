package dev.coffer.examples.life;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternFileTest {
    /** It has no symmetry, a dead row and a two-digit run, so that most misreads change it. */
    private static final Set<Cell> SHAPE = Cell.drawn(".O//OOOOOOOOOOOO/..OO");

    private static final String HEADER = "x = 12, y = 4, rule = B3/S23\n";
    private static final String RUNS = "bo2$12o$2b2o!\n";
    private static final String RLE = "#N Shape\n" + HEADER + RUNS;
    private static final String ROWS = ".O\n\nOOOOOOOOOOOO\n..OO\n";
    private static final String CELLS = "!Name: Shape\n!\n" + ROWS;

    private final Budget budget = Budget.root("pattern");
    @TempDir Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                RLE,
                RUNS,
                "\uFEFF" + RLE,
                "\n \n" + HEADER + "\n\n" + RUNS,
                "#CXRLE Pos=-5,-7 Gen=30\n#C x = 1! 5o\n#O Someone\n#R -5 -7\n#P 1 1\n#\n" + RLE,
                "x=12,y=4\n" + RUNS,
                "x = 0, y = 0, rule = 23/3,\n" + RUNS,
                "X = 12, Y = 4, RULE = b3/s23\nBO2$12O$2B2O!",
                "  x = 12 , y = 4\u00A0 \t\n  bo 2$\t12o$ \n 2b2o !",
                HEADER + "bo2$1 \n2\no$2b2o!",
                HEADER + "bo2$\n#C between rows\n12o$2b2o!",
                HEADER + "1b1o10b$12b$6o6o$bboo3$!",
                HEADER + ".A2$12A$2.2A!",
                HEADER + "bo2$12o$2b2o! 3o is ignored\nx = 1, y = 1\no!"
            })
    void readsRleAsPeopleWriteIt(String text) throws IOException {
        assertReadsShape("shape.rle", text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CELLS,
                ROWS,
                "\uFEFF" + CELLS,
                "# A comment\n\n" + ROWS + "\n\n",
                ".*\n.\n************\n..**",
                ".o..  \n \noooooooooooo\t\n..oo.....",
                ".O\n! between rows\n\nOOOOOOOOOOOO\n..OO",
                "  !Indented\n  .O\n\n  OOOOOOOOOOOO\n  ..OO"
            })
    void readsCellsAsPeopleWriteThem(String text) throws IOException {
        assertReadsShape("shape.cells", text.getBytes(UTF_8));
        assertReadsShape("SHAPE.CELLS.GZ", gzip(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {RLE, CELLS, ROWS})
    void readsAnyLineEndingCompressionAndName(String text) throws IOException {
        for (String name : List.of("a.rle", "a.RLE.gz", "a.txt", "a")) {
            assertReadsShape(name, text.replace("\n", "\r\n").getBytes(UTF_8));
            assertReadsShape(name, text.replace("\n", "\r").getBytes(UTF_8));
            assertReadsShape(name, gzip(text));
        }
    }

    @Test
    void aCommentMayBeInAnotherEncoding() throws IOException {
        assertReadsShape("a.rle", ("#O Ren\u00E9\n" + RLE).getBytes(ISO_8859_1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x = 1, y = 1, rule = B36/S23\no!",
                "#r 23/36\nx = 1, y = 1\no!",
                "#r 23/3\nx = 1, y = 1, rule = S23/B36\n#r 23/3\no!",
                "!Rule: B36/S23\nO"
            })
    void takesTheRuleFromTheHeaderOrElseFromAComment(String text) throws IOException {
        assertEquals("B36/S23", read("a", text.getBytes(UTF_8)).rule().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = 0, y = 0\n!", "...\n..."})
    void aPatternMayHaveNoLiveCells(String text) throws IOException {
        assertEquals(Set.of(), Cell.visited(read("a", text.getBytes(UTF_8))::forEachCell));
    }

    @Test
    void readsACellAtTheFarCorner() throws IOException {
        LifePattern pattern = read("a.rle", "999999999$999999999bo!".getBytes(UTF_8));
        assertEquals(
                Set.of(new Cell(999_999_999, 999_999_999)), Cell.visited(pattern::forEachCell));
    }

    @Test
    void aMissingEndIsAWarningIfTheCellsFillTheHeader() throws IOException {
        LifePattern pattern = read("a.rle", RLE.replace("!", "").getBytes(UTF_8));
        assertEquals(SHAPE, Cell.visited(pattern::forEachCell));
        assertEquals(
                List.of(
                        folder.resolve("a.rle")
                                + ":3: warning: the closing '!' is missing, so the last row may be"
                                + " cut short"),
                pattern.warnings());
    }

    @Test
    void noTruncationPassesSilently() throws IOException {
        for (int length = 0; length <= RLE.indexOf('!'); length++) {
            byte[] start = Arrays.copyOf(RLE.getBytes(UTF_8), length);
            if (RLE.substring(0, length).matches("(?s).*\\$2b(2o)?")) {
                assertEquals(1, read("a.rle", start).warnings().size());
            } else {
                assertThrows(PatternException.class, () -> read("a.rle", start));
            }
        }
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                arguments("", 1, "is empty"),
                arguments("#C only\n#C comments\n", 2, "no header and no cells"),
                arguments(
                        "#C a comment\n!Name: in the wrong format\nOO",
                        2,
                        "no header and no cells"),
                arguments("!Name: nothing\n", 1, "only comments"),
                arguments("#C\nx = 3\no!", 2, "header 'x = 3' is not like"),
                arguments("x = -3, y = 1\no!", 1, "is not like"),
                arguments(HEADER + "o$\n" + HEADER, 3, "must come once"),
                arguments("\r\n\r\nx = 1, y = 1, rule = B3/S23:T9,9\r\no!", 3, "bounded grid"),
                arguments("#r 23/03\no!", 1, "B0"),
                arguments("!Rule: WireWorld\nO", 1, "rule 'WireWorld' is not supported"),
                arguments(HEADER + "o$\n2z!", 3, "unexpected 'z'"),
                arguments(HEADER + ".A2B!", 2, "more than two states"),
                arguments(HEADER + "0o!", 2, "at least 1"),
                arguments(HEADER + "1 2o!", 2, "run count 1 is not followed"),
                arguments(HEADER + "o12!", 2, "run count 12 is not followed"),
                arguments(HEADER + "bo2$12o$\n", 2, "cut short"),
                arguments("bo$2bo$3o\n", 1, "cut short"),
                arguments("!\n.O\n.X", 3, "unexpected 'X'"),
                arguments("!\n. O", 2, "unexpected ' '"),
                arguments("!\n O\nO", 3, "indented unlike the first"),
                arguments("#Life 1.05\n#P 0 0\n***", 1, "Life 1.05 files"),
                arguments("#Life 1.06\n0 0", 1, "Life 1.06 files"),
                arguments("[M2] (a writer)\n$$*$", 1, "macrocell files"),
                arguments("#MCell 4.20\n#L 3A", 1, "MCell files"),
                arguments("999999999o!", 1, "limit of 20,000,000 live cells"),
                arguments("99999999999999999999999o!", 1, "in width or height"),
                arguments("1000000000bo!", 1, "in width or height"),
                arguments("1000000000$o!", 1, "in width or height"),
                arguments("999999999$\n999999999$!", 2, "in width or height"),
                arguments("x = 1, y = 4294967297\no!", 1, "in width or height"),
                arguments(HEADER + "o\u001B[2J!", 2, "unexpected U+001B"),
                arguments(
                        "x=1,y=1,rule=\u001B" + "z".repeat(999),
                        1,
                        "'?" + "z".repeat(39) + "...' is"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void refusesWithLineAndCause(String text, int line, String cause) {
        assertRefused(text.getBytes(UTF_8), line, cause);
    }

    @Test
    void refusesUtf16() {
        assertRefused(RLE.getBytes(UTF_16), 1, "not UTF-8 text");
    }

    @Test
    void refusesBrokenGzipEvenIfTheCellsAreWhole() throws IOException {
        byte[] whole = gzip(RLE);
        assertRefused(Arrays.copyOf(whole, 5), 1, "gzip data is damaged");
        assertRefused(Arrays.copyOf(whole, whole.length - 1), 4, "gzip data is damaged");
        int checksum = whole.length - 8;
        whole[checksum] ^= 1;
        assertRefused(whole, 4, "gzip data is damaged");
    }

    @Test
    void refusesAGzipBomb() throws IOException {
        assertRefused(gzip(HEADER + " ".repeat(PatternFile.MAX_BYTES)), 2, "limit of 64 MiB");
    }

    @Test
    void refusesAPatternThatItsBudgetCannotHold() {
        budget.setLimit(1_000);
        assertThrows(BudgetExceededException.class, () -> read("a", "1000o!".getBytes(UTF_8)));
        assertEquals(0, budget.bytes());
    }

    private void assertReadsShape(String name, byte[] content) throws IOException {
        LifePattern pattern = read(name, content);
        assertEquals(SHAPE, Cell.visited(pattern::forEachCell));
        assertEquals(Rule.CONWAY, pattern.rule());
        assertEquals(List.of(), pattern.warnings());
        pattern.release();
        assertEquals(0, budget.bytes());
    }

    private void assertRefused(byte[] content, int line, String cause) {
        String message =
                assertThrows(PatternException.class, () -> read("bad", content)).getMessage();
        assertTrue(message.startsWith(folder.resolve("bad") + ":" + line + ": "), message);
        assertTrue(message.contains(cause), message);
        assertEquals(0, budget.bytes());
    }

    private LifePattern read(String name, byte[] content) throws IOException {
        return PatternFile.read(Files.write(folder.resolve(name), content), budget);
    }

    private static byte[] gzip(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }
}
