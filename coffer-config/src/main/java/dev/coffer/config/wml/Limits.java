package dev.coffer.config.wml;

/** The bounds that stop runaway input. {@code docs/wml.md} states each of them. */
final class Limits {
    static final int MIB = 1 << 20;

    /** Tags within tags. The game writes no more. */
    static final int TAG_DEPTH = 1000;

    /** Bytes in the name of a tag, macro, path or textdomain. */
    static final int NAME_BYTES = 4096;

    /** Bytes in one assignment, tag or comment, which the parser must hold whole. */
    static final int STATEMENT_BYTES = 32 * MIB;

    /** Keys, or translatable parts, in one assignment. */
    static final int STATEMENT_PIECES = 100_000;

    /** Bytes that decompression or the preprocessor may yield. */
    static final int EXPANDED_BYTES = 512 * MIB;

    /** Tags and attributes that they may yield, since those cost a tree more than their bytes. */
    static final int EXPANDED_ITEMS = 10_000_000;

    /** The game's count of depth, at which a macro can no longer be called. */
    static final int MACRO_DEPTH = 100;

    /** The same count, at which a path can no longer be included. */
    static final int INCLUDE_DEPTH = 40;

    /** Bodies, files, arguments, quotes and conditionals open at once. It bounds the stack. */
    static final int NESTING = 400;

    static final int PARAMETERS = 256;
    static final int MACROS = 1_000_000;
    static final int TEXTDOMAINS = 10_000;

    /** Bytes of the arguments of all calls in progress. */
    static final int ARGUMENT_BYTES = 64 * MIB;

    /** Bytes of all distinct source files. */
    static final int SOURCE_BYTES = 256 * MIB;

    /** Distinct paths looked up, and folder entries listed. */
    static final int PATHS = 200_000;

    /** The preprocessor's steps, of which scanning or copying a byte is one. */
    static final long WORK = 2_000_000_000L;

    /** Distinct ones. */
    static final int WARNINGS = 1000;

    private Limits() {}

    static String mebibytes(int bytes) {
        return bytes / MIB + " MiB";
    }
}
