package dev.coffer.inspect;

import java.util.Locale;

/** Makes any name fit to show: on one line, short, and unable to steer a terminal. */
final class Printable {
    /** In code points, before any is escaped. */
    static final int LONGEST = 100;

    private static final int NON_JOINER = 0x200c;
    private static final int JOINER = 0x200d;

    private Printable() {}

    /** Cuts from the middle, since paths and numbered names differ at their ends. */
    static String of(String name) {
        String cut = name;
        if (name.codePointCount(0, name.length()) > LONGEST) {
            cut =
                    name.substring(0, name.offsetByCodePoints(0, LONGEST / 2))
                            + "..."
                            + name.substring(
                                    name.offsetByCodePoints(name.length(), 3 - LONGEST / 2));
        }
        StringBuilder text = new StringBuilder();
        cut.codePoints().forEach(codePoint -> append(text, codePoint));
        return text.toString();
    }

    /** Returns the name of something in a budget, such as {@code game/physics/hits}. */
    static String of(String budgetPath, String name) {
        return of(budgetPath) + "/" + of(name);
    }

    private static void append(StringBuilder text, int codePoint) {
        for (char unit : Character.toChars(codePoint)) {
            if (isVisible(codePoint)) {
                text.append(unit);
            } else {
                text.append(String.format(Locale.ROOT, "\\u%04X", (int) unit));
            }
        }
    }

    private static boolean isVisible(int codePoint) {
        return switch (Character.getType(codePoint)) {
            case Character.CONTROL,
                    Character.SURROGATE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR ->
                    false;
            // Most of these reorder or hide text, but Persian and emoji need the joiners.
            case Character.FORMAT -> codePoint == NON_JOINER || codePoint == JOINER;
            default -> true;
        };
    }
}
