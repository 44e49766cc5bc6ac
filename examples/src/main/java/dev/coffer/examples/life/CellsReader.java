package dev.coffer.examples.life;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the plaintext format, in which a line is a row and an empty line is a dead row.
 *
 * <pre>
 * !Name: Glider
 * .O
 * ..O
 * OOO
 * </pre>
 */
final class CellsReader {
    /** The format has no place for a rule, but to ignore this comment would run the wrong one. */
    private static final Pattern RULE_COMMENT =
            Pattern.compile("(?i)[!#]\\s*+rule\\s*+[:=](?<rule>.+)");

    private final PatternText text;
    private final PatternBuilder pattern;

    /** The blanks before the first row, or null until there is one. */
    private @Nullable String indent;

    CellsReader(PatternText text, PatternBuilder pattern) {
        this.text = text;
        this.pattern = pattern;
    }

    /** Reads from the current line to the end of the file. */
    void read() throws IOException {
        do {
            String line = text.line().strip();
            if (line.startsWith("!") || line.startsWith("#")) {
                readComment(line);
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
        Matcher comment = RULE_COMMENT.matcher(line);
        if (comment.matches()) {
            pattern.setRule(comment.group("rule"));
        }
    }

    private void readRow(String row) throws PatternException {
        // Uneven blanks may be dead cells or slips of the hand, and a guess could shift the row.
        String blanks = text.line().substring(0, text.line().length() - row.length());
        if (indent != null && !indent.equals(blanks)) {
            throw text.error("this row is indented unlike the first: write dead cells as '.'");
        }
        indent = blanks;
        for (int i = 0; i < row.length(); i++) {
            int symbol = row.codePointAt(i);
            switch (symbol) {
                case '.' -> pattern.addDead(1);
                case 'O', 'o', '*' -> pattern.addLive(1);
                default ->
                        throw text.error(
                                "unexpected "
                                        + Excerpt.ofCharacter(symbol)
                                        + ": a row has only '.' for dead and 'O' or '*' for live");
            }
        }
        pattern.endRows(1);
    }
}
