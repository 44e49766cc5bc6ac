package dev.coffer.examples.life;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/** The lines of a pattern file, with the position that messages about it need. */
final class PatternText implements Closeable {
    private static final byte[] GZIP_MAGIC = {0x1f, (byte) 0x8b};
    private static final String BROKEN_GZIP = "the gzip data is damaged or cut short";
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final char NO_BREAK_SPACE = '\u00A0';

    private static final String END_OF_DOS_FILE = "\u001A";
    private static final int MOST_LINES_AHEAD = 100_000;

    private final Path file;
    private final BufferedReader reader;
    private final Queue<String> ahead = new ArrayDeque<>();
    private String line = "";
    private int lineNumber;

    private PatternText(Path file, InputStream bytes) {
        this.file = file;
        // Cells are ASCII, and a comment in another encoding just decodes to stand-in characters.
        this.reader =
                new BufferedReader(
                        new InputStreamReader(
                                new LimitedStream(bytes, PatternFile.MAX_BYTES), UTF_8));
    }

    /** Starts before the first line of a file's bytes, which it decompresses if they are gzip. */
    static PatternText open(Path file, InputStream bytes) throws IOException {
        PushbackInputStream source = new PushbackInputStream(bytes, GZIP_MAGIC.length);
        byte[] start = source.readNBytes(GZIP_MAGIC.length);
        source.unread(start);
        try {
            return new PatternText(
                    file, Arrays.equals(start, GZIP_MAGIC) ? new GZIPInputStream(source) : source);
        } catch (ZipException | EOFException e) {
            throw new PatternException(file, 1, BROKEN_GZIP);
        }
    }

    /** Moves to the next line, and returns whether there is one. */
    boolean advance() throws IOException {
        String next = readLine();
        if (next == null) {
            return false;
        }
        if (next.indexOf('\0') >= 0) {
            throw error("this is not UTF-8 text: unpack an archive, or save UTF-16 again as UTF-8");
        }
        line = tidy(next);
        return true;
    }

    /**
     * Returns the first line from here on that is not blank and does not start with {@code #}, or
     * else an empty one. It does not move, and may be called only once.
     */
    String peekPastComments() throws IOException {
        String found = line.strip();
        while (found.isEmpty() || found.startsWith("#")) {
            String next = ahead.size() < MOST_LINES_AHEAD ? readFromFile() : null;
            if (next == null) {
                return "";
            }
            ahead.add(next);
            found = tidy(next).strip();
        }
        return found;
    }

    /** Drops what editors add, and what copying from a web page does. */
    private static String tidy(String line) {
        return line.replace(BYTE_ORDER_MARK, "")
                .replace(END_OF_DOS_FILE, "")
                .replace(NO_BREAK_SPACE, ' ')
                .stripTrailing();
    }

    /** Returns the current line, without trailing blanks. */
    String line() {
        return line;
    }

    /** Reads to the end, because only there does gzip check that the text came out right. */
    void skipRest() throws IOException {
        String skipped;
        do {
            skipped = readLine();
        } while (skipped != null);
    }

    PatternException error(String cause) {
        return new PatternException(file, Math.max(lineNumber, 1), cause);
    }

    String warning(String cause) {
        return file + ":" + lineNumber + ": warning: " + cause;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    private @Nullable String readLine() throws IOException {
        String next = ahead.isEmpty() ? readFromFile() : ahead.remove();
        if (next != null) {
            lineNumber++;
        }
        return next;
    }

    private @Nullable String readFromFile() throws IOException {
        int number = lineNumber + ahead.size() + 1;
        try {
            return reader.readLine();
        } catch (ZipException | EOFException e) {
            throw new PatternException(file, number, BROKEN_GZIP);
        } catch (LimitedStream.LimitException e) {
            String limit = (PatternFile.MAX_BYTES >> 20) + " MiB";
            throw new PatternException(file, number, "the text passes the limit of " + limit);
        }
    }
}
