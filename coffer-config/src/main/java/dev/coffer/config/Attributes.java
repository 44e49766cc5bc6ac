package dev.coffer.config;

import dev.coffer.text.MutableText;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The attribute getters of a {@link Config}. Each takes a key's name, or its {@linkplain
 * ConfigStore#keyId id}. Those that return no object make no garbage for plain text, unless a page
 * must be read, the tree has just changed its shape or state, or the thread's small buffer must
 * grow. To the getters, a key whose value is JSON's null is absent.
 */
abstract sealed class Attributes permits Elements {
    static final String BOOLEANS = "yes, no, true or false";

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

    /**
     * Returns a new list of the attributes' keys: in a JSON object's order, or else in byte order.
     */
    public List<String> keys() {
        position.use();
        return IntStream.of(position.attributesInOrder())
                .mapToObj(index -> position.forest.names.get(position.keyAt(index)))
                .toList();
    }

    /** Returns whether a key has a value, which may be empty or JSON's null. */
    public boolean has(String key) {
        return find(idOf(key)) >= 0;
    }

    /** Does {@link #has(String)} by id. */
    public boolean has(int key) {
        return find(idIn(key)) >= 0;
    }

    /** Returns the kind of a key's value, or throws {@link NoSuchElementException}. */
    public ValueKind kindOf(String key) {
        int value = find(idOf(key));
        if (value < 0) {
            throw absent(key);
        }
        return position.kind() == NodeKind.TAG
                ? ValueKind.STRING
                : values().kindInJson(position.imageOrNull(), value);
    }

    /**
     * Returns a key's text, untranslated, or throws {@link NoSuchElementException}. A value that
     * was read since the last garbage collection mostly comes back as the same string.
     */
    public String get(String key) {
        String text = text(idOf(key));
        if (text == null) {
            throw absent(key);
        }
        return text;
    }

    /** Does {@link #get(String)} by id. */
    public String get(int key) {
        String text = text(idIn(key));
        if (text == null) {
            throw absent(position.forest.names.get(idIn(key)));
        }
        return text;
    }

    /** Returns a key's text, untranslated, or a fallback if the key is absent. */
    public String getOrDefault(String key, String fallback) {
        String text = text(idOf(key));
        return text == null ? fallback : text;
    }

    /**
     * Returns a key's value with its translatable parts, or throws {@link NoSuchElementException}.
     */
    public Value value(String key) {
        int value = find(idOf(key));
        if (value < 0 || values().isNull(position.imageOrNull(), value)) {
            throw absent(key);
        }
        return Values.decode(position.code(value));
    }

    /** Appends a key's text, untranslated, and returns whether the key is present. */
    public boolean appendTo(int key, MutableText<?> target) {
        int value = findValue(idIn(key));
        return value >= 0 && values().appendTo(position.imageOrNull(), value, target);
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

    final Values values() {
        return position.forest.values;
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

    private NoSuchElementException absent(String key) {
        refuseIfChild(idOf(key));
        return new NoSuchElementException(
                place()
                        + (has(key) ? " has null for the key " : " has no key ")
                        + key
                        + ": use getOrDefault if it may be absent");
    }

    /** A fallback would hide that a JSON object has the key, with a value of the wrong kind. */
    private void refuseIfChild(int id) {
        if (id >= 0 && position.kind() == NodeKind.OBJECT && position.indexOfTag(id) >= 0) {
            throw new NoSuchElementException(
                    "the "
                            + position.forest.names.get(id)
                            + " of "
                            + place()
                            + " is an object or an array: use child");
        }
    }

    private int findValue(int id) {
        int value = find(id);
        if (value < 0) {
            refuseIfChild(id);
        }
        return value;
    }

    private @Nullable String text(int id) {
        int value = findValue(id);
        return value < 0 ? null : values().text(position.imageOrNull(), value);
    }

    private int intOf(int id, int fallback) {
        int value = findValue(id);
        if (SmallNumbers.isWhole(value)) {
            return SmallNumbers.digitsOf(value);
        }
        long number = parseLong(id, value, fallback);
        if (number != (int) number) {
            throw notA("an int", id);
        }
        return (int) number;
    }

    private long longOf(int id, long fallback) {
        int value = findValue(id);
        return SmallNumbers.isWhole(value)
                ? SmallNumbers.digitsOf(value)
                : parseLong(id, value, fallback);
    }

    private long parseLong(int id, int value, long fallback) {
        try {
            return value < 0 ? fallback : values().longOf(position.imageOrNull(), value, fallback);
        } catch (NumberFormatException other) {
            throw notA("a whole number", id);
        }
    }

    private double doubleOf(int id, double fallback) {
        int value = findValue(id);
        return SmallNumbers.isOne(value)
                ? SmallNumbers.doubleOf(value)
                : parseDouble(id, value, fallback);
    }

    private double parseDouble(int id, int value, double fallback) {
        try {
            return value < 0
                    ? fallback
                    : values().doubleOf(position.imageOrNull(), value, fallback);
        } catch (NumberFormatException other) {
            throw notA("a number", id);
        }
    }

    private boolean booleanOf(int id, boolean fallback) {
        int value = findValue(id);
        try {
            return value < 0
                    ? fallback
                    : values().booleanOf(position.imageOrNull(), value, fallback);
        } catch (NumberFormatException other) {
            throw notA(BOOLEANS, id);
        }
    }

    private NumberFormatException notA(String kind, int id) {
        return notA(kind, "the " + position.forest.names.get(id), String.valueOf(text(id)));
    }

    final NumberFormatException notA(String kind, String member, String text) {
        return new NumberFormatException(
                member
                        + " of /"
                        + Places.briefly(position)
                        + " is \""
                        + shown(text)
                        + "\", not "
                        + kind);
    }

    /** Shortens a value for a message. */
    static String shown(String text) {
        return text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
    }
}
