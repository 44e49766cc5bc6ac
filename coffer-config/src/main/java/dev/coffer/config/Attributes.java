package dev.coffer.config;

import dev.coffer.text.MutableText;
import dev.coffer.text.Numbers;
import dev.coffer.text.Text;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The attribute getters of a {@link Config}. Each takes a key's name, or its {@linkplain
 * ConfigStore#keyId id}. Those that return no object make no garbage for plain text, unless a page
 * must be read or the tree has just changed its shape or state.
 */
abstract sealed class Attributes permits Config {
    /** No number or boolean is longer. */
    private static final int LONGEST_NUMBER = 1100;

    /** So many digits cannot overflow a long. */
    private static final int SAFE_DIGITS = 18;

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
                .mapToObj(index -> position.forest.nameOf(position.keyAt(index)))
                .toList();
    }

    /** Returns whether a key has a value, which may be empty. */
    public boolean has(String key) {
        return find(key) >= 0;
    }

    /** Does {@link #has(String)} by id. */
    public boolean has(int key) {
        return find(key) >= 0;
    }

    /** Returns a key's text, untranslated, or throws {@link NoSuchElementException}. */
    public String get(String key) {
        return text(present(find(key), key));
    }

    /** Does {@link #get(String)} by id. */
    public String get(int key) {
        int value = find(key);
        return text(value >= 0 ? value : present(value, position.forest.nameOf(key)));
    }

    /** Returns a key's text, untranslated, or a fallback if the key is absent. */
    public String getOrDefault(String key, String fallback) {
        int value = find(key);
        return value < 0 ? fallback : text(value);
    }

    /**
     * Returns a key's value with its translatable parts, or throws {@link NoSuchElementException}.
     */
    public Value value(String key) {
        return position.decode(position.code(present(find(key), key)));
    }

    /** Appends a key's text, untranslated, and returns whether the key is present. */
    public boolean appendTo(int key, MutableText<?> target) {
        int value = find(key);
        if (value < 0) {
            return false;
        }
        append(value, target);
        return true;
    }

    /**
     * Returns a key's number, or a fallback if it is absent. Any other text throws {@link
     * NumberFormatException}.
     */
    public int getInt(String key, int fallback) {
        return has(key) ? getInt(position.forest.idOf(key), fallback) : fallback;
    }

    /** Does {@link #getInt(String, int)} by id. */
    public int getInt(int key, int fallback) {
        long number = getLong(key, fallback);
        if (number != (int) number) {
            throw notA("an int", key);
        }
        return (int) number;
    }

    /**
     * Returns a key's number, or a fallback if it is absent. Any other text throws {@link
     * NumberFormatException}.
     */
    public long getLong(String key, long fallback) {
        return has(key) ? getLong(position.forest.idOf(key), fallback) : fallback;
    }

    /** Does {@link #getLong(String, long)} by id. */
    public long getLong(int key, long fallback) {
        int value = find(key);
        if (value < 0) {
            return fallback;
        }
        int length = position.codeLength(value);
        if (length > 0 && length <= SAFE_DIGITS) {
            byte[] code = position.forest.bufferFor(length);
            position.copyCode(value, code);
            long number = 0;
            int at = 0;
            for (; at < length && code[at] >= '0' && code[at] <= '9'; at++) {
                number = 10 * number + (code[at] - '0');
            }
            if (at == length) {
                return number;
            }
        }
        Text text = shortText(key);
        try {
            return text == null ? fallback : Numbers.parseLong(text, 0, text.length(), 10);
        } catch (NumberFormatException other) {
            throw notA("a whole number", key);
        }
    }

    /**
     * Returns a key's number, or a fallback if it is absent. Any other text throws {@link
     * NumberFormatException}.
     */
    public double getDouble(String key, double fallback) {
        return has(key) ? getDouble(position.forest.idOf(key), fallback) : fallback;
    }

    /** Does {@link #getDouble(String, double)} by id. */
    public double getDouble(int key, double fallback) {
        Text text = shortText(key);
        try {
            return text == null ? fallback : text.parseDouble();
        } catch (NumberFormatException other) {
            throw notA("a number", key);
        }
    }

    /**
     * Returns true for {@code yes} and {@code true}, false for {@code no} and {@code false}, or a
     * fallback if the key is absent. Any other text throws {@link NumberFormatException}.
     */
    public boolean getBoolean(String key, boolean fallback) {
        return has(key) ? getBoolean(position.forest.idOf(key), fallback) : fallback;
    }

    /** Does {@link #getBoolean(String, boolean)} by id. */
    public boolean getBoolean(int key, boolean fallback) {
        Text text = shortText(key);
        if (text == null) {
            return fallback;
        }
        boolean yes = "yes".contentEquals(text) || "true".contentEquals(text);
        if (!yes && !"no".contentEquals(text) && !"false".contentEquals(text)) {
            throw notA("yes, no, true or false", key);
        }
        return yes;
    }

    /**
     * Returns where the node is, as {@code units/unit_type[3]}: a number counts the earlier
     * siblings with that tag, which takes a scan of them.
     */
    public abstract String path();

    /** Names the node in a message. The root's path is empty. */
    final String place() {
        String path = path();
        return path.isEmpty() ? "the root" : path;
    }

    private int find(String key) {
        int id = position.forest.idOf(key);
        if (id < 0) {
            position.anchor();
            return -1;
        }
        return position.find(id);
    }

    private int find(int key) {
        if (key <= 0 || key >= position.forest.names.size()) {
            throw new IllegalArgumentException(
                    key + " is no key id of this store: get one from keyId()");
        }
        return position.find(key);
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
        byte[] code = position.forest.bufferFor(length);
        position.copyCode(value, code);
        int from = Codes.textStart(code, length);
        return from < 0
                ? position.decode(Arrays.copyOf(code, length)).text()
                : new String(code, from, length - from, StandardCharsets.UTF_8);
    }

    private void append(int value, MutableText<?> target) {
        int length = position.codeLength(value);
        byte[] code = position.forest.bufferFor(length);
        position.copyCode(value, code);
        int from = Codes.textStart(code, length);
        if (from < 0) {
            target.append(text(value));
        } else {
            target.appendUtf8(code, from, length);
        }
    }

    /** Returns the store's one buffer with a key's text in it, or null if the key is absent. */
    private @Nullable Text shortText(int key) {
        int value = find(key);
        if (value < 0) {
            return null;
        }
        Text text = position.forest.shortText;
        text.clear();
        if (position.codeLength(value) <= LONGEST_NUMBER) {
            append(value, text);
        }
        return text;
    }

    private NumberFormatException notA(String kind, int key) {
        return new NumberFormatException(
                "the "
                        + position.forest.nameOf(key)
                        + " of /"
                        + path()
                        + " is \""
                        + get(key)
                        + "\", not "
                        + kind);
    }
}
