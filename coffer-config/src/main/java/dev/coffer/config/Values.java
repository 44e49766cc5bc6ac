package dev.coffer.config;

import dev.coffer.text.MutableText;
import dev.coffer.text.Numbers;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads a store's values. One is named by a <em>reference</em> and an image. The reference is one
 * of the {@link SmallNumbers}, or an offset in the image, or, with no image, an id in the pool of
 * built nodes' values. It is good until anything changes.
 *
 * <p>Text of the wrong kind throws {@link NumberFormatException}, for the caller to say where.
 */
final class Values {
    /** No number or boolean is longer. */
    private static final int LONGEST_NUMBER = 1100;

    /** So many digits cannot overflow a long. */
    private static final int SAFE_DIGITS = 18;

    /** So many digits are exact in a double, as is ten to that power. So one division rounds. */
    private static final int EXACT_DIGITS = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };

    private final Forest forest;
    private final RecentTexts recent = new RecentTexts();

    Values(Forest forest) {
        this.forest = forest;
    }

    int codeLength(@Nullable Image image, int reference) {
        if (SmallNumbers.isOne(reference)) {
            return SmallNumbers.codeLength(reference);
        }
        return image == null
                ? forest.codes.byteLength(reference)
                : Records.stringLength(image, reference);
    }

    byte[] code(@Nullable Image image, int reference) {
        byte[] code = new byte[codeLength(image, reference)];
        copyCode(image, reference, code, code.length);
        return code;
    }

    boolean isNull(@Nullable Image image, int reference) {
        if (SmallNumbers.isOne(reference) || codeLength(image, reference) != 1) {
            return false;
        }
        int start = codeStart(image, reference);
        return Codes.isNull(bytesWithCode(image, reference, 1), start, start + 1);
    }

    ValueKind kindInJson(@Nullable Image image, int reference) {
        int length = codeLength(image, reference);
        int start = codeStart(image, reference);
        return Literals.kindOf(bytesWithCode(image, reference, length), start, start + length);
    }

    /** Returns the untranslated text, or null for JSON's null. */
    @Nullable String text(@Nullable Image image, int reference) {
        long key = RecentTexts.keyOf(image == null ? forest.codesNumber : image.number, reference);
        String text = recent.find(key);
        return text != null ? text : rememberedText(key, image, reference);
    }

    private @Nullable String rememberedText(long key, @Nullable Image image, int reference) {
        String text = freshText(image, reference);
        if (text != null) {
            recent.add(key, text);
        }
        return text;
    }

    /** Returns false for JSON's null. */
    boolean appendTo(@Nullable Image image, int reference, MutableText<?> target) {
        int length = codeLength(image, reference);
        byte[] code = bytesWithCode(image, reference, length);
        int start = codeStart(image, reference);
        int from = Codes.textStart(code, start, start + length);
        if (from < 0) {
            String text = text(image, reference);
            target.append(text == null ? "" : text);
            return text != null;
        }
        // The target's growth may call a budget's handler, and that may read.
        byte[] withheld = ReadBuffers.withhold();
        try {
            target.appendUtf8(code, from, start + length);
        } finally {
            ReadBuffers.giveBack(withheld);
        }
        return true;
    }

    long longOf(@Nullable Image image, int reference, long ifNull) {
        return SmallNumbers.isWhole(reference)
                ? SmallNumbers.digitsOf(reference)
                : parseLong(image, reference, ifNull);
    }

    double doubleOf(@Nullable Image image, int reference, double ifNull) {
        return SmallNumbers.isOne(reference)
                ? SmallNumbers.doubleOf(reference)
                : parseDouble(image, reference, ifNull);
    }

    boolean booleanOf(@Nullable Image image, int reference, boolean ifNull) {
        CharSequence text = shortText(image, reference);
        if (text == null) {
            return ifNull;
        }
        boolean yes = "yes".contentEquals(text) || "true".contentEquals(text);
        if (!yes && !"no".contentEquals(text) && !"false".contentEquals(text)) {
            throw new NumberFormatException();
        }
        return yes;
    }

    static Value decode(byte[] code) {
        try {
            return Codes.decode(code);
        } catch (IllegalArgumentException malformed) {
            throw new StoreFileException(
                    "a store file", "the file is damaged: " + malformed.getMessage());
        }
    }

    private long parseLong(@Nullable Image image, int reference, long ifNull) {
        int length = codeLength(image, reference);
        if (length > 0 && length <= SAFE_DIGITS) {
            byte[] code = bytesWithCode(image, reference, length);
            int start = codeStart(image, reference);
            boolean negative = length > 1 && code[start] == '-';
            long magnitude = digitsIn(code, negative ? start + 1 : start, start + length);
            if (magnitude >= 0) {
                return negative ? -magnitude : magnitude;
            }
        }
        CharSequence text = shortText(image, reference);
        return text == null ? ifNull : Numbers.parseLong(text, 0, text.length(), 10);
    }

    private double parseDouble(@Nullable Image image, int reference, double ifNull) {
        int length = codeLength(image, reference);
        if (length > 1 && length <= EXACT_DIGITS) {
            byte[] code = bytesWithCode(image, reference, length);
            int start = codeStart(image, reference);
            boolean negative = code[start] == '-';
            double magnitude = decimalIn(code, negative ? start + 1 : start, start + length);
            if (magnitude >= 0) {
                return negative ? -magnitude : magnitude;
            }
        }
        CharSequence text = shortText(image, reference);
        return text == null ? ifNull : Numbers.parseDouble(text, 0, text.length());
    }

    /** Returns the number that a range spells, or -1 if it holds anything but digits. */
    private static long digitsIn(byte[] code, int from, int to) {
        long number = 0;
        for (int at = from; at < to; at++) {
            if (code[at] < '0' || code[at] > '9') {
                return -1;
            }
            number = 10 * number + (code[at] - '0');
        }
        return number;
    }

    /** Does {@link #digitsIn}, and allows one point between two digits. */
    private static double decimalIn(byte[] code, int from, int to) {
        long digits = 0;
        int decimals = 0;
        for (int at = from; at < to; at++) {
            if (code[at] >= '0' && code[at] <= '9') {
                digits = 10 * digits + (code[at] - '0');
            } else if (code[at] == '.' && decimals == 0 && at > from && at < to - 1) {
                decimals = to - 1 - at;
            } else {
                return -1;
            }
        }
        return (double) digits / POWERS_OF_TEN[decimals];
    }

    /**
     * Returns a value's text if it may be a number or a boolean, null for JSON's null, and else
     * some text that is neither.
     */
    private @Nullable CharSequence shortText(@Nullable Image image, int reference) {
        int length = codeLength(image, reference);
        if (length > LONGEST_NUMBER) {
            return "";
        }
        byte[] code = bytesWithCode(image, reference, length);
        int start = codeStart(image, reference);
        int from = Codes.textStart(code, start, start + length);
        if (from < 0) {
            return freshText(image, reference);
        }
        StringBuilder text = ReadBuffers.text();
        for (int at = from; at < start + length; at++) {
            text.append((char) (code[at] & 0xff));
        }
        return text;
    }

    private @Nullable String freshText(@Nullable Image image, int reference) {
        int length = codeLength(image, reference);
        byte[] code = bytesWithCode(image, reference, length);
        int start = codeStart(image, reference);
        int end = start + length;
        int from = Codes.textStart(code, start, end);
        if (from >= 0) {
            return new String(code, from, end - from, StandardCharsets.UTF_8);
        }
        return Codes.isNull(code, start, end)
                ? null
                : decode(Arrays.copyOfRange(code, start, end)).text();
    }

    /**
     * Returns an array with a code of a length in it, from {@link #codeStart} on. It is good until
     * this thread's next read, and must not be written to.
     */
    private byte[] bytesWithCode(@Nullable Image image, int reference, int length) {
        if (image != null && image.memory != null && !SmallNumbers.isOne(reference)) {
            return image.memory;
        }
        byte[] buffer = ReadBuffers.bytes(length);
        copyCode(image, reference, buffer, length);
        return buffer;
    }

    private static int codeStart(@Nullable Image image, int reference) {
        return image != null && image.memory != null && !SmallNumbers.isOne(reference)
                ? image.afterVarint(reference)
                : 0;
    }

    private void copyCode(@Nullable Image image, int reference, byte[] into, int length) {
        if (SmallNumbers.isOne(reference)) {
            SmallNumbers.copyCode(reference, into, length);
        } else if (image == null) {
            forest.codes.copyBytes(reference, into, 0);
        } else {
            image.copy(image.afterVarint(reference), into, length);
        }
    }
}
