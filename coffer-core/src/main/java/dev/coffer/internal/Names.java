package dev.coffer.internal;

/** The rule for the names of budgets and containers, which keeps paths and reports unambiguous. */
public final class Names {
    private Names() {}

    public static String checked(String name) {
        boolean legal = !name.codePoints().allMatch(Character::isWhitespace);
        for (int i = 0; legal && i < name.length(); i++) {
            legal = name.charAt(i) != '/' && !Character.isISOControl(name.charAt(i));
        }
        if (!legal) {
            throw new IllegalArgumentException(
                    "a name must not be blank, or hold '/' or a control character: \""
                            + name
                            + '"');
        }
        return name;
    }
}
