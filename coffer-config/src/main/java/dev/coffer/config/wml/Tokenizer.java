package dev.coffer.config.wml;

import java.io.Serial;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a window of text into tokens, and follows its lines and textdomains.
 *
 * <p>A token that may go on past the window throws {@link Incomplete}. The caller then goes back to
 * its last {@link #checkpoint}, and tries again with more text.
 */
final class Tokenizer {
    // Any other token is one byte, and that byte is its kind.
    static final int END = -1;
    static final int WORD = 256;
    static final int STRING = 257;

    static final String DEFAULT_DOMAIN = "wesnoth";

    private static final int MARKER = Marker.LEAD & 0xFF;
    private static final Pattern LINE = Pattern.compile("line (\\d{1,9})(?: (\\S+).*)?");
    private static final boolean[] IN_WORD = new boolean[256];

    static {
        for (int b = 0; b < IN_WORD.length; b++) {
            IN_WORD[b] = Bytes.isNameByte(b) || b == '$';
        }
    }

    /** The window ended within a statement. */
    static final class Incomplete extends RuntimeException {
        @Serial private static final long serialVersionUID = 1;

        Incomplete() {
            super(null, null, false, false);
        }
    }

    final Position position;
    String domain = DEFAULT_DOMAIN;

    /** The last token's text lies in the window if it can, and is valid until the next token. */
    byte[] text = {};

    int from;
    int to;

    private final @Nullable Origins origins;
    private final Buffer pieced = new Buffer();
    private byte[] window = {};
    private int at;
    private int end;
    private boolean last;

    private final Position savedPosition;
    private String savedDomain = DEFAULT_DOMAIN;
    private int savedAt;

    Tokenizer(String file, @Nullable Origins origins) {
        this.origins = origins;
        position = new Position(file);
        savedPosition = new Position(file);
    }

    /** Starts on a window. Its array has a spare byte, for a line feed that stops every scan. */
    void open(byte[] bytes, int length, boolean isLast) {
        window = bytes;
        at = 0;
        end = length;
        last = isLast;
        bytes[length] = '\n';
    }

    int offset() {
        return at;
    }

    void checkpoint() {
        savedAt = at;
        savedDomain = domain;
        savedPosition.set(position);
    }

    void rewind() {
        at = savedAt;
        domain = savedDomain;
        position.set(savedPosition);
    }

    Place place(Position where) {
        return origins == null
                ? new Place(where.file, where.line, List.of())
                : origins.place(where.serial, where.line);
    }

    WmlException error(Position where, String reason) {
        return new WmlException(place(where), reason);
    }

    /** Steps over blanks and markers, so that {@link #position} is that of the next token. */
    int skipBlanks() {
        while (true) {
            byte[] bytes = window;
            int next = at;
            while (Bytes.isBlank(bytes[next])) {
                next++;
            }
            at = next;
            int first = peek(next);
            if (first != MARKER) {
                return first;
            }
            marker();
        }
    }

    /** Steps over a byte order mark, if one is next. */
    boolean skipByteOrderMark() {
        boolean found = peek(at) == 0xEF && peek(at + 1) == 0xBB && peek(at + 2) == 0xBF;
        at += found ? 3 : 0;
        return found;
    }

    /** Reads a token, and returns its kind. */
    int next() {
        int first = skipBlanks();
        if (first == '#') {
            comment();
            first = peek(at);
        }
        if (first == END) {
            return END;
        }
        if (IN_WORD[first] && (first != '_' || Bytes.isNameByte(peek(at + 1)))) {
            return word();
        }
        if (first == '"') {
            return quoted();
        }
        if (first == '<' && peek(at + 1) == '<') {
            return raw();
        }
        if (first == '\n') {
            position.line++;
        }
        at++;
        return token(first, window, at - 1, at);
    }

    private int peek(int index) {
        if (index < end) {
            return window[index] & 0xFF;
        }
        if (last) {
            return END;
        }
        throw new Incomplete();
    }

    private int token(int kind, byte[] bytes, int start, int stop) {
        text = bytes;
        from = start;
        to = stop;
        return kind;
    }

    private int word() {
        int start = at;
        at = wordEnd(start);
        if (peek(at) != MARKER) {
            return token(WORD, window, start, at);
        }
        pieced.size = 0;
        pieced.add(window, start, at);
        while (peek(at) == MARKER) {
            marker();
            start = at;
            at = wordEnd(start);
            pieced.add(window, start, at);
        }
        return token(WORD, pieced.bytes, 0, pieced.size);
    }

    private int wordEnd(int start) {
        byte[] bytes = window;
        int next = start;
        while (IN_WORD[bytes[next] & 0xFF]) {
            next++;
        }
        return next;
    }

    private int quoted() {
        int start = at + 1;
        int stop = plainEnd(start);
        if (peek(stop) == '"' && peek(stop + 1) != '"') {
            at = stop + 1;
            return token(STRING, window, start, stop);
        }
        return piecedQuoted(start);
    }

    private int piecedQuoted(int start) {
        int openingSerial = position.serial;
        int openingLine = position.line;
        pieced.size = 0;
        at = start;
        while (true) {
            int stop = plainEnd(at);
            pieced.add(window, at, stop);
            at = stop;
            int special = peek(at);
            if (special == END) {
                position.serial = openingSerial;
                position.line = openingLine;
                throw error(position, "quoted string is never closed");
            } else if (special == MARKER) {
                marker();
            } else if (special == '\n') {
                position.line++;
                pieced.add(window[at++]);
            } else if (peek(at + 1) == '"') {
                pieced.add('"');
                at += 2;
            } else {
                at++;
                return token(STRING, pieced.bytes, 0, pieced.size);
            }
        }
    }

    private int plainEnd(int start) {
        byte[] bytes = window;
        int next = start;
        while (bytes[next] != '"' && bytes[next] != '\n' && bytes[next] != Marker.LEAD) {
            next++;
        }
        return next;
    }

    private int raw() {
        int start = at + 2;
        int stop = Bytes.findRawEnd(window, start, end);
        if (peek(stop) == END) {
            throw error(position, "raw string is never closed by >>");
        }
        position.line += Bytes.countLines(window, start, stop);
        at = stop + 2;
        return token(STRING, window, start, stop);
    }

    private void comment() {
        int start = at + 1;
        skipLine();
        obey(start, at);
    }

    private void skipLine() {
        for (int b = peek(at); b != '\n' && b != END; b = peek(at)) {
            if (b != MARKER || !binaryMarker()) {
                at++;
            }
        }
    }

    private void marker() {
        if (binaryMarker()) {
            return;
        }
        int start = at;
        skipLine();
        if (!Marker.isTextualAt(window, start, at)) {
            throw error(position, Marker.STRAY);
        }
        position.line++;
        obey(start + 1, at);
        at = Math.min(at + 1, end);
    }

    private boolean binaryMarker() {
        if (origins == null
                || peek(at + Marker.LENGTH - 1) == END
                || !Marker.isAt(window, at, end)) {
            return false;
        }
        String named = origins.domain(Marker.domain(window, at));
        if (named == null) {
            throw error(position, Marker.STRAY);
        }
        domain = named;
        position.serial = Marker.serial(window, at);
        position.line = 0;
        at += Marker.LENGTH;
        return true;
    }

    /** Acts on a comment or textual marker that gives a textdomain or a position. */
    private void obey(int start, int stop) {
        int name = start + "textdomain ".length();
        if (name < stop
                && Bytes.startsWith(window, start, stop, "textdomain")
                && Bytes.isBlank(window[name - 1])) {
            if (stop - name > Limits.NAME_BYTES) {
                throw error(
                        position, "textdomain passes the limit of " + Limits.NAME_BYTES + " bytes");
            }
            domain = Bytes.decode(window, name, stop);
        } else if (origins == null && Bytes.startsWith(window, start, stop, "line ")) {
            Matcher line = LINE.matcher(Bytes.show(window, start, stop));
            if (line.matches()) {
                position.line = Integer.parseInt(line.group(1));
                position.file = Objects.requireNonNullElse(line.group(2), position.file);
            }
        }
    }
}
