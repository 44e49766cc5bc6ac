package dev.coffer.memory;

/** The base of a class that lends whole containers, such as {@code Scratch}. */
public abstract class Lender {
    /** For the author of a lender. */
    protected Lender() {}

    /**
     * Makes an empty container refuse every write. Lists, deques, hash sets and hash maps then
     * refuse every read too.
     */
    protected static void withdraw(Container<?> container) {
        container.setReturned(true);
    }

    /** Undoes {@link #withdraw}, and forgets the last borrower's name and high-water mark. */
    protected static void reissue(Container<?> container) {
        container.setReturned(false);
    }
}
