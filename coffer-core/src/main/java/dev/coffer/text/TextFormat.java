package dev.coffer.text;

import dev.coffer.internal.text.Chars;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A printf-style pattern, compiled once and then used with no varargs and no boxing.
 *
 * <pre>{@code
 * static final TextFormat HUD = TextFormat.of("HP %3d  speed %.2f");
 * text.append(HUD.args().add(health).add(speed));
 * }</pre>
 *
 * <p>It gives the text of JDK 25's {@code String.format} in the root locale, for the conversions
 * {@code d x X o f e E g G s c b % n}, widths and precisions up to 10,000, and the flags {@code - +
 * 0 ,} and space, with {@code #} for {@code x X o}. It differs in that {@code %n} is always a line
 * feed, the precision of {@code %s} drops a surrogate pair rather than split it, and {@code %c} and
 * the pattern treat lone surrogates as {@link Utf8Text} does.
 *
 * <p>Threads may share a format. Each allocates two buffers for it once: the compiling thread in
 * {@link #of}, and any other in its first {@link #args}. No budget is charged for those.
 */
public final class TextFormat {
    private static final Pattern SPECIFIER =
            Pattern.compile("%([-+ 0,#]*)(\\d*)(?:\\.(\\d+))?(.?)", Pattern.DOTALL);

    private final String pattern;
    private final String opening;
    private final FormatField[] fields;

    /** The values must not refer to this format, or their threads would keep it reachable. */
    @SuppressWarnings("ThreadLocalUsage") // One for each format, so that formats can nest.
    private final ThreadLocal<FormatBuffers> buffers;

    private TextFormat(String pattern) {
        this.pattern = pattern;
        Matcher matcher = SPECIFIER.matcher(pattern);
        StringBuilder literal = new StringBuilder();
        boolean found = readLiteral(matcher, 0, literal);
        this.opening = literal.toString();
        List<FormatField> parsed = new ArrayList<>();
        while (found) {
            String specifier = matcher.group();
            String flags = matcher.group(1);
            int width = number(matcher, 2, 0);
            int precision = number(matcher, 3, FormatField.NO_PRECISION);
            check(specifier, flags, width, precision, matcher.group(4));
            found = readLiteral(matcher, matcher.end(), literal);
            parsed.add(new FormatField(specifier, flags, width, precision, literal.toString()));
        }
        this.fields = parsed.toArray(new FormatField[0]);
        this.buffers = buffersFor(pattern, opening, fields);
    }

    /**
     * Compiles a pattern.
     *
     * @throws IllegalArgumentException naming the specifier, if it is malformed or unsupported
     */
    public static TextFormat of(String pattern) {
        TextFormat format = new TextFormat(pattern);
        format.buffers.get();
        return format;
    }

    /**
     * Starts a use: add each argument to the result, and pass it to a text's {@code append}. Uses
     * may nest. This allocates only while two of the thread's earlier uses are still to be
     * appended, so do not start a use that may be dropped.
     */
    public FormatArguments args() {
        return buffers.get().start();
    }

    /** Returns the pattern. */
    @Override
    public String toString() {
        return pattern;
    }

    /** It is static so that the values cannot capture the format. */
    private static ThreadLocal<FormatBuffers> buffersFor(
            String pattern, String opening, FormatField[] fields) {
        return ThreadLocal.withInitial(
                () -> new FormatBuffers(() -> new FormatArguments(pattern, opening, fields)));
    }

    /** Reads up to the next specifier that takes an argument, and returns whether there is one. */
    private boolean readLiteral(Matcher matcher, int from, StringBuilder literal) {
        literal.setLength(0);
        int read = from;
        while (matcher.find(read)) {
            literal.append(pattern, read, matcher.start());
            switch (matcher.group()) {
                case "%%" -> literal.append('%');
                case "%n" -> literal.append('\n');
                default -> {
                    return true;
                }
            }
            read = matcher.end();
        }
        literal.append(pattern, read, pattern.length());
        return false;
    }

    private int number(Matcher matcher, int group, int absent) {
        String digits = matcher.group(group);
        if (digits == null || digits.isEmpty()) {
            return absent;
        }
        require(
                Double.parseDouble(digits) <= NumberWriter.MOST_PLACES,
                matcher.group(),
                "has a number above " + NumberWriter.MOST_PLACES);
        return Integer.parseInt(digits);
    }

    private void check(String specifier, String flags, int width, int precision, String letter) {
        String allowed =
                switch (letter) {
                    case "d", "f", "g", "G" -> "-+ 0,";
                    case "e", "E" -> "-+ 0";
                    case "x", "X", "o" -> "-0#";
                    case "s", "c", "b" -> "-";
                    default -> "";
                };
        require(!allowed.isEmpty(), specifier, "is not a supported conversion");
        for (int index = 0; index < flags.length(); index++) {
            char flag = flags.charAt(index);
            require(allowed.indexOf(flag) >= 0, specifier, "cannot have the flag '" + flag + "'");
            require(flags.indexOf(flag) == index, specifier, "repeats a flag");
            require(width > 0 || "-0".indexOf(flag) < 0, specifier, "needs a width to pad to");
        }
        require(!(flags.contains("-") && flags.contains("0")), specifier, "pads in two ways");
        require(!(flags.contains("+") && flags.contains(" ")), specifier, "has two signs");
        require(
                precision == FormatField.NO_PRECISION || !"dxXoc".contains(letter),
                specifier,
                "cannot have a precision");
    }

    private void require(boolean condition, String specifier, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(
                    Chars.quote(specifier, 0, specifier.length())
                            + " in "
                            + Chars.quote(pattern, 0, pattern.length())
                            + " "
                            + otherwise);
        }
    }
}
