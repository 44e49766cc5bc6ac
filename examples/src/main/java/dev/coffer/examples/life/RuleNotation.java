package dev.coffer.examples.life;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the spellings of a B/S rule, and recognises other families of rules to refuse by name. */
final class RuleNotation {
    /** Births first, then survivals first. One letter settles which; {@code 23/3} is the second. */
    private static final List<Pattern> SPELLINGS =
            List.of(
                    Pattern.compile(
                            "(?=B|\\d*+ *+/ *+S)B?(?<births>\\d*+) *+/? *+S?(?<survivals>\\d*+)"),
                    Pattern.compile(
                            "(?=S|\\d*+ *+/)S?(?<survivals>\\d*+) *+/? *+B?(?<births>\\d*+)"));

    /** The first match gives the cause, so narrow shapes precede wide ones. */
    private static final List<Family> UNSUPPORTED =
            List.of(
                    new Family("[^:]++:[PTKCS]\\d.*", "it sets a bounded grid"),
                    new Family("[BS\\d/]++H", "it uses the hexagonal neighbourhood"),
                    new Family("[BS\\d/]++V", "it uses the von Neumann neighbourhood"),
                    new Family(
                            "[BS\\d]*+/[BS\\d]*+/[CG]?\\d++",
                            "it is a multi-state Generations rule"),
                    new Family(".*(HISTORY|SUPER)", "its cells have more than two states"),
                    new Family("MAP.*", "it is a non-totalistic MAP rule"),
                    new Family("R\\d++,C\\d.*", "it is a Larger than Life rule"),
                    new Family(
                            "[BS]?\\d[BS\\d/_]*+[-ACEIJKNQRTWYZ][-BS\\d/_ACEIJKNQRTWYZ]*+",
                            "it is an isotropic non-totalistic rule"));

    /** Endings that change nothing: a grid with no bounds, and Generations with two states. */
    private static final Pattern IDLE_ENDING =
            Pattern.compile("(?:(?<=/[BS\\d]{0,10})/[CG]?2)?(?::(?:[PT]0++(?:,0++)?)?)?$");

    private record Family(String shape, String cause) {}

    private RuleNotation() {}

    static Rule parse(String text) {
        String rule = IDLE_ENDING.matcher(text.strip().toUpperCase(Locale.ROOT)).replaceFirst("");
        if (rule.equals("LIFE")) {
            return Rule.CONWAY;
        }
        for (Pattern spelling : SPELLINGS) {
            Matcher parts = spelling.matcher(rule);
            if (parts.matches()) {
                try {
                    return new Rule(
                            counts(parts.group("births")), counts(parts.group("survivals")));
                } catch (IllegalArgumentException e) {
                    throw unsupported(text, String.valueOf(e.getMessage()));
                }
            }
        }
        for (Family family : UNSUPPORTED) {
            if (rule.matches(family.shape())) {
                throw unsupported(text, family.cause());
            }
        }
        throw unsupported(text, "only two-state rules written like B3/S23 are known");
    }

    private static int counts(String digits) {
        return digits.chars().reduce(0, (bits, digit) -> bits | (1 << (digit - '0')));
    }

    private static IllegalArgumentException unsupported(String text, String cause) {
        return new IllegalArgumentException(
                "rule " + Excerpt.of(text.strip()) + " is not supported: " + cause);
    }
}
