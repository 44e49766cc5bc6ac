package dev.coffer.examples.life;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads Life 1.05, which places blocks of rows, and Life 1.06, which lists coordinates. As in
 * Golly, a file may hold both, whichever version it names.
 *
 * <pre>
 * #Life 1.05      #Life 1.06
 * #R 23/3         0 -1
 * #P -1 -1        1 0
 * .*              -1 1
 * ..*             0 1
 * ***             1 1
 * </pre>
 */
final class LifReader {
    private static final Pattern MARK = Pattern.compile("(?is)#Life(\\s*+1\\.0.*)?");
    private static final Pattern TAG = Pattern.compile("#\\p{Alpha}");
    private static final String PAIR = "(?<x>[-+]?\\d{1,18}+)[\\s,]++(?<y>[-+]?\\d{1,18}+)";
    private static final Pattern CELL =
            Pattern.compile("(?s)" + PAIR + "(?:[\\s,;]++(?<rest>.*))?");
    private static final Pattern BLOCK = Pattern.compile("(?s)#P\\s*+" + PAIR + "(?:\\s.*)?");
    private static final Pattern LIKE_A_BLOCK = Pattern.compile("#P\\s*+[-+\\d]");
    private static final Pattern PLAIN_ROW = Pattern.compile("[.*]++");

    /** To skip such a line as prose would lose cells. */
    private static final Pattern LIKE_CELLS =
            Pattern.compile("(?s)[-+]?\\d.*|[.*OoXx ]++|[\\d.boAB$]++!?");

    private final PatternText text;
    private final PatternBuilder pattern;

    // Where the next row starts.
    private long left;
    private long row;

    /** The blanks before the block's first row, or null until there is one. */
    private @Nullable String indent;

    private boolean afterGap;

    LifReader(PatternText text, PatternBuilder pattern) {
        this.text = text;
        this.pattern = pattern;
    }

    /** Judges by a file's first line, and by the first that does not start with {@code #}. */
    static boolean recognises(String firstLine, String firstData, boolean namedCells) {
        boolean blocks =
                TAG.matcher(firstLine).lookingAt() && PLAIN_ROW.matcher(firstData).matches();
        return MARK.matcher(firstLine).matches()
                || (blocks && !namedCells)
                || firstData.matches(PAIR + "(?:[\\s,]++\\d++)?");
    }

    static boolean startsBlock(String line) {
        return LIKE_A_BLOCK.matcher(line).lookingAt();
    }

    /** Reads from the current line to the end of the file. */
    void read() throws IOException {
        do {
            String line = text.line().strip();
            if (line.startsWith("#")) {
                readComment(line);
            } else if (line.startsWith(".") || line.startsWith("*")) {
                readRow(line);
            } else if (!line.isEmpty()) {
                readCell(line);
            } else {
                afterGap = indent != null;
            }
        } while (text.advance());
    }

    private void readComment(String line) throws PatternException {
        Matcher block = BLOCK.matcher(line);
        if (block.matches()) {
            left = Long.parseLong(block.group("x"));
            row = Long.parseLong(block.group("y"));
            indent = null;
            afterGap = false;
        } else if (startsBlock(line)) {
            throw text.error("position " + Excerpt.of(line) + " is not like '#P -1 2'");
        } else if (line.equals("#N")) {
            pattern.setRule(Rule.CONWAY.toString());
        } else {
            RuleField.readComment(line, "#R", pattern);
            RuleField.readLabelled(line, pattern);
        }
    }

    private void readRow(String line) throws PatternException {
        String blanks = text.line().substring(0, text.line().length() - line.length());
        if (indent != null && !indent.equals(blanks)) {
            throw text.error(CellsReader.UNEVEN_INDENT);
        }
        indent = blanks;
        if (afterGap) {
            pattern.warn(
                    "an empty line above this row is skipped, as in Golly: write a dead row as"
                            + " '.'");
        }
        for (int i = 0; i < line.length(); i++) {
            int symbol = line.codePointAt(i);
            if (symbol == '*') {
                pattern.addAt(left + i, row);
            } else if (symbol != '.' && symbol != ' ') {
                skipRemark(line, i);
                break;
            }
        }
        row++;
    }

    private void skipRemark(String line, int start) throws PatternException {
        boolean apart =
                " \t".indexOf(line.charAt(start - 1)) >= 0
                        || "#!;\t".indexOf(line.charAt(start)) >= 0;
        if (!apart || line.indexOf('*', start) >= 0) {
            throw text.error(
                    "unexpected "
                            + Excerpt.ofCharacter(line.codePointAt(start))
                            + ": a row of Life 1.05 has only '.' for dead and '*' for live");
        }
        pattern.warn("the text after the cells is skipped");
    }

    private void readCell(String line) throws PatternException {
        Matcher cell = CELL.matcher(line);
        if (cell.matches()) {
            skipAfterCell(cell.group("rest"));
            pattern.addAt(Long.parseLong(cell.group("x")), Long.parseLong(cell.group("y")));
        } else if (LIKE_CELLS.matcher(line).matches() || line.equals("-")) {
            throw text.error(
                    Excerpt.of(line) + " is neither a row like '.**' nor a cell like '-1 2'");
        } else {
            pattern.warn("a line that holds no cells and does not start with '#' is skipped");
        }
    }

    /** Some writers add the cell's state. */
    private void skipAfterCell(@Nullable String rest) throws PatternException {
        if (rest == null || rest.isEmpty() || rest.equals("1")) {
            return;
        }
        if (rest.matches("(?s)[-+]?\\d.*")) {
            throw text.error(
                    "a line gives one cell, as in '-1 2', and cells with more than two states are"
                            + " not supported");
        }
        pattern.warn("the text after the cells is skipped");
    }
}
