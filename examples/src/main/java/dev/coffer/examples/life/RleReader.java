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
 * <p>As in Golly, the header is optional and its size does not confine the cells. Golly also skips
 * every character that it does not know. This skips only those that cannot be meant as cells.
 */
final class RleReader {
    private static final Pattern HEADER_START = Pattern.compile("(?i)x\\s*+=");
    private static final Pattern SIZE = Pattern.compile("(?i)(?<![a-z])([xy])\\s*+=\\s*+(\\d++)");
    private static final Pattern RULE_KEY = Pattern.compile("(?i)(?<![a-z])rules?+[\\s=:]*+");

    /** Golly would drop these with the header. They come there when line breaks are lost. */
    private static final Pattern CELLS_IN_HEADER =
            Pattern.compile("[$!]|[\\s,][\\db]*+o[\\dbo]*+$");

    /** What mail, source code and lists leave between runs. */
    private static final String PUNCTUATION = ",;:\\\"'`>|";

    private static final String MANY_STATES = "cells with more than two states are not supported";

    private final PatternText text;
    private final PatternBuilder pattern;

    /** A field, because a line may break inside a count. */
    private final RunCount count;

    private boolean hasHeader;
    private boolean headerHasRule;
    private int declaredHeight;

    private boolean hasRuns;
    private boolean ended;

    // B and O are b and o in capitals, unless . or A shows that the letters number states.
    private boolean hasCapitals;
    private boolean hasStateLetters;

    RleReader(PatternText text, PatternBuilder pattern) {
        this.text = text;
        this.pattern = pattern;
        this.count = new RunCount(pattern);
    }

    static boolean isHeader(String line) {
        return HEADER_START.matcher(line).lookingAt();
    }

    /** Reads from the current line to the closing {@code !}. */
    void read() throws IOException {
        do {
            String line = text.line().strip();
            if (isHeader(line)) {
                readHeader(line);
            } else if (!line.startsWith("#")) {
                readRuns(line);
            } else if (!headerHasRule) {
                RuleField.readComment(line, "#r", pattern);
            }
        } while (!ended && text.advance());

        if (!hasHeader && !hasRuns) {
            throw text.error("the file has no header and no cells");
        }
        if (!ended) {
            checkCompleteWithoutEnd();
        }
    }

    private void readHeader(String line) throws PatternException {
        if (hasRuns) {
            throw text.error("a header must come before the cells");
        }
        if (CELLS_IN_HEADER.matcher(line).find()) {
            throw text.error("the cells must start on a new line, after the header");
        }
        hasHeader = true;
        Matcher rule = RULE_KEY.matcher(line);
        if (rule.find()) {
            RuleField.read(line.substring(rule.end()), pattern);
            headerHasRule = true;
        } else if (line.indexOf('/') >= 0) {
            throw text.error(
                    "header " + Excerpt.of(line) + " is not like 'x = 3, y = 3, rule = B3/S23'");
        }
        for (Matcher size = SIZE.matcher(line); size.find(); ) {
            int extent = extent(size.group(2));
            if (size.group(1).equalsIgnoreCase("y")) {
                declaredHeight = extent;
            }
        }
    }

    private void readRuns(String line) throws PatternException {
        for (int i = 0; i < line.length() && !ended; i = line.offsetByCodePoints(i, 1)) {
            int symbol = line.codePointAt(i);
            switch (symbol) {
                case '0', '1', '2', '3', '4', '5', '6', '7', '8', '9' -> count.addDigit(symbol);
                case 'b', 'B', '.' -> pattern.addDead(takeCount(symbol));
                case 'o', 'O', 'A' -> pattern.addLive(takeCount(symbol));
                case 'p', 'q', 'r', 's', 't', 'u', 'v', 'w', 'x', 'y' -> readMarked(line, i);
                case '$' -> pattern.endRows(takeCount(symbol));
                case ' ', '\t' -> checkNoCount();
                case '!' -> ended = true;
                default -> skip(symbol);
            }
        }
    }

    /** Alone, these letters mark live cells. Before a capital, they number a state past 24. */
    private void readMarked(String line, int at) throws PatternException {
        if (at + 1 < line.length() && isStateLetter(line.charAt(at + 1))) {
            throw text.error(MANY_STATES);
        }
        pattern.addLive(takeCount(line.charAt(at)));
    }

    private static boolean isStateLetter(int symbol) {
        return symbol >= 'A' && symbol <= 'X';
    }

    private void skip(int symbol) throws PatternException {
        boolean invisible =
                Character.isISOControl(symbol)
                        || Character.isSpaceChar(symbol)
                        || Character.getType(symbol) == Character.FORMAT;
        if (!invisible && PUNCTUATION.indexOf(symbol) < 0) {
            throw text.error(
                    "unexpected "
                            + Excerpt.ofCharacter(symbol)
                            + ": "
                            + (isStateLetter(symbol) && hasHeader
                                    ? MANY_STATES
                                    : "write a dead cell as b and a live one as o, and start a"
                                            + " comment's line with #"));
        }
        checkNoCount();
        pattern.warn("stray " + Excerpt.ofCharacter(symbol) + " among the cells is skipped");
    }

    /** Returns the length of the run that a symbol closes. */
    private int takeCount(int symbol) throws PatternException {
        hasCapitals |= symbol == 'B' || symbol == 'O';
        hasStateLetters |= symbol == '.' || symbol == 'A';
        if (hasCapitals && hasStateLetters) {
            throw text.error(MANY_STATES);
        }
        hasRuns = true;
        return count.take();
    }

    private void checkNoCount() throws PatternException {
        if (count.isPending()) {
            throw text.error("run count " + count + " is not followed by b, o or $");
        }
    }

    /** Only the header can tell a forgotten {@code !} from a download that broke off. */
    private void checkCompleteWithoutEnd() throws PatternException {
        // With no header, a single row is more likely a word than a pattern.
        int leastHeight = hasHeader ? Math.max(declaredHeight, 1) : 2;
        if (pattern.height() < leastHeight || count.isPending()) {
            throw text.error("the file seems cut short: if it is whole, end the cells with '!'");
        }
        pattern.warn(
                declaredHeight > 0
                        ? "the closing '!' is missing, so the last row may be cut short"
                        : "the closing '!' is missing, so the pattern may be cut short");
    }

    private int extent(String digits) throws PatternException {
        int value = 0;
        for (int i = 0; i < digits.length(); i++) {
            value = pattern.checkExtent(value * 10L + (digits.charAt(i) - '0'));
        }
        return value;
    }
}
