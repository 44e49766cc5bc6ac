package dev.coffer.text;

import dev.coffer.internal.text.Chars;

/**
 * One conversion of a format, such as {@code %+8.2f}, with the literal text that follows it. It
 * writes a value and its padding to the end of a line.
 */
final class FormatField {
    static final int NO_PRECISION = -1;

    /** The chars of the longest value but for its decimals: a signed, grouped Double.MAX_VALUE. */
    private static final int LONGEST_VALUE = 420;

    /** The same for an integer: 64 bits in octal, or a signed, grouped Long.MIN_VALUE. */
    private static final int LONGEST_INTEGER = 26;

    private static final int DEFAULT_PRECISION = 6;

    final String specifier;
    final int precision;
    final Literal following;

    /** In lower case. */
    private final char conversion;

    private final int width;
    private final boolean upperCase;
    private final boolean leftAligned;
    private final boolean zeroPadded;
    private final boolean grouped;

    /** What goes before the digits, unless a minus does: a sign, a space or a radix mark. */
    private final String prefix;

    /** Whether a number needs anything but its digits. */
    private final boolean decorated;

    FormatField(String specifier, String flags, int width, int precision, String following) {
        char letter = specifier.charAt(specifier.length() - 1);
        this.specifier = specifier;
        this.precision = precision;
        this.following = new Literal(following);
        this.conversion = (char) (letter | Chars.CASE_BIT);
        this.width = width;
        this.upperCase = letter != conversion;
        this.leftAligned = flags.contains("-");
        this.zeroPadded = flags.contains("0");
        this.grouped = flags.contains(",");
        this.decorated = upperCase || width > 0 || !flags.isEmpty();
        if (flags.contains("#")) {
            this.prefix = conversion == 'x' ? "0x" : "0";
        } else {
            this.prefix = flags.contains("+") ? "+" : flags.contains(" ") ? " " : "";
        }
    }

    /** Returns whether this is {@code %s}, which takes an argument of any type. */
    boolean takesText() {
        return conversion == 's';
    }

    boolean takesInteger() {
        return conversion == 'd' || conversion == 'x' || conversion == 'o';
    }

    boolean takesFloat() {
        return conversion == 'f' || conversion == 'e' || conversion == 'g';
    }

    boolean takesCharacter() {
        return conversion == 'c';
    }

    boolean takesBoolean() {
        return conversion == 'b';
    }

    /** Returns the most bytes that this field and its literal can add to a line. */
    int longest() {
        int value = takesFloat() ? LONGEST_VALUE + Math.max(precision, 0) : LONGEST_INTEGER;
        return value + width + following.room();
    }

    /** Writes an integer; hexadecimal and octal show its bits instead. */
    void writeInteger(Utf8Text line, long value, long bits) {
        int start = line.length();
        if (conversion == 'd') {
            line.append(value);
        } else {
            NumberWriter.unsigned(line, bits, conversion == 'x' ? 4 : 3, 0);
        }
        if (decorated) {
            decorate(line, start, true);
        }
    }

    void writeFloat(Utf8Text line, double value) {
        int start = line.length();
        int places = precision == NO_PRECISION ? DEFAULT_PRECISION : precision;
        switch (conversion) {
            case 'f' -> NumberWriter.fixed(line, value, places);
            case 'e' -> NumberWriter.scientific(line, value, places);
            default -> NumberWriter.general(line, value, places);
        }
        if (decorated) {
            decorate(line, start, Double.isFinite(value));
        }
    }

    /** Cuts the value that was written from an index on to the precision, and pads it. */
    void fitAsText(Utf8Text line, int start) {
        if (precision != NO_PRECISION && line.length() - start > precision) {
            line.truncate(start + precision);
        }
        pad(line, start);
    }

    /** Writes the padding for a text that is copied later, and returns the index for that text. */
    int padAround(Utf8Text line, int length) {
        int start = line.length();
        if (width > length) {
            line.appendRepeated(' ', width - length);
        }
        return leftAligned ? start : line.length();
    }

    private void decorate(Utf8Text line, int start, boolean finite) {
        int digitsFrom = start;
        char first = line.charAt(start);
        if (first == '-') {
            digitsFrom++;
        } else if (!prefix.isEmpty() && first != 'N') {
            // As in the JDK, NaN takes no sign.
            line.insert(start, prefix);
            digitsFrom += prefix.length();
        }
        if (grouped) {
            group(line, digitsFrom);
        }
        if (zeroPadded && finite) {
            line.padLeft(digitsFrom, Math.max(width - (digitsFrom - start), 0), '0');
        }
        if (upperCase) {
            line.flipCase(line.offsetOf(start), 'a', 'z');
        }
        pad(line, start);
    }

    private void pad(Utf8Text line, int start) {
        int missing = width - (line.length() - start);
        if (missing > 0) {
            Splices.insertCopies(line, leftAligned ? line.length() : start, ' ', missing);
        }
    }

    private static void group(Utf8Text line, int from) {
        int end = from;
        while (end < line.length() && Character.isDigit(line.charAt(end))) {
            end++;
        }
        for (int comma = end - 3; comma > from; comma -= 3) {
            line.insert(comma, ',');
        }
    }
}
