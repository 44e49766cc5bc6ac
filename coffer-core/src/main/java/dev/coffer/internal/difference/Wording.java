package dev.coffer.internal.difference;

import dev.coffer.internal.Failures;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.memory.Container;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Words values and names on one short line. It never calls a user's {@code toString}. */
public final class Wording {
    private static final int LONGEST_TEXT = 100;

    /** How much of two long texts is shown before the first char that differs. */
    private static final int CONTEXT = 20;

    private static final int MOST_BITS = 300;
    private static final int MOST_FIELDS = 8;
    private static final int MOST_LEVELS = 2;

    /** The kinds of node whose fields a user has named. */
    static final Set<String> USERS_KINDS = Set.of("state", "object", "record");

    private Wording() {}

    /** Returns a node's names, with the place added to each that is empty, reserved or repeated. */
    public static List<String> labelsOf(SavedNode node, String... reserved) {
        Set<String> taken = new HashSet<>(List.of(reserved));
        List<String> labels = new ArrayList<>();
        for (String name : node.names()) {
            labels.add(!name.isEmpty() && taken.add(name) ? name : name + "#" + labels.size());
        }
        return labels;
    }

    static String name(String name) {
        return excerpt(name, 0);
    }

    static String nameOf(Class<?> type) {
        return type.getSimpleName().isEmpty() ? type.getName() : type.getSimpleName();
    }

    static String of(@Nullable Object value) {
        return of(value, MOST_LEVELS);
    }

    /** Words a value so that it shows how it differs from another. */
    static String against(@Nullable Object value, @Nullable Object other) {
        String text = textOf(value);
        String otherText = textOf(other);
        if (text != null && otherText != null && !text.equals(otherText)) {
            int same = 0;
            int shorter = Math.min(text.length(), otherText.length());
            while (same < shorter && text.charAt(same) == otherText.charAt(same)) {
                same++;
            }
            int from = same < LONGEST_TEXT - CONTEXT ? 0 : same - CONTEXT;
            return '"' + excerpt(text, from) + (from == 0 ? "\"" : "\" (from char " + from + ")");
        }
        String words = of(value);
        if (value == null || other == null || !words.equals(of(other))) {
            return words;
        }
        if (typeOf(value) != typeOf(other)) {
            return words + " (" + nameOf(typeOf(value)) + ")";
        }
        return value instanceof Specimen specimen ? words + " with " + checksumOf(specimen) : words;
    }

    static String checksumOf(Specimen specimen) {
        return "checksum " + Long.toHexString(specimen.checksum);
    }

    private static String of(@Nullable Object value, int levels) {
        String text = textOf(value);
        if (text != null) {
            return '"' + excerpt(text, 0) + '"';
        }
        if (value instanceof Specimen specimen) {
            return ofSpecimen(specimen, levels);
        }
        if (value instanceof SavedNode node) {
            if (levels > 0 && USERS_KINDS.contains(node.kind)) {
                return fieldsOf(node, levels);
            }
            return node.kind.equals("parts") ? "parts" : "a " + name(node.kind);
        }
        return value instanceof SavedRows ? "rows" : ofPlain(value);
    }

    private static String ofSpecimen(Specimen specimen, int levels) {
        Object object = specimen.object;
        SavedNode node = null;
        try {
            node = levels == 0 || object instanceof Container ? null : specimen.outline();
        } catch (RuntimeException unreadable) {
            // Its class alone must do.
        }
        return node != null && USERS_KINDS.contains(node.kind)
                ? nameOf(object.getClass()) + fieldsOf(node, levels)
                : ofPlain(object);
    }

    private static String fieldsOf(SavedNode node, int levels) {
        StringJoiner fields = new StringJoiner(", ");
        int count = node.names().size();
        for (int field = 0; field < Math.min(count, MOST_FIELDS); field++) {
            fields.add(node.names().get(field) + "=" + of(node.valueAt(field), levels - 1));
        }
        return "[" + name(fields + (count > MOST_FIELDS ? ", ..." : "")) + "]";
    }

    private static String ofPlain(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        if (value instanceof Character unit) {
            return "'" + name(unit.toString()) + "'";
        }
        if (value.getClass() == BigInteger.class || value.getClass() == BigDecimal.class) {
            BigInteger digits =
                    value instanceof BigDecimal big ? big.unscaledValue() : (BigInteger) value;
            return digits.bitLength() > MOST_BITS
                    ? "a number of " + digits.bitLength() + " bits"
                    : value.toString();
        }
        if (value.getClass().getName().matches("java\\.time\\.\\w+")) {
            return value.toString();
        }
        String words = Failures.describe(value);
        return words.startsWith("(") ? "(" + nameOf(value.getClass()) + ")" : words;
    }

    private static Class<?> typeOf(Object value) {
        Object object = value instanceof Specimen specimen ? specimen.object : value;
        return object instanceof Enum<?> constant
                ? constant.getDeclaringClass()
                : object.getClass();
    }

    private static @Nullable String textOf(@Nullable Object value) {
        if (value instanceof Specimen specimen && specimen.object instanceof CharSequence) {
            return specimen.text();
        }
        return value instanceof String text ? text : null;
    }

    /** Escapes what could break a line, steer a terminal or fail to encode. */
    private static String excerpt(String text, int from) {
        int end = from + Math.min(text.length() - from, LONGEST_TEXT);
        StringBuilder shown = new StringBuilder(from > 0 ? "..." : "");
        for (int point : text.substring(from, end).codePoints().toArray()) {
            switch (Character.getType(point)) {
                case Character.CONTROL,
                        Character.FORMAT,
                        Character.SURROGATE,
                        Character.LINE_SEPARATOR,
                        Character.PARAGRAPH_SEPARATOR ->
                        shown.append(String.format("\\u%04x", point));
                default -> shown.appendCodePoint(point);
            }
        }
        return shown.append(end < text.length() ? "..." : "").toString();
    }
}
