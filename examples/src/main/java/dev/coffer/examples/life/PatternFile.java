package dev.coffer.examples.life;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.sequence.LongList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads RLE, plaintext ({@code .cells}), dbLife, Life 1.05 and Life 1.06, gzipped or not. */
public final class PatternFile {
    /** The most bytes of text in a file, counted after decompression. */
    public static final int MAX_BYTES = 64 << 20;

    /** The most live cells in a pattern. */
    public static final int MAX_CELLS = 20_000_000;

    /** The greatest width and height of a pattern. Every cell within it fits a {@link Life}. */
    public static final int MAX_EXTENT = Life.MAX_COORDINATE;

    /** Some of these would otherwise pass for comments, followed by rows of plaintext. */
    private static final Pattern OTHER_FORMAT = Pattern.compile("(?i)#(MCell)|\\[M\\d]");

    private PatternFile() {}

    /**
     * Reads a pattern. Its top left corner is the origin, and its cells take their storage from the
     * allocator until {@link LifePattern#release}. A failed read holds none.
     *
     * @throws PatternException if the content is broken, unsupported, or past a limit
     * @throws IOException if the file cannot be read
     * @throws BudgetExceededException if the allocator refuses storage for the cells
     */
    public static LifePattern read(Path file, ArrayAllocator allocator) throws IOException {
        try (InputStream bytes = Files.newInputStream(file);
                PatternText text = PatternText.open(file, bytes)) {
            LongList cells = new LongList(allocator);
            try {
                return parse(file, text, new PatternBuilder(text, cells));
            } catch (IOException | BudgetExceededException e) {
                cells.release();
                throw e;
            }
        }
    }

    private static LifePattern parse(Path file, PatternText text, PatternBuilder pattern)
            throws IOException {
        do {
            if (!text.advance()) {
                throw text.error("the file is empty");
            }
        } while (text.line().isEmpty());

        String firstLine = text.line().strip();
        refuseOtherFormats(text, firstLine);
        String firstData = text.peekPastComments();
        if (RleReader.isHeader(firstData)) {
            new RleReader(text, pattern).read();
        } else if (LifReader.recognises(firstLine, firstData, isNamedCells(file))) {
            new LifReader(text, pattern).read();
        } else if (CellsReader.recognises(firstLine, firstData) || isNamedCells(file)) {
            new CellsReader(text, pattern).read();
        } else {
            new RleReader(text, pattern).read();
        }
        text.skipRest();
        return pattern.build();
    }

    private static void refuseOtherFormats(PatternText text, String firstLine)
            throws PatternException {
        Matcher mark = OTHER_FORMAT.matcher(firstLine);
        if (mark.lookingAt()) {
            String format = mark.group(1) == null ? "macrocell" : mark.group(1);
            throw text.error(format + " files are not supported: save the pattern as RLE");
        }
    }

    /** Only a hint, since downloads and pipes lose their extensions. */
    private static boolean isNamedCells(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".cells") || name.endsWith(".cells.gz");
    }
}
