package dev.coffer.examples.life;

/**
 * The numbers of live neighbours at which a dead cell is born and a live cell survives.
 *
 * @param births bit {@code n} is set if {@code n} neighbours bring a dead cell to life
 * @param survivals bit {@code n} is set if {@code n} neighbours keep a live cell alive
 */
public record Rule(int births, int survivals) {
    static final int MAX_NEIGHBOURS = 8;

    /** Conway's own rule, B3/S23. */
    public static final Rule CONWAY = new Rule(1 << 3, (1 << 2) | (1 << 3));

    /**
     * Checks the rule.
     *
     * @throws IllegalArgumentException if it counts past eight neighbours, or has B0
     */
    public Rule {
        if ((births | survivals) >>> (MAX_NEIGHBOURS + 1) != 0) {
            throw new IllegalArgumentException("a cell has only 8 neighbours");
        }
        if ((births & 1) != 0) {
            throw new IllegalArgumentException("B0 would fill the unbounded plane in one step");
        }
    }

    /**
     * Reads a rule such as {@code B3/S23}, {@code S23/B3} or {@code 23/3}, in either letter case.
     *
     * @throws IllegalArgumentException with the cause, if it is no rule that {@link Life} can run
     */
    public static Rule parse(String text) {
        return RuleNotation.parse(text);
    }

    /** Returns whether a dead cell with so many live neighbours comes to life. */
    public boolean isBorn(int neighbours) {
        return ((births >>> neighbours) & 1) != 0;
    }

    /** Returns whether a live cell with so many live neighbours stays alive. */
    public boolean survives(int neighbours) {
        return ((survivals >>> neighbours) & 1) != 0;
    }

    /** Returns the rule in the form {@code B3/S23}. */
    @Override
    public String toString() {
        return "B" + digits(births) + "/S" + digits(survivals);
    }

    private static String digits(int counts) {
        StringBuilder digits = new StringBuilder();
        for (int rest = counts; rest != 0; rest &= rest - 1) {
            digits.append(Integer.numberOfTrailingZeros(rest));
        }
        return digits.toString();
    }
}
