package dev.coffer.config.wml;

import dev.coffer.config.ConfigSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns text, fed in pieces of any size, into calls on a sink. It holds only a window of the text,
 * which grows when one statement does not fit.
 */
final class Parser {
    private static final int FIRST_WINDOW = 32 * 1024;

    /** Stopping this far before a window's end spares most statements a second reading. */
    private static final int MARGIN = 1024;

    /** One object serves every tag at its depth. */
    private static final class OpenTag {
        final Buffer name = new Buffer();
        final Position position = new Position("");
    }

    private final ConfigSink sink;
    private final Warnings warnings;
    private final boolean preprocessed;
    private final boolean expanded;
    private final Tokenizer tokens;
    private final Position start;
    private final Assignment assignment;
    private final List<OpenTag> tags = new ArrayList<>();
    private int depth;
    private byte[] window = new byte[FIRST_WINDOW + 1];
    private int size;
    private long bytesFed;
    private long items;
    private boolean warnedOfByteOrderMark;

    private Parser(
            String file,
            @Nullable Origins origins,
            boolean expanded,
            ConfigSink sink,
            Warnings warnings) {
        this.sink = sink;
        this.warnings = warnings;
        this.preprocessed = origins != null;
        this.expanded = expanded;
        tokens = new Tokenizer(file, origins);
        start = new Position(file);
        assignment = new Assignment(tokens, start);
    }

    /** Text that was compressed has limits on its size, which a plain file does not need. */
    static Parser direct(String file, boolean compressed, ConfigSink sink, Warnings warnings) {
        return new Parser(file, null, compressed, sink, warnings);
    }

    static Parser preprocessed(String file, Origins origins, ConfigSink sink, Warnings warnings) {
        return new Parser(file, origins, true, sink, warnings);
    }

    void feed(byte[] text, int from, int to) {
        bytesFed += to - from;
        if (expanded && bytesFed > Limits.EXPANDED_BYTES) {
            throw tooLarge(Limits.mebibytes(Limits.EXPANDED_BYTES));
        }
        int next = from;
        while (next < to) {
            if (size == window.length - 1) {
                makeRoom();
            }
            int count = Math.min(to - next, window.length - 1 - size);
            System.arraycopy(text, next, window, size, count);
            size =
                    preprocessed
                            ? size + count
                            : Bytes.dropCarriageReturns(window, size, size + count);
            next += count;
        }
    }

    void finish() {
        tokens.open(window, size, true);
        while (tokens.offset() < size) {
            statement();
        }
        if (depth > 0) {
            OpenTag tag = tags.get(depth - 1);
            throw tokens.error(tag.position, "tag [" + tag.name.show() + "] is never closed");
        }
    }

    private void makeRoom() {
        tokens.open(window, size, false);
        try {
            while (tokens.offset() < size - MARGIN) {
                tokens.checkpoint();
                statement();
            }
        } catch (Tokenizer.Incomplete e) {
            tokens.rewind();
        }
        int rest = size - tokens.offset();
        if (rest == Limits.STATEMENT_BYTES) {
            throw tokens.error(
                    tokens.position,
                    "statement passes the limit of "
                            + Limits.mebibytes(Limits.STATEMENT_BYTES)
                            + "; is a quote left open?");
        }
        // Doubling keeps the repeated readings of a long statement linear in total.
        byte[] next =
                rest > size / 2 && size < Limits.STATEMENT_BYTES ? new byte[2 * size + 1] : window;
        System.arraycopy(window, tokens.offset(), next, 0, rest);
        window = next;
        size = rest;
    }

    private void statement() {
        int first = tokens.skipBlanks();
        start.set(tokens.position);
        if (first == 0xEF && tokens.skipByteOrderMark()) {
            warnOfByteOrderMark();
            return;
        }
        int token = tokens.next();
        if (token == Tokenizer.WORD) {
            count(assignment.read());
            assignment.writeTo(sink);
        } else if (token == '[') {
            tag();
        } else if (token != '\n' && token != Tokenizer.END) {
            String advice =
                    token == '{' && !preprocessed
                            ? "; macro calls need the preprocessor, which raw and compressed files"
                                    + " skip"
                            : "";
            throw error("expected a [tag] or a key, but found " + describe(token) + advice);
        }
    }

    private void warnOfByteOrderMark() {
        // Once only, since finding a place in preprocessed text is slow.
        if (!warnedOfByteOrderMark) {
            warnedOfByteOrderMark = true;
            warnings.add(tokens.place(start), Encoding.SKIPPED_MARK);
        }
    }

    private void tag() {
        int prefix = tokens.next();
        int token = prefix == '/' || prefix == '+' ? tokens.next() : prefix;
        if (token != Tokenizer.WORD) {
            throw error("expected a tag name, but found " + describe(token));
        }
        if (tokens.to - tokens.from > Limits.NAME_BYTES) {
            throw error("tag name passes the limit of " + Limits.NAME_BYTES + " bytes");
        }
        if (depth == tags.size()) {
            tags.add(new OpenTag());
        }
        OpenTag tag = tags.get(depth);
        tag.name.size = 0;
        tag.name.add(tokens.text, tokens.from, tokens.to);
        token = tokens.next();
        if (token != ']') {
            throw error(
                    "expected ] after the tag name '"
                            + tag.name.show()
                            + "', but found "
                            + describe(token));
        }
        if (prefix == '/') {
            close(tag.name);
        } else {
            open(tag, prefix == '+');
        }
    }

    private void open(OpenTag tag, boolean again) {
        if (depth == Limits.TAG_DEPTH) {
            throw error("tags nest past the limit of " + Limits.TAG_DEPTH);
        }
        count(1);
        tag.position.set(start);
        depth++;
        if (again) {
            sink.reopenChild(tag.name.bytes, 0, tag.name.size);
        } else {
            sink.openChild(tag.name.bytes, 0, tag.name.size);
        }
    }

    private void close(Buffer name) {
        if (depth == 0) {
            throw error("closing tag [/" + name.show() + "] has no opening tag");
        }
        OpenTag tag = tags.get(depth - 1);
        if (!Arrays.equals(name.bytes, 0, name.size, tag.name.bytes, 0, tag.name.size)) {
            throw error(
                            "closing tag [/"
                                    + name.show()
                                    + "] does not match ["
                                    + tag.name.show()
                                    + "]")
                    .withNote(
                            tokens.place(tag.position)
                                    .describe("[" + tag.name.show() + "] was opened here"));
        }
        depth--;
        sink.closeChild();
    }

    private void count(int more) {
        items += more;
        if (expanded && items > Limits.EXPANDED_ITEMS) {
            throw tooLarge(Limits.EXPANDED_ITEMS + " tags and attributes");
        }
    }

    private WmlException tooLarge(String limit) {
        return error(
                (preprocessed ? "preprocessed" : "decompressed")
                        + " text passes the limit of "
                        + limit);
    }

    private WmlException error(String reason) {
        return tokens.error(start, reason);
    }

    static String describe(int token) {
        return switch (token) {
            case Tokenizer.END -> "the end of the text";
            case Tokenizer.WORD -> "a word";
            case Tokenizer.STRING -> "a string";
            case '\n' -> "the end of the line";
            default ->
                    token > ' ' && token <= '~'
                            ? "'" + (char) token + "'"
                            : String.format("byte 0x%02X", token);
        };
    }
}
