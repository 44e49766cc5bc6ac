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
import java.util.ArrayList;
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                HEADER + "bx2$3p3q2rstuv$2bwy!",
                HEADER + "bo2$\nxy10x$2b2o3!",
                "x = 12\n" + RUNS,
                "x = -12, y = -4\n" + RUNS,
                "x = 12, y = 4, h = -6, v = -2, rule = B3/S23,skip = 4, fps = 10\n" + RUNS,
                "x = 12, y = 4, rule B3 / S23;\n" + RUNS,
                "x = 12, y = 4, rule = B3 S23\n" + RUNS,
                "x = 12, y = 4, rule = B3/S23:T0,0\n" + RUNS,
                HEADER + HEADER + RUNS,
                "#Life 1.05\n#Released in 1990\n#R is for rotor\n#r23/3\n" + RLE,
                "#P 1 1\n" + RLE + "\u001A",
                "! dbLife\n2k6h@!\n.O\n\n12O\n2.2O ! the end\n",
                "2k6h@!\n.O\n.\n6O6O\n..2O",
                "#Life 1.05\n#D Text\n#N\n#P -6 -2\n.*\n.\n************\n..**\n\n\u001A",
                "#LIFE 1.05b\n#R 23/3\n#P 2 3\n**\n\n#P 0 2\n*******\n#P 5 2\n*******\n#P 1 0\n*",
                "#Life 1.05\n.*\n#D between rows\n.\n#P\n************\n. **",
                "#P 7 7\n.*\n.\n************\n..**",
                "#N Shape\n#P 0 0\n  .*\n#P 0 2\n************\n..**",
                "#Life 1.06\n-2 -1\n#P -3 1\n************\n-1\t2\n+0, 2 1\n-2 -1",
                "# A comment\n" + ROWS
            })
    void readsOtherFormatsAndHarmlessAdditions(String text) throws IOException {
        assertReadsShape("shape.lif", text.getBytes(UTF_8));
        assertReadsShape("shape.rle.gz", gzip(text.replace("\n", "\r\n")));
    }

    static Stream<Arguments> doubts() {
        return Stream.of(
                arguments(HEADER + "bo2$,\n12o$,2b2o!", 2, "stray ','"),
                arguments(HEADER + "bo2$\u200B12o$2b2o!", 2, "stray U+200B"),
                arguments(HEADER + "0bo2$12o0$2b2o!", 2, "0 is read as 1"),
                arguments("x = 12, y = 4, rule = B3/S23 (Conway)\n" + RUNS, 1, "after the rule"),
                arguments("x = 20, y = 4\nbo2$12o$2b2o", 2, "last row may be cut short"),
                arguments("x = 0, y = 0\nbo2$12o$2b2o", 2, "pattern may be cut short"),
                arguments("bo2$12o$2b2o", 1, "pattern may be cut short"),
                arguments("!\n.O\n3j@!\n12O\n2.2O", 3, "counts as a dead row"),
                arguments("#Life 1.05\n.*\n\n.\n************\n..**", 4, "empty line"),
                arguments("#Life 1.05\nBy me\n.*\n.\n************\n..**\nBye", 2, "holds no cells"),
                arguments("#Life 1.05\n.*  top\n.\n************\n..**", 2, "after the cells"));
    }

    @ParameterizedTest
    @MethodSource("doubts")
    void warnsOnceOfEachDoubt(String text, int line, String cause) throws IOException {
        LifePattern pattern = read("a", text.getBytes(UTF_8));
        assertEquals(SHAPE, Cell.visited(pattern::forEachCell));
        assertEquals(1, pattern.warnings().size(), pattern.warnings().toString());
        String warning = pattern.warnings().get(0);
        assertTrue(
                warning.contains(":" + line + ": warning: ") && warning.contains(cause), warning);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#Life 1.06\n", ""})
    void cellsByCoordinatesComeRowByRowFromTheOrigin(String mark) throws IOException {
        String text =
                mark + "-2147483647 2147483647\n-2147483648 2147483647\n-2147483646 2147483645";
        List<Cell> cells = new ArrayList<>();
        read("a", text.getBytes(UTF_8)).forEachCell((x, y) -> cells.add(new Cell(x, y)));
        assertEquals(List.of(new Cell(2, 0), new Cell(0, 2), new Cell(1, 2)), cells);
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
                "!Rule: B36/S23\nO",
                "#r23/36\no!",
                "x = 1, y = 1, h = 0, rule B36/S23, skip = 2\no!",
                "#Life 1.05\n#R 23/36\n*",
                "#Life 1.06\n#R B36/S23\n0 0",
                "#R 23/36\n.O",
                "#Rule: B36/S23\n.*"
            })
    void takesTheRuleFromTheHeaderOrElseFromAComment(String text) throws IOException {
        assertEquals("B36/S23", read("a", text.getBytes(UTF_8)).rule().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = 0, y = 0\n!", "...\n...", "#Life 1.06"})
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
                arguments(HEADER + "o$\n" + HEADER, 3, "must come before the cells"),
                arguments("\r\n\r\nx = 1, y = 1, rule = B3/S23:T9,9\r\no!", 3, "bounded grid"),
                arguments("#r 23/03\no!", 1, "B0"),
                arguments("!Rule: WireWorld\nO", 1, "rule 'WireWorld' is not supported"),
                arguments(HEADER + "o$\n2z!", 3, "unexpected 'z'"),
                arguments(HEADER + ".A2B!", 2, "more than two states"),
                arguments(HEADER + "1 2o!", 2, "run count 1 is not followed"),
                arguments(HEADER + "bo2$12o$\n", 2, "cut short"),
                arguments("you\n", 1, "cut short"),
                arguments("x = 0, y = 0\n", 1, "cut short"),
                arguments("x = 3, y = 1, B36/S23\n3o!", 1, "is not like"),
                arguments("x = 3, y = 3 bo$2bo$\n3o!", 1, "on a new line"),
                arguments("x = 3, y = 3, rule = B3/S23 b2o\n$3o!", 1, "on a new line"),
                arguments("x = 3, y = 3, h = 1, rule = B2/S34H, skip = 2\no!", 1, "hexagonal"),
                arguments(
                        "x = 3, y = 3, rule = R2,C0,M1,S5..9,B7..8,NM\no!", 1, "Larger than Life"),
                arguments("x = 3, y = 3, rule = LifeHistory\n.A!", 1, "more than two states"),
                arguments(HEADER + "o2xA!", 2, "more than two states"),
                arguments(HEADER + "o2C!", 2, "more than two states"),
                arguments(HEADER + "o*o!", 2, "unexpected '*'"),
                arguments(HEADER + "o$<br>\no!", 2, "unexpected '<'"),
                arguments(HEADER + "o2,o!", 2, "run count 2 is not followed"),
                arguments("!\n2.O3\nO", 2, "run count 3 is not followed"),
                arguments("# blocks\n*\n#P 5 5\n*", 3, "start the file with '#Life 1.05'"),
                arguments("#Life 1.05\n#R 345/2/4\n*", 2, "Generations"),
                arguments("#Life 1.05\n#R WireWorld\n*", 2, "'WireWorld' is not supported"),
                arguments("#Life 1.05\n#P 5\n*", 2, "is not like '#P -1 2'"),
                arguments("#Life 1.05\n.*O*", 2, "unexpected 'O'"),
                arguments("#Life 1.05\n*\nO.O", 3, "neither a row"),
                arguments("#Life 1.05\n*\n *", 3, "indented unlike the first"),
                arguments("#Life 1.06\n0 0\n1", 3, "neither a row"),
                arguments("#Life 1.06\n0 0 2", 2, "more than two states"),
                arguments("#Life 1.06\n0 4294967296", 2, "32 bits"),
                arguments("#Life 1.06\n0 99999999999999999999", 2, "neither a row"),
                arguments("#Life 1.06\n-500000000 0\n500000000 0", 3, "in width or height"),
                arguments("!\n.O\n.X", 3, "unexpected 'X'"),
                arguments("!\n. O", 2, "unexpected ' '"),
                arguments("!\n O\nO", 3, "indented unlike the first"),
                arguments("[M2] (a writer)\n$$*$", 1, "macrocell files"),
                arguments("#MCell 4.20\n#L 3A", 1, "MCell files"),
                arguments("999999999o!", 1, "limit of 20,000,000 live cells"),
                arguments("99999999999999999999999o!", 1, "in width or height"),
                arguments("1000000000bo!", 1, "in width or height"),
                arguments("1000000000$o!", 1, "in width or height"),
                arguments("999999999$\n999999999$!", 2, "in width or height"),
                arguments("x = 1, y = 4294967297\no!", 1, "in width or height"),
                arguments(HEADER + "o\u00E9!", 2, "unexpected U+00E9"),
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
