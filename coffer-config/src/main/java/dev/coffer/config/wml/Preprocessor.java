package dev.coffer.config.wml;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Scans text for quotes, calls and directives, and copies the rest to the output. It descends by
 * recursion, which {@link Limits#NESTING} bounds. {@link Calls} and {@link Directives} give meaning
 * to what it finds.
 */
final class Preprocessor {
    // Classes of bytes. A scan is given those that interrupt it.
    private static final int SPECIAL = 1;
    private static final int ENDS_GROUP = 2;
    private static final int ENDS_ITEM = 4;
    private static final byte[] CLASSES = new byte[256];

    /** Steps charged for a special byte or an argument, in rough proportion to the time taken. */
    private static final int TOKEN_COST = 32;

    private static final byte[] LINE_FEED = {'\n'};

    static {
        "<\"{#\u00FE".chars().forEach(b -> CLASSES[b] = SPECIAL);
        " \t\n(}".chars().forEach(b -> CLASSES[b] = ENDS_ITEM);
        CLASSES[')'] = ENDS_GROUP;
    }

    /** What a scan runs to. */
    private enum Until {
        END(SPECIAL),
        QUOTE(SPECIAL),
        ELSE_OR_ENDIF(SPECIAL),
        PARENTHESIS(SPECIAL | ENDS_GROUP),
        ITEM_END(SPECIAL | ENDS_ITEM);

        final int stops;

        Until(int stops) {
            this.stops = stops;
        }
    }

    private final Expansion output;
    private final Calls calls;
    private final Directives directives;
    private boolean quoted;
    private int nesting;

    Preprocessor(Sources sources, List<Define> defines, Expansion output) {
        this.output = output;
        Symbols symbols = new Symbols();
        Definitions definitions = new Definitions(symbols, output);
        definitions.predefine(Define.VERSION);
        defines.forEach(definitions::predefine);
        calls = new Calls(this, symbols, sources, output);
        directives = new Directives(this, symbols, definitions, sources, output);
    }

    /** Preprocesses a file or a folder that nothing includes. Its macros stay defined. */
    void read(Sources.Entry top) throws IOException {
        try {
            calls.include(top, null);
        } catch (Sources.Refusal e) {
            throw new WmlException(Place.of(top.path().toString()), e.reason());
        }
    }

    /** Does the same, and tells a watcher of each file. */
    void read(Sources.Entry top, Calls.IncludeWatcher watcher) throws IOException {
        calls.watcher = watcher;
        try {
            read(top);
        } finally {
            calls.watcher = null;
        }
    }

    /** Makes ready for another text, after an exception has ended one midway. */
    void abandonText() {
        quoted = false;
        nesting = 0;
        output.abandonText();
    }

    void expandFile(Frame frame) throws IOException {
        if (!quoted && Bytes.startsWith(frame.bytes, 0, frame.end, Encoding.BYTE_ORDER_MARK)) {
            frame.at = Encoding.BYTE_ORDER_MARK.length();
            output.warn(frame, 0, Encoding.SKIPPED_MARK);
        }
        expand(frame);
    }

    void expand(Frame frame) throws IOException {
        output.spend(frame, frame.end - frame.at + TOKEN_COST);
        output.mark(frame);
        scan(frame, Until.END);
    }

    /** Expands a default, which may hold quotes even if the call stands in some. */
    byte[] expandDefault(Frame frame) throws IOException {
        boolean wasQuoted = quoted;
        quoted = false;
        int start = output.beginCapture();
        expand(frame);
        quoted = wasQuoted;
        return output.endCapture(frame, start);
    }

    /**
     * Scans up to the {@code #} of a branch's closing directive, and returns whether it has one.
     */
    boolean branch(Frame frame) throws IOException {
        output.mark(frame);
        return scan(frame, Until.ELSE_OR_ENDIF);
    }

    /** Returns whether it stopped at what it was to run to, which it leaves unread. */
    private boolean scan(Frame frame, Until until) throws IOException {
        if (++nesting > Limits.NESTING) {
            throw frame.error(
                    frame.at,
                    "calls, arguments and conditionals nest past the limit of "
                            + Limits.NESTING
                            + "; does a macro call itself?");
        }
        while (true) {
            int stop = find(frame, until.stops);
            output.add(frame, frame.bytes, frame.at, stop);
            frame.at = stop;
            if (stop == frame.end || ends(frame, until)) {
                nesting--;
                return stop < frame.end;
            }
            special(frame);
        }
    }

    private static int find(Frame frame, int classes) {
        byte[] bytes = frame.bytes;
        int end = frame.end;
        for (int at = frame.at; at < end; at++) {
            if ((CLASSES[bytes[at] & 0xFF] & classes) != 0) {
                return at;
            }
        }
        return end;
    }

    private boolean ends(Frame frame, Until until) {
        byte next = frame.bytes[frame.at];
        return switch (until) {
            case END -> false;
            case QUOTE -> next == '"';
            case ELSE_OR_ENDIF -> next == '#' && Directives.endsBranch(frame);
            case PARENTHESIS -> next == ')';
            case ITEM_END -> CLASSES[next & 0xFF] == ENDS_ITEM || (next == '#' && !quoted);
        };
    }

    private void special(Frame frame) throws IOException {
        output.spend(frame, TOKEN_COST);
        byte next = frame.bytes[frame.at];
        if (next == '{') {
            call(frame);
        } else if (next == '"') {
            quote(frame);
        } else if (next == '#' && !quoted) {
            directives.run(frame);
            if (frame.at == frame.end) {
                // A comment ends its line even where the file or the body has no line feed.
                output.add(frame, LINE_FEED, 0, 1);
            }
        } else if (Bytes.startsWith(frame.bytes, frame.at, frame.end, "<<")) {
            raw(frame);
        } else if (next == Marker.LEAD
                && !output.skipping
                && !Marker.isTextualAt(frame.bytes, frame.at, frame.end)) {
            throw frame.error(frame.at, Marker.STRAY);
        } else {
            copy(frame, 1);
        }
    }

    private void copy(Frame frame, int count) {
        output.add(frame, frame.bytes, frame.at, frame.at + count);
        frame.at += count;
    }

    private void raw(Frame frame) {
        int stop = Bytes.findRawEnd(frame.bytes, frame.at + 2, frame.end);
        if (stop == frame.end) {
            throw frame.error(frame.at, "raw string is never closed by >>");
        }
        copy(frame, stop + 2 - frame.at);
    }

    private void quote(Frame frame) throws IOException {
        int start = frame.at;
        if (quoted) {
            throw frame.error(start, "nested quoted string: the call already stands in quotes");
        }
        quoted = true;
        copy(frame, 1);
        if (!scan(frame, Until.QUOTE)) {
            throw frame.error(start, "quoted string is never closed");
        }
        copy(frame, 1);
        quoted = false;
    }

    private void call(Frame frame) throws IOException {
        int start = frame.at++;
        int held = output.held;
        int depth = frame.depth;
        boolean wasInCall = frame.inCall;
        // The game counts depth afresh within arguments.
        frame.depth = 0;
        frame.inCall = true;

        byte[] name = frame.bytes;
        int from = frame.at;
        int to = find(frame, SPECIAL | ENDS_ITEM);
        if (to > from && to < frame.end && CLASSES[name[to] & 0xFF] == ENDS_ITEM) {
            frame.at = to;
        } else {
            name = computedName(frame, start);
            from = 0;
            to = name.length;
        }
        List<byte[]> arguments = arguments(frame, start);

        frame.depth = depth;
        frame.inCall = wasInCall;
        if (!output.skipping) {
            frame.callAt = start;
            calls.expand(frame, name, from, to, arguments);
            output.mark(frame);
        }
        output.held = held;
    }

    private byte[] computedName(Frame frame, int callStart) throws IOException {
        byte[] item = hasItem(frame, callStart) ? item(frame) : new byte[0];
        return Marker.strip(item, item.length);
    }

    private List<byte[]> arguments(Frame frame, int callStart) throws IOException {
        List<byte[]> arguments = List.of();
        if (hasItem(frame, callStart)) {
            arguments = new ArrayList<>();
            do {
                arguments.add(item(frame));
            } while (hasItem(frame, callStart));
        }
        frame.at++;
        return arguments;
    }

    /** Moves to the next item of a call, or to its closing brace. */
    private boolean hasItem(Frame frame, int callStart) throws IOException {
        while (frame.at < frame.end) {
            byte next = frame.bytes[frame.at];
            if (Bytes.isSpace(next)) {
                frame.at++;
            } else if (next == '#' && !quoted) {
                output.spend(frame, TOKEN_COST);
                directives.run(frame);
            } else {
                return next != '}';
            }
        }
        throw frame.error(callStart, "macro call is never closed by }");
    }

    private byte[] item(Frame frame) throws IOException {
        output.spend(frame, TOKEN_COST);
        int start = frame.at;
        int capture = output.beginCapture();
        output.mark(frame);
        if (frame.bytes[start] == '(') {
            frame.at++;
            if (!scan(frame, Until.PARENTHESIS)) {
                throw frame.error(start, "macro argument is never closed by )");
            }
            frame.at++;
        } else {
            scan(frame, Until.ITEM_END);
        }
        return output.endCapture(frame, capture);
    }
}
