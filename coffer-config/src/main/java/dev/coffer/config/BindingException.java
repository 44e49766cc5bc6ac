package dev.coffer.config;

/** A tree does not fit a record. The message names the place, and what is wrong there. */
public final class BindingException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;

    BindingException(String path, String reason, Throwable cause) {
        super((path.isEmpty() ? "the root" : path) + " " + reason, cause);
        this.path = path;
    }

    /**
     * Returns where the wrong or missing value is, from the root, as {@code units/item[3]/cost}.
     */
    public String path() {
        return path;
    }
}
