package dev.coffer.config.wml;

/** Knows, by their first bytes, files that are not the text that the game reads. */
final class Encoding {
    /** How much of a file is looked at. */
    static final int HEAD = 4096;

    static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";
    static final String SKIPPED_MARK = "skipped a UTF-8 byte order mark";

    private Encoding() {}

    /** Refuses what would otherwise be misread in silence, or with a baffling error. */
    static void check(byte[] text, String file) {
        int length = Math.min(text.length, HEAD);
        if (Bytes.startsWith(text, 0, length, "\u0089COF")) {
            throw new WmlException(
                    Place.of(file),
                    "this is a store file, which opens only as a plain file: not compressed, piped"
                            + " or as WML");
        }
        if (isWide(text, length)) {
            throw new WmlException(
                    Place.of(file), "the file is UTF-16 or UTF-32; save it as UTF-8");
        }
        boolean innerReturn = Bytes.find(text, 0, length, '\r') < length - 1;
        if (innerReturn && Bytes.find(text, 0, length, '\n') == length) {
            throw new WmlException(
                    Place.of(file),
                    "lines end in a lone CR; save the file with LF or CRLF line ends");
        }
    }

    /** Adds the likely cause to an error. A NUL is lawful in a string, so it is none by itself. */
    static WmlException explain(WmlException error, byte[] text) {
        int length = Math.min(text.length, HEAD);
        return Bytes.find(text, 0, length, 0) < length
                ? error.withNote("The file holds NUL bytes, so it is probably binary and not WML.")
                : error;
    }

    private static boolean isWide(byte[] text, int length) {
        if (Bytes.startsWith(text, 0, length, "\u00FF\u00FE")
                || Bytes.startsWith(text, 0, length, "\u00FE\u00FF")) {
            return true;
        }
        return length >= 4
                && ((text[0] > 0 && text[1] == 0 && text[2] > 0 && text[3] == 0)
                        || (text[0] == 0 && text[1] > 0 && text[2] == 0 && text[3] > 0));
    }
}
