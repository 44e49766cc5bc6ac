package dev.coffer.config.wml;

import java.io.Serial;
import java.util.List;

/** Text that is no valid WML, or that passes a limit. The message is fit to print as it is. */
public final class WmlException extends RuntimeException {
    @Serial private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final String reason;
    private final String[] chain;

    WmlException(Place place, String reason) {
        this(place, reason, place.describe(reason));
    }

    private WmlException(Place place, String reason, String message) {
        super(message);
        this.file = place.file();
        this.line = place.line();
        this.reason = reason;
        this.chain = place.chain().toArray(new String[0]);
    }

    /** Returns the file in which the fault was written. */
    public String file() {
        return file;
    }

    /** Returns the line, counted from 1, or 0 if the fault is the whole file's. */
    public int line() {
        return line;
    }

    /** Returns what is wrong, without the place. */
    public String reason() {
        return reason;
    }

    /** Returns the macro calls and includes that led to the line, innermost first. */
    public List<String> chain() {
        return List.of(chain);
    }

    /** Returns the same error, with more to say at the end of its message. */
    WmlException withNote(String note) {
        return new WmlException(new Place(file, line, chain()), reason, getMessage() + "\n" + note);
    }
}
