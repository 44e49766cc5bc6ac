package dev.coffer.examples.life;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the plaintext format, in which a line is a row and an empty line is a dead row. It also
 * reads dbLife, which adds counts, as in {@code 2.3O}, and a line of commands that place the
 * pattern.
 *
 * <pre>
 * !Name: Glider
 * .O
 * ..O
 * OOO
 * </pre>
 */
final class CellsReader {
    static final String UNEVEN_INDENT =
            "this row is indented unlike the first: write dead cells as '.'";

    /** Moves of dbLife's cursor, such as {@code 5k10h@!}. */
    private static final Pattern COMMANDS =
            Pattern.compile("(?s)(?=\\d*+[hjkl@])[\\dhjkl@ ]++(!.*)?");

    private static final Pattern PLAIN_ROW = Pattern.compile("[.O*]++");

    private final PatternText text;
    private final PatternBuilder pattern;
    private final RunCount count;

    /** The blanks before the first row, or null until there is one. */
    private @Nullable String indent;

    CellsReader(PatternText text, PatternBuilder pattern) {
        this.text = text;
        this.pattern = pattern;
        this.count = new RunCount(pattern);
    }

    /** Judges by a file's first line, and by the first that does not start with {@code #}. */
    static boolean recognises(String firstLine, String firstData) {
        return firstLine.startsWith("!")
                || PLAIN_ROW.matcher(firstData).matches()
                || COMMANDS.matcher(firstData).matches();
    }

    /** Reads from the current line to the end of the file. */
    void read() throws IOException {
        do {
            String line = text.line().strip();
            if (line.startsWith("!") || line.startsWith("#")) {
                readComment(line);
            } else if (COMMANDS.matcher(line).matches()) {
                skipCommands();
            } else if (!line.isEmpty()) {
                readRow(line);
            } else if (indent != null) {
                pattern.endRows(1);
            }
        } while (text.advance());

        if (indent == null) {
            throw text.error("the file has only comments and no cells");
        }
    }

    private void readComment(String line) throws PatternException {
        if (indent != null && LifReader.startsBlock(line)) {
            throw text.error("'#P' places a block of Life 1.05: start the file with '#Life 1.05'");
        }
        RuleField.readComment(line, "#r", pattern);
        RuleField.readLabelled(line, pattern);
    }

    /** Before the first row they only move the whole pattern. */
    private void skipCommands() throws PatternException {
        if (indent != null) {
            pattern.warn("a line of dbLife commands counts as a dead row, as in Golly");
            pattern.endRows(1);
        }
    }

    private void readRow(String row) throws PatternException {
        // Uneven blanks may be dead cells or slips of the hand, and a guess could shift the row.
        String blanks = text.line().substring(0, text.line().length() - row.length());
        if (indent != null && !indent.equals(blanks)) {
            throw text.error(UNEVEN_INDENT);
        }
        indent = blanks;
        int comment = row.indexOf('!');
        String runs = comment < 0 ? row : row.substring(0, comment).stripTrailing();
        for (int i = 0; i < runs.length(); i++) {
            int symbol = runs.codePointAt(i);
            switch (symbol) {
                case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> count.addDigit(symbol);
                case '.' -> pattern.addDead(count.take());
                case 'O', 'o', '*' -> pattern.addLive(count.take());
                default ->
                        throw text.error(
                                "unexpected "
                                        + Excerpt.ofCharacter(symbol)
                                        + ": a row has only '.' for dead and 'O' or '*' for live");
            }
        }
        if (count.isPending()) {
            throw text.error("run count " + count + " is not followed by '.' or 'O'");
        }
        pattern.endRows(1);
    }
}
