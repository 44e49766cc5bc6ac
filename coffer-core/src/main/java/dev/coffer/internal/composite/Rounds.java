package dev.coffer.internal.composite;

/**
 * Says when several parts are all ready for a copy. Taking storage for one may run a budget's
 * handler, which may change one that was ready. So only a round that took none proves that all are.
 */
public final class Rounds {
    private Rounds() {}

    /**
     * Returns whether another round is needed, or throws if there have been too many.
     *
     * @param round counts from zero
     * @param holder what the parts belong to, for the message
     */
    public static boolean needAnother(boolean tookStorage, int round, int parts, Class<?> holder) {
        if (tookStorage && round > parts) {
            throw new IllegalStateException(
                    "the parts of a "
                            + holder.getSimpleName()
                            + " never have their storage all at once: a budget's handler keeps"
                            + " changing one to make room for another. Raise the limit, or have the"
                            + " handler leave the parts alone");
        }
        return tookStorage;
    }
}
