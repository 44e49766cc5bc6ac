package dev.coffer.save;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Says why bytes cannot be loaded: they are cut short, damaged, no save at all, from a newer
 * Coffer, too large, or of state that is declared otherwise. The target is as it was.
 */
public final class SaveException extends IOException {
    private static final long serialVersionUID = 1;

    SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
