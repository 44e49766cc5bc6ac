package dev.coffer.config.wml;

import java.io.Serial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The preprocessor's output. It flows on to the parser, but for arguments, which are captured from
 * its tail. All output and all work are counted here, warnings included.
 */
final class Expansion {
    private static final int BATCH = 16 * 1024;

    /** What an argument is taken to hold besides its bytes, so that empty ones count too. */
    private static final int ARGUMENT_OVERHEAD = 32;

    /** Steps charged for a warning, in rough proportion to the time taken. */
    private static final int WARNING_COST = 1000;

    /** Ends a run at the marker that {@link #stopAt} named. */
    static final class Reached extends RuntimeException {
        @Serial private static final long serialVersionUID = 1;

        final transient Frame frame;

        Reached(Frame frame) {
            super(null, null, false, false);
            this.frame = frame;
        }
    }

    /** Whether this is in a branch that is skipped, where nothing is written. */
    boolean skipping;

    /** Bytes in the arguments of the calls in progress. A call puts it back when it ends. */
    int held;

    private final Warnings warnings;
    private final Buffer text = new Buffer();
    private final List<String> domains = new ArrayList<>(List.of(Tokenizer.DEFAULT_DOMAIN));
    private final Map<String, Integer> domainNumbers =
            new HashMap<>(Map.of(Tokenizer.DEFAULT_DOMAIN, 0));
    private @Nullable Parser parser;
    private int captures;
    private long work;
    private int serial;
    private int stopSerial = -1;

    /** The size of the text when a marker last ended it. A marker right after replaces that one. */
    private int markerEnd = -1;

    Expansion(Warnings warnings) {
        this.warnings = warnings;
    }

    /** Until this is called, the output is dropped. */
    void sendTo(Parser consumer) {
        parser = consumer;
    }

    void stopAt(int markerSerial) {
        stopSerial = markerSerial;
    }

    void spend(Frame frame, long steps) {
        work += steps;
        if (work > Limits.WORK) {
            throw frame.error(
                    frame.at,
                    "preprocessing passes the limit of "
                            + Limits.WORK
                            + " steps; do macros or includes multiply without end?");
        }
    }

    void warn(Frame frame, int index, String reason) {
        spend(frame, WARNING_COST);
        warnings.add(frame, index, reason);
    }

    /** Forgets the branches and arguments that an unfinished text left open. */
    void abandonText() {
        skipping = false;
        held = 0;
        captures = 0;
    }

    void add(Frame frame, byte[] bytes, int from, int to) {
        if (skipping || from == to) {
            return;
        }
        spend(frame, to - from);
        if (captures > 0) {
            checkHeld(frame, to - from);
        } else if (text.size + to - from > BATCH) {
            flush();
            send(bytes, from, to);
            return;
        }
        text.add(bytes, from, to);
    }

    void addArgument(Frame frame, byte[] argument) {
        if (Marker.isAt(argument, 0, argument.length)) {
            dropLastMarker();
        }
        add(frame, argument, 0, argument.length);
    }

    /** Notes that what follows comes from the place that a frame has reached, in its domain. */
    void mark(Frame frame) {
        if (skipping) {
            return;
        }
        if (++serial == stopSerial) {
            throw new Reached(frame);
        }
        dropLastMarker();
        text.reserve(Marker.LENGTH);
        Marker.write(text.bytes, text.size, frame.domain, serial);
        text.size += Marker.LENGTH;
        markerEnd = text.size;
    }

    private void dropLastMarker() {
        if (markerEnd == text.size) {
            text.size -= Marker.LENGTH;
        }
        markerEnd = -1;
    }

    /** Holds back what follows, and returns the index to give to {@link #endCapture}. */
    int beginCapture() {
        captures++;
        markerEnd = -1;
        return text.size;
    }

    /** A closing marker is left off, since one follows wherever the text is put. */
    byte[] endCapture(Frame frame, int start) {
        dropLastMarker();
        byte[] captured = Arrays.copyOfRange(text.bytes, start, text.size);
        text.size = start;
        captures--;
        held += captured.length + ARGUMENT_OVERHEAD;
        checkHeld(frame, 0);
        return captured;
    }

    private void checkHeld(Frame frame, int more) {
        if (held + text.size + more > Limits.ARGUMENT_BYTES) {
            throw frame.error(
                    frame.at,
                    "macro arguments pass the limit of " + Limits.mebibytes(Limits.ARGUMENT_BYTES));
        }
    }

    void flush() {
        send(text.bytes, 0, text.size);
        text.size = 0;
        markerEnd = -1;
    }

    private void send(byte[] bytes, int from, int to) {
        if (parser != null) {
            parser.feed(bytes, from, to);
        }
    }

    int domainNumber(Frame frame, String name) {
        Integer number = domainNumbers.get(name);
        if (number == null) {
            if (domains.size() == Limits.TEXTDOMAINS) {
                throw frame.error(frame.at, "textdomains pass the limit of " + Limits.TEXTDOMAINS);
            }
            number = domains.size();
            domains.add(name);
            domainNumbers.put(name, number);
        }
        return number;
    }

    @Nullable String domainName(int number) {
        return number < domains.size() ? domains.get(number) : null;
    }
}
