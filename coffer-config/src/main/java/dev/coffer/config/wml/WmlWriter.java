package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.coffer.config.ConfigSink;
import dev.coffer.config.Value;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Writes a tree as the game does. Give it each node's attributes before its children, in byte order
 * of their keys, and {@link #flush} it at the end.
 *
 * <p>A key or a tag whose name WML cannot express is left out, with a warning. A failure of the
 * stream comes as an {@link UncheckedIOException} from the methods of the sink.
 */
public final class WmlWriter implements ConfigSink, Flushable {
    private static final int BATCH = 16 * 1024;
    private static final Place OUTPUT = Place.of("WML output");

    private final OutputStream out;
    private final Warnings warnings;
    private final Buffer pending = new Buffer();

    /** The names of the open tags, back to back, and where each one starts. */
    private final Buffer tags = new Buffer();

    private final int[] tagStarts = new int[Limits.TAG_DEPTH];
    private int depth;

    /** How many of the open tags are left out, along with all in them. */
    private int omitted;

    private String domain = Tokenizer.DEFAULT_DOMAIN;

    /** Tells a failure of the stream from one of whatever feeds this writer. */
    static final class OutputFailure extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        OutputFailure(IOException cause) {
            super(cause);
        }
    }

    /** Makes a writer that drops its warnings. It never closes the stream. */
    public WmlWriter(OutputStream out) {
        this(out, warning -> {});
    }

    /**
     * Makes a writer that tells a consumer, at each {@link #flush}, of whatever will not read back.
     * Each distinct warning comes once, with a count.
     */
    public WmlWriter(OutputStream out, Consumer<String> warnings) {
        this.out = Objects.requireNonNull(out, "out");
        this.warnings = new Warnings(Objects.requireNonNull(warnings, "warnings"));
    }

    /**
     * Writes an opening tag.
     *
     * @throws WmlException if 1000 tags are open already
     */
    @Override
    public void openChild(byte[] tag, int from, int to) {
        if (!accepts("tag", tag, from, to)) {
            omitted++;
            return;
        }
        if (depth == Limits.TAG_DEPTH) {
            throw new WmlException(OUTPUT, "tags nest past the limit of " + Limits.TAG_DEPTH);
        }
        indent(depth);
        pending.add('[');
        pending.add(tag, from, to);
        pending.add(']');
        endLine();
        tagStarts[depth++] = tags.size;
        tags.add(tag, from, to);
    }

    /** Throws, since what is written cannot be changed. Read into a tree, and write that. */
    @Override
    public void reopenChild(byte[] tag, int from, int to) {
        throw new UnsupportedOperationException("a writer cannot go back into a child");
    }

    @Override
    public void closeChild() {
        if (omitted > 0) {
            omitted--;
            return;
        }
        if (depth == 0) {
            throw new IllegalStateException("no child is open");
        }
        indent(--depth);
        pending.add('[');
        pending.add('/');
        pending.add(tags.bytes, tagStarts[depth], tags.size);
        pending.add(']');
        endLine();
        tags.size = tagStarts[depth];
    }

    @Override
    public void attribute(
            byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {
        if (!accepts("key", key, keyFrom, keyTo)) {
            return;
        }
        key(key, keyFrom, keyTo);
        if (BareValues.isBare(text, textFrom, textTo)) {
            pending.add(text, textFrom, textTo);
        } else if (!quote(text, textFrom, textTo)) {
            warnOfLoss(key, keyFrom, keyTo);
        }
        endLine();
    }

    @Override
    public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {
        if (!value.isTranslatable()) {
            byte[] text = value.partCount() == 0 ? new byte[0] : value.bytes(0);
            attribute(key, keyFrom, keyTo, text, 0, text.length);
            return;
        }
        if (!accepts("key", key, keyFrom, keyTo)) {
            return;
        }
        for (int part = 0; part < value.partCount(); part++) {
            String partDomain = value.domain(part);
            if (partDomain != null) {
                enterDomain(partDomain);
            }
            if (part == 0) {
                key(key, keyFrom, keyTo);
            } else {
                indent(depth + 1);
            }
            if (partDomain != null) {
                pending.add('_');
            }
            byte[] text = value.bytes(part);
            if (!quote(text, 0, text.length)) {
                warnOfLoss(key, keyFrom, keyTo);
            }
            if (part + 1 < value.partCount()) {
                pending.add(' ');
                pending.add('+');
            }
            endLine();
        }
    }

    @Override
    public void flush() throws IOException {
        warnings.report();
        drain();
        out.flush();
    }

    private boolean accepts(String kind, byte[] name, int from, int to) {
        if (omitted > 0) {
            return false;
        }
        boolean valid = to - from > 1 || (to > from && name[from] != '_');
        for (int at = from; at < to; at++) {
            valid &= Bytes.isNameByte(name[at]);
        }
        if (!valid) {
            warnings.add(
                    "left out the "
                            + kind
                            + " '"
                            + Bytes.show(name, from, to)
                            + "', which is no valid WML name");
        }
        return valid;
    }

    private void enterDomain(String next) {
        if (!next.equals(domain)) {
            if (next.isEmpty() || next.indexOf('\n') >= 0) {
                throw new WmlException(
                        OUTPUT,
                        "textdomain '" + Bytes.show(next) + "' is empty or holds a line feed");
            }
            domain = next;
            byte[] line = ("#textdomain " + next).getBytes(UTF_8);
            pending.add(line, 0, line.length);
            endLine();
        }
    }

    private void key(byte[] key, int from, int to) {
        indent(depth);
        pending.add(key, from, to);
        pending.add('=');
    }

    /** Returns whether a parser will read the same bytes back. */
    private boolean quote(byte[] text, int from, int to) {
        boolean faithful = true;
        int copied = from;
        pending.add('"');
        for (int at = from; at < to; at++) {
            if (text[at] == '"') {
                // The quote ends this run and starts the next, and so is doubled.
                pending.add(text, copied, at + 1);
                copied = at;
            }
            faithful &= text[at] != '\r' && text[at] != Marker.LEAD;
        }
        pending.add(text, copied, to);
        pending.add('"');
        return faithful;
    }

    private void warnOfLoss(byte[] key, int from, int to) {
        warnings.add(
                "the value of '"
                        + Bytes.show(key, from, to)
                        + "' holds a CR or byte 0xFE, and will not read back");
    }

    private void indent(int levels) {
        for (int level = 0; level < levels; level++) {
            pending.add('\t');
        }
    }

    private void endLine() {
        pending.add('\n');
        if (pending.size >= BATCH) {
            try {
                drain();
            } catch (IOException e) {
                throw new OutputFailure(e);
            }
        }
    }

    private void drain() throws IOException {
        out.write(pending.bytes, 0, pending.size);
        pending.size = 0;
    }
}
