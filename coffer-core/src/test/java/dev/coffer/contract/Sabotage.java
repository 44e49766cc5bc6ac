package dev.coffer.contract;

/** What a check's callback throws. No container throws it of its own accord. */
final class Sabotage extends RuntimeException {
    private static final long serialVersionUID = 1;

    static void when(boolean due) {
        if (due) {
            throw new Sabotage();
        }
    }
}
