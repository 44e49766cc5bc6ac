package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;

/** Knows the values that the game holds as booleans or numbers, and so writes without quotes. */
final class BareValues {
    private static final String[] WORDS = {
        "yes", "no", "true", "false", "inf", "-inf", "nan", "-nan", "0", "-0"
    };
    private static final String LARGEST = "18446744073709551615";
    private static final String SMALLEST = "-2147483648";
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d+)?(e[+-]\\d{2,3})?");

    /** C's {@code %g} keeps six digits, and drops the exponent if it is from -4 to 5. */
    private static final MathContext SIX_DIGITS = new MathContext(6, RoundingMode.HALF_EVEN);

    private BareValues() {}

    static boolean isBare(byte[] text, int from, int to) {
        if (from == to || to - from > LARGEST.length()) {
            return false;
        }
        for (String word : WORDS) {
            if (word.length() == to - from && Bytes.startsWith(text, from, to, word)) {
                return true;
            }
        }
        int first = text[from] == '-' ? from + 1 : from;
        int digitsEnd = first;
        while (digitsEnd < to && Bytes.isDigit(text[digitsEnd])) {
            digitsEnd++;
        }
        if (digitsEnd == first) {
            return false;
        }
        if (digitsEnd == to) {
            return text[first] != '0'
                    && isWithin(text, from, to, first == from ? LARGEST : SMALLEST);
        }
        return printsBack(new String(text, from, to - from, ISO_8859_1));
    }

    private static boolean isWithin(byte[] text, int from, int to, String bound) {
        int length = to - from;
        return length < bound.length()
                || (length == bound.length()
                        && new String(text, from, length, ISO_8859_1).compareTo(bound) <= 0);
    }

    private static boolean printsBack(String text) {
        if (!DECIMAL.matcher(text).matches()) {
            return false;
        }
        double value = Double.parseDouble(text);
        if (Double.isInfinite(value)) {
            return false;
        }
        BigDecimal rounded = new BigDecimal(value, SIX_DIGITS).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= -4 && exponent <= 5) {
            return text.equals(rounded.toPlainString());
        }
        String mantissa = rounded.scaleByPowerOfTen(-exponent).toPlainString();
        return text.equals(String.format(Locale.ROOT, "%se%+03d", mantissa, exponent));
    }
}
