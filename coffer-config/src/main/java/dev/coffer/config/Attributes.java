package dev.coffer.config;

import dev.coffer.text.MutableText;
import dev.coffer.text.Numbers;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;

/**
 * The attribute getters of a {@link Config}. Each takes a key's name, or its {@linkplain
 * ConfigStore#keyId id}. Those that return no object make no garbage for plain text, unless a page
 * must be read, the tree has just changed its shape or state, or the thread's small buffer must
 * grow.
 */
abstract sealed class Attributes permits Config {
    /** No number or boolean is longer. */
    private static final int LONGEST_NUMBER = 1100;

    /** So many digits cannot overflow a long. */
    private static final int SAFE_DIGITS = 18;

    private static final int LONGEST_SHOWN = 200;

    final Position position;

    Attributes(Position position) {
        this.position = position;
    }

    /** Returns the number of attributes. */
    public int attributeCount() {
        position.use();
        return position.attributeCount();
    }

    /** Returns a new list of the keys, in byte order. */
    public List<String> keys() {
        position.use();
        return IntStream.of(position.attributesByKey())
                .mapToObj(index -> position.forest.names.get(position.keyAt(index)))
                .toList();
    }

    /** Returns whether a key has a value, which may be empty. */
    public boolean has(String key) {
        return find(idOf(key)) >= 0;
    }

    /** Does {@link #has(String)} by id. */
    public boolean has(int key) {
        return find(idIn(key)) >= 0;
    }

    /** Returns a key's text, untranslated, or throws {@link NoSuchElementException}. */
    public String get(String key) {
        return text(present(find(idOf(key)), key));
    }

    /** Does {@link #get(String)} by id. */
    public String get(int key) {
        int id = idIn(key);
        int value = find(id);
        return text(value >= 0 ? value : present(value, position.forest.names.get(id)));
    }

    /** Returns a key's text, untranslated, or a fallback if the key is absent. */
    public String getOrDefault(String key, String fallback) {
        int value = find(idOf(key));
        return value < 0 ? fallback : text(value);
    }

    /**
     * Returns a key's value with its translatable parts, or throws {@link NoSuchElementException}.
     */
    public Value value(String key) {
        return position.decode(position.code(present(find(idOf(key)), key)));
    }

    /** Appends a key's text, untranslated, and returns whether the key is present. */
    public boolean appendTo(int key, MutableText<?> target) {
        int value = find(idIn(key));
        if (value < 0) {
            return false;
        }
        int length = position.codeLength(value);
        byte[] code = position.bytesWithCode(value, length);
        int start = position.codeStart(value);
        int from = Codes.textStart(code, start, start + length);
        if (from < 0) {
            target.append(text(value));
            return true;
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

    /**
     * Returns a key's number, or a fallback if it is absent. Any other text throws {@link
     * NumberFormatException}.
     */
    public int getInt(String key, int fallback) {
        return intOf(idOf(key), fallback);
    }

    /** Does {@link #getInt(String, int)} by id. */
    public int getInt(int key, int fallback) {
        return intOf(idIn(key), fallback);
    }

    /**
     * Returns a key's number, or a fallback if it is absent. Any other text throws {@link
     * NumberFormatException}.
     */
    public long getLong(String key, long fallback) {
        return longOf(idOf(key), fallback);
    }

    /** Does {@link #getLong(String, long)} by id. */
    public long getLong(int key, long fallback) {
        return longOf(idIn(key), fallback);
    }

    /**
     * Returns a key's number, or a fallback if it is absent. Any other text throws {@link
     * NumberFormatException}.
     */
    public double getDouble(String key, double fallback) {
        return doubleOf(idOf(key), fallback);
    }

    /** Does {@link #getDouble(String, double)} by id. */
    public double getDouble(int key, double fallback) {
        return doubleOf(idIn(key), fallback);
    }

    /**
     * Returns true for {@code yes} and {@code true}, false for {@code no} and {@code false}, or a
     * fallback if the key is absent. Any other text throws {@link NumberFormatException}.
     */
    public boolean getBoolean(String key, boolean fallback) {
        return booleanOf(idOf(key), fallback);
    }

    /** Does {@link #getBoolean(String, boolean)} by id. */
    public boolean getBoolean(int key, boolean fallback) {
        return booleanOf(idIn(key), fallback);
    }

    /**
     * Returns where the node is, as {@code units/unit_type[3]}: a number counts the earlier
     * siblings with that tag, which takes a scan of them.
     */
    public abstract String path();

    /** Names the node in a message. The root's path is empty. */
    final String place() {
        String path = Places.briefly(position);
        return path.isEmpty() ? "the root" : path;
    }

    private int idOf(String key) {
        return position.forest.names.idOf(key);
    }

    private int idIn(int keyId) {
        return position.forest.names.idIn(keyId);
    }

    private int find(int id) {
        if (id < 0) {
            position.anchor();
            return -1;
        }
        return position.find(id);
    }

    private int present(int value, String key) {
        if (value < 0) {
            throw new NoSuchElementException(
                    place() + " has no key " + key + ": use getOrDefault if it may be absent");
        }
        return value;
    }

    private String text(int value) {
        int length = position.codeLength(value);
        byte[] code = position.bytesWithCode(value, length);
        int start = position.codeStart(value);
        int end = start + length;
        int from = Codes.textStart(code, start, end);
        return from < 0
                ? position.decode(Arrays.copyOfRange(code, start, end)).text()
                : new String(code, from, end - from, StandardCharsets.UTF_8);
    }

    private int intOf(int id, int fallback) {
        long number = longOf(id, fallback);
        if (number != (int) number) {
            throw notA("an int", id);
        }
        return (int) number;
    }

    private long longOf(int id, long fallback) {
        int value = find(id);
        if (value < 0) {
            return fallback;
        }
        int length = position.codeLength(value);
        if (length > 0 && length <= SAFE_DIGITS) {
            byte[] code = position.bytesWithCode(value, length);
            int start = position.codeStart(value);
            boolean negative = length > 1 && code[start] == '-';
            long magnitude = digitsIn(code, negative ? start + 1 : start, start + length);
            if (magnitude >= 0) {
                return negative ? -magnitude : magnitude;
            }
        }
        CharSequence text = shortText(value);
        try {
            return Numbers.parseLong(text, 0, text.length(), 10);
        } catch (NumberFormatException other) {
            throw notA("a whole number", id);
        }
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

    private double doubleOf(int id, double fallback) {
        int value = find(id);
        if (value < 0) {
            return fallback;
        }
        CharSequence text = shortText(value);
        try {
            return Numbers.parseDouble(text, 0, text.length());
        } catch (NumberFormatException other) {
            throw notA("a number", id);
        }
    }

    private boolean booleanOf(int id, boolean fallback) {
        int value = find(id);
        if (value < 0) {
            return fallback;
        }
        CharSequence text = shortText(value);
        boolean yes = "yes".contentEquals(text) || "true".contentEquals(text);
        if (!yes && !"no".contentEquals(text) && !"false".contentEquals(text)) {
            throw notA("yes, no, true or false", id);
        }
        return yes;
    }

    /** Returns a value's text if it may be a number or a boolean, and else some that is neither. */
    private CharSequence shortText(int value) {
        int length = position.codeLength(value);
        if (length > LONGEST_NUMBER) {
            return "";
        }
        byte[] code = position.bytesWithCode(value, length);
        int start = position.codeStart(value);
        int from = Codes.textStart(code, start, start + length);
        if (from < 0) {
            return text(value);
        }
        StringBuilder text = ReadBuffers.text();
        for (int at = from; at < start + length; at++) {
            text.append((char) (code[at] & 0xff));
        }
        return text;
    }

    private NumberFormatException notA(String kind, int id) {
        String text = text(find(id));
        return new NumberFormatException(
                "the "
                        + position.forest.names.get(id)
                        + " of /"
                        + Places.briefly(position)
                        + " is \""
                        + (text.length() > LONGEST_SHOWN
                                ? text.substring(0, LONGEST_SHOWN) + "..."
                                : text)
                        + "\", not "
                        + kind);
    }
}
