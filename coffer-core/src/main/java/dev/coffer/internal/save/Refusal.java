package dev.coffer.internal.save;

import org.jspecify.annotations.Nullable;

/** Ends a load whose bytes are of no use. The caller of the load gets a checked exception. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        this(reason, null);
    }

    public Refusal(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    /** Throws unless something holds that does in every save which Coffer writes. */
    public static void unless(boolean holds, String otherwise) {
        if (!holds) {
            throw damaged(otherwise);
        }
    }

    public static Refusal damaged(String finding) {
        return new Refusal("the save is damaged: " + finding);
    }
}
