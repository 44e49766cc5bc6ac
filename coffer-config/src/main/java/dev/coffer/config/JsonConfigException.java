package dev.coffer.config;

/** Text that is no valid JSON, or that passes a limit. The message is fit to print as it is. */
public final class JsonConfigException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;
    private final int column;
    private final String reason;

    JsonConfigException(String file, int line, int column, String reason) {
        super(file + (line == 0 ? "" : ":" + line + ":" + column) + ": " + reason);
        this.file = file;
        this.line = line;
        this.column = column;
        this.reason = reason;
    }

    JsonConfigException(String file, String reason) {
        this(file, 0, 0, reason);
    }

    /** Returns the file in which the fault was written. */
    public String file() {
        return file;
    }

    /** Returns the line, counted from 1, or 0 if the fault is the whole file's. */
    public int line() {
        return line;
    }

    /** Returns the character in the line, counted from 1, or 0 if the fault is the whole file's. */
    public int column() {
        return column;
    }

    /** Returns what is wrong, without the place. */
    public String reason() {
        return reason;
    }
}
