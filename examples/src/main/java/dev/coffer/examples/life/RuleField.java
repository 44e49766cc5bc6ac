package dev.coffer.examples.life;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds where a rule ends, in a header or a {@code #R} line that goes on after it. */
final class RuleField {
    /** One word, but blanks may stand around the slash or in its place. */
    private static final Pattern RULE =
            Pattern.compile(
                    "(?i)\\s*+(?:[BS\\d]*+\\s*+/\\s*+(?=[BS]?\\d|[BS]\\b)|[BS]\\d*+\\s++(?=[BS]\\d))?[^\\s;]*+");

    /** A field such as Xlife's {@code skip = 4}, which may follow with no blank. */
    private static final Pattern NEXT_FIELD = Pattern.compile(",\\s*+\\p{Alpha}++\\s*+=");

    /** The same letter before a pair of numbers gives a position. */
    private static final Pattern POSITION = Pattern.compile("\\s*+[-+]?\\d++[\\s,]++[-+]?\\d");

    private static final Pattern LIKE_A_RULE =
            Pattern.compile("(?i)\\s*+(?:[BS]\\d|[BS]?\\d*+\\s*+/)");

    private static final Pattern LABELLED =
            Pattern.compile("(?i)[!#]\\s*+rule\\s*+[:=](?<rule>.+)");

    private RuleField() {}

    /**
     * No format defines a comment like {@code !Rule: B36/S23}, but to ignore it would run the wrong
     * rule.
     */
    static void readLabelled(String line, PatternBuilder pattern) throws PatternException {
        Matcher comment = LABELLED.matcher(line);
        if (comment.matches()) {
            read(comment.group("rule"), pattern);
        }
    }

    /** Sets the rule that a text starts with. */
    static void read(String text, PatternBuilder pattern) throws PatternException {
        Matcher next = NEXT_FIELD.matcher(text);
        String field = next.find() ? text.substring(0, next.start()) : text;
        Matcher rule = RULE.matcher(field);
        int end = rule.lookingAt() ? rule.end() : field.length();
        pattern.setRule(field.substring(0, field.startsWith(",", end - 1) ? end - 1 : end));
        if (field.substring(end).chars().anyMatch(Character::isLetterOrDigit)) {
            pattern.warn("the text after the rule is skipped");
        }
    }

    /**
     * Sets the rule, if a comment gives one.
     *
     * @param mark the format's own mark, {@code #r} or {@code #R}. In the other letter case, or
     *     with no blank after it, it may start prose, so the rest must look like a rule.
     */
    static void readComment(String line, String mark, PatternBuilder pattern)
            throws PatternException {
        if (!line.regionMatches(true, 0, mark, 0, mark.length())) {
            return;
        }
        String rest = line.substring(mark.length());
        boolean marked = line.startsWith(mark + " ") || line.startsWith(mark + "\t");
        if (marked ? !POSITION.matcher(rest).lookingAt() : LIKE_A_RULE.matcher(rest).lookingAt()) {
            read(rest, pattern);
        }
    }
}
