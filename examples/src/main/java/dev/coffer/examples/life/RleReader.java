package dev.coffer.examples.life;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads run-length encoded cells, such as this glider.
 *
 * <pre>
 * #C A comment.
 * x = 3, y = 3, rule = B3/S23
 * bo$2bo$3o!
 * </pre>
 *
 * <p>As in Golly, the header is optional and its size does not confine the cells.
 */
final class RleReader {
    private static final Pattern HEADER_START = Pattern.compile("(?i)x\\s*+=");
    private static final Pattern HEADER =
            Pattern.compile(
                    "(?i)x\\s*+=\\s*+(?<width>\\d++)[\\s,]*+y\\s*+=\\s*+(?<height>\\d++)[\\s,]*+"
                            + "(?:rule\\s*+=(?<rule>.*?),?)?");

    /** The same letter before a pair of numbers gives a position, which does not matter here. */
    private static final Pattern RULE_COMMENT =
            Pattern.compile("(?i)#r\\s++(?![-+]?\\d++\\s++[-+]?\\d++$)(?<rule>.+)");

    private static final int NO_COUNT = -1;

    private final PatternText text;
    private final PatternBuilder pattern;

    private boolean hasHeader;
    private boolean headerHasRule;
    private int declaredWidth;
    private int declaredHeight;

    private boolean hasRuns;
    private boolean ended;

    /** The digits read since the last run. A field, because a line may break inside a count. */
    private int count = NO_COUNT;

    // B and O are b and o in capitals, unless . or A shows that the letters number states.
    private boolean hasCapitals;
    private boolean hasStateLetters;

    RleReader(PatternText text, PatternBuilder pattern) {
        this.text = text;
        this.pattern = pattern;
    }

    static boolean isHeader(String line) {
        return HEADER_START.matcher(line).lookingAt();
    }

    /** Reads from the current line to the closing {@code !}. */
    void read() throws IOException {
        do {
            String line = text.line().strip();
            if (line.startsWith("#")) {
                readComment(line);
            } else if (isHeader(line)) {
                readHeader(line);
            } else {
                readRuns(line);
            }
        } while (!ended && text.advance());

        if (!hasHeader && !hasRuns) {
            throw text.error("the file has no header and no cells");
        }
        if (!ended) {
            checkCompleteWithoutEnd();
        }
    }

    private void readComment(String line) throws PatternException {
        Matcher comment = RULE_COMMENT.matcher(line);
        if (!headerHasRule && comment.matches()) {
            pattern.setRule(comment.group("rule"));
        }
    }

    private void readHeader(String line) throws PatternException {
        if (hasHeader || hasRuns) {
            throw text.error("a header must come once, before the cells");
        }
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            throw text.error(
                    "header " + Excerpt.of(line) + " is not like 'x = 3, y = 3, rule = B3/S23'");
        }
        hasHeader = true;
        String rule = header.group("rule");
        if (rule != null) {
            pattern.setRule(rule);
            headerHasRule = true;
        }
        declaredWidth = extent(header.group("width"));
        declaredHeight = extent(header.group("height"));
    }

    private void readRuns(String line) throws PatternException {
        for (int i = 0; i < line.length() && !ended; i++) {
            int symbol = line.codePointAt(i);
            switch (symbol) {
                case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' ->
                        count = withDigit(Math.max(count, 0), symbol);
                case 'b', 'B', '.' -> pattern.addDead(takeCount(symbol));
                case 'o', 'O', 'A' -> pattern.addLive(takeCount(symbol));
                case '$' -> pattern.endRows(takeCount(symbol));
                case ' ', '\t' -> checkNoCount();
                case '!' -> {
                    checkNoCount();
                    ended = true;
                }
                default -> throw unexpected(symbol);
            }
        }
    }

    /** Returns the length of the run that a symbol closes. */
    private int takeCount(int symbol) throws PatternException {
        hasCapitals |= symbol == 'B' || symbol == 'O';
        hasStateLetters |= symbol == '.' || symbol == 'A';
        if (hasCapitals && hasStateLetters) {
            throw text.error("cells with more than two states are not supported");
        }
        if (count == 0) {
            throw text.error("a run count must be at least 1");
        }
        int length = count == NO_COUNT ? 1 : count;
        count = NO_COUNT;
        hasRuns = true;
        return length;
    }

    private void checkNoCount() throws PatternException {
        if (count != NO_COUNT) {
            throw text.error("run count " + count + " is not followed by b, o or $");
        }
    }

    /** Only the header can tell a forgotten {@code !} from a download that broke off. */
    private void checkCompleteWithoutEnd() throws PatternException {
        boolean fillsHeader =
                declaredHeight > 0
                        && pattern.height() >= declaredHeight
                        && pattern.width() >= declaredWidth;
        if (!fillsHeader || count != NO_COUNT) {
            throw text.error("the file seems cut short: if it is whole, end the cells with '!'");
        }
        pattern.warn("the closing '!' is missing, so the last row may be cut short");
    }

    private int extent(String digits) throws PatternException {
        int value = 0;
        for (int i = 0; i < digits.length(); i++) {
            value = withDigit(value, digits.charAt(i));
        }
        return value;
    }

    private int withDigit(int value, int digit) throws PatternException {
        return pattern.checkExtent(value * 10L + (digit - '0'));
    }

    private PatternException unexpected(int symbol) {
        return text.error(
                "unexpected "
                        + Excerpt.ofCharacter(symbol)
                        + ": two-state RLE has only counts, b, o, $ and !");
    }
}
