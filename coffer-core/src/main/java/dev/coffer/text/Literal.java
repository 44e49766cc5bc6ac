package dev.coffer.text;

/** The text between two fields of a format. Most are short and ASCII, and go in as one block. */
final class Literal {
    private final String text;
    private final int length;
    private final boolean fitsBlock;
    private final long block;

    Literal(String text) {
        this.text = text;
        this.length = text.length();
        this.fitsBlock = length <= Long.BYTES && text.chars().allMatch(unit -> unit < 0x80);
        long packed = 0;
        for (int index = length - 1; fitsBlock && index >= 0; index--) {
            packed = packed << Byte.SIZE | text.charAt(index);
        }
        this.block = packed;
    }

    /** Returns the most bytes that appending this touches. */
    int room() {
        return fitsBlock ? Long.BYTES : 3 * length;
    }

    void appendTo(Utf8Text line) {
        if (fitsBlock) {
            line.appendBlockUnchecked(block, length);
        } else {
            line.append(text);
        }
    }
}
