package dev.coffer.examples.life;

/** The digits read since the last run of cells. */
final class RunCount {
    private static final int NONE = -1;

    private final PatternBuilder pattern;
    private int value = NONE;

    RunCount(PatternBuilder pattern) {
        this.pattern = pattern;
    }

    void addDigit(int digit) throws PatternException {
        value = pattern.checkExtent(Math.max(value, 0) * 10L + (digit - '0'));
    }

    boolean isPending() {
        return value != NONE;
    }

    /** Returns the length of the run that the digits stand before, and starts afresh. */
    int take() {
        if (value == 0) {
            pattern.warn("a run count of 0 is read as 1, as in Golly");
        }
        int length = Math.max(value, 1);
        value = NONE;
        return length;
    }

    @Override
    public String toString() {
        return Integer.toString(value);
    }
}
