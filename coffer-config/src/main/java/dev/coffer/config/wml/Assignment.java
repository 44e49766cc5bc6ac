package dev.coffer.config.wml;

import dev.coffer.config.ConfigSink;
import dev.coffer.config.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code keys=values}. It is reused, so that a plain attribute allocates nothing. */
final class Assignment {
    private final Tokenizer tokens;
    private final Position start;

    /** The keys, and after them the plain text of their values, back to back. */
    private final Buffer text = new Buffer();

    /** Where each key and then each value ends in the text. */
    private int[] ends = new int[8];

    private int endCount;
    private int keyCount;

    /** By the key's index, those values that have a translatable part. */
    private final Map<Integer, Value> translatable = new HashMap<>();

    private Value.@Nullable Builder parts;
    private int partCount;

    /** The position is one that the caller keeps at the start of the current statement. */
    Assignment(Tokenizer tokens, Position start) {
        this.tokens = tokens;
        this.start = start;
    }

    /** Reads the statement whose first word is the current token, and returns its count of keys. */
    int read() {
        text.size = 0;
        endCount = 0;
        if (partCount > 0) {
            partCount = 0;
            parts = null;
            // Clearing would cost the largest statement so far.
            for (int key = 0; !translatable.isEmpty(); key++) {
                translatable.remove(key);
            }
        }
        readKeys();
        keyCount = endCount;
        readValues();
        while (endCount < 2 * keyCount) {
            endValue();
        }
        return keyCount;
    }

    /** This is apart from reading, which starts over if the window ends within the statement. */
    void writeTo(ConfigSink sink) {
        for (int key = 0; key < keyCount; key++) {
            int keyFrom = key == 0 ? 0 : ends[key - 1];
            Value value = partCount == 0 ? null : translatable.get(key);
            if (value == null) {
                sink.attribute(
                        text.bytes,
                        keyFrom,
                        ends[key],
                        text.bytes,
                        ends[keyCount + key - 1],
                        ends[keyCount + key]);
            } else {
                sink.attribute(text.bytes, keyFrom, ends[key], value);
            }
        }
    }

    private void readKeys() {
        addToken();
        boolean inKey = true;
        while (true) {
            int token = tokens.next();
            if (token == Tokenizer.WORD) {
                if (inKey) {
                    text.add(' ');
                }
                addToken();
                inKey = true;
            } else if (token != ',' && token != '=') {
                throw tokens.error(
                        start,
                        "expected = or a comma after the key '"
                                + text.show()
                                + "', but found "
                                + Parser.describe(token));
            } else if (!inKey) {
                throw tokens.error(start, "empty key after a comma");
            } else {
                checkPieces(endCount);
                endPiece();
                if (token == '=') {
                    return;
                }
                inKey = false;
            }
        }
    }

    private void readValues() {
        int previous = '=';
        int token = tokens.next();
        while (!endsLine(token)) {
            if (token == '+') {
                do {
                    token = tokens.next();
                } while (token == '\n');
                continue;
            }
            if (token == '_') {
                token = afterUnderscore();
            } else if (token == ',' && endCount + 1 < 2 * keyCount) {
                endValue();
            } else {
                if (token == Tokenizer.WORD && previous == Tokenizer.WORD) {
                    text.add(' ');
                }
                addToken();
            }
            previous = token;
            token = endsLine(token) ? token : tokens.next();
        }
    }

    private int afterUnderscore() {
        int token = tokens.next();
        if (token != Tokenizer.STRING) {
            text.add('_');
            if (!endsLine(token)) {
                addToken();
            }
        } else if (tokens.to > tokens.from) {
            checkPieces(partCount++);
            if (parts == null) {
                parts = new Value.Builder();
            }
            movePlainText(parts);
            parts.add(tokens.domain, tokens.text, tokens.from, tokens.to);
        }
        return token;
    }

    private void movePlainText(Value.Builder builder) {
        int from = ends[endCount - 1];
        if (text.size > from) {
            builder.add(null, text.bytes, from, text.size);
            text.size = from;
        }
    }

    private void endValue() {
        if (parts != null) {
            movePlainText(parts);
            translatable.put(endCount - keyCount, parts.build());
            parts = null;
        }
        endPiece();
    }

    private void endPiece() {
        if (endCount == ends.length) {
            ends = Arrays.copyOf(ends, 2 * endCount);
        }
        ends[endCount++] = text.size;
    }

    private void checkPieces(int soFar) {
        if (soFar == Limits.STATEMENT_PIECES) {
            throw tokens.error(
                    start,
                    "assignment passes the limit of "
                            + Limits.STATEMENT_PIECES
                            + " keys or translatable parts");
        }
    }

    private void addToken() {
        text.add(tokens.text, tokens.from, tokens.to);
    }

    private static boolean endsLine(int token) {
        return token == '\n' || token == Tokenizer.END;
    }
}
