package dev.coffer.internal.save;

/** The numbers that docs/save-format.md describes. None may change within a version. */
final class Format {
    static final int VERSION = 1;

    /** The bytes 0x89, "CFS", CR, LF, 0x1a and LF. Handling a save as text changes some. */
    static final long MAGIC = 0x0a1a0a0d53464389L;

    static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;
    static final int MOST_IN_BLOCK = 1 << 16;
    static final int LAST_BLOCK = Integer.MIN_VALUE;
    static final int MOST_BYTES = 2_000_000_000;

    /** Far below what overflows a thread's stack. */
    static final int MOST_DEPTH = 200;

    // What stands for a name, below the numbers of those that came before.
    static final int END = 0;
    static final int NEW_NAME = 1;
    static final int FIRST_KNOWN_NAME = 2;

    // The tags of values.
    static final int NULL = 0;
    static final int FALSE = 1;
    static final int TRUE = 2;
    static final int BYTE = 3;
    static final int SHORT = 4;
    static final int CHAR = 5;
    static final int INT = 6;
    static final int LONG = 7;
    static final int FLOAT = 8;
    static final int DOUBLE = 9;
    static final int TEXT = 10;
    static final int UUID = 11;
    static final int BIG_INTEGER = 12;
    static final int BIG_DECIMAL = 13;
    static final int NODE = 14;
    static final int ROWS = 15;
    static final int SHARED = 16;
    static final int REFERENCE = 17;

    private Format() {}
}
