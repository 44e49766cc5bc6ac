package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads {@code #define} to {@code #enddef}, and enters the macro. */
final class Definitions {
    private final Symbols symbols;
    private final Expansion output;

    Definitions(Symbols symbols, Expansion output) {
        this.symbols = symbols;
        this.output = output;
    }

    void predefine(Define define) {
        byte[] bytes = define.text().getBytes(UTF_8);
        Passage body =
                new Passage(
                        new SourceFile(Path.of("(predefined)"), bytes, bytes.length),
                        0,
                        bytes.length);
        Symbol symbol = symbols.intern(define.name().getBytes(UTF_8));
        symbol.macro = new Macro(symbol, List.of(), List.of(), body, Macro.NO_HEADER, 0, null);
    }

    /** Reads from just after the word "define". A body has no #enddef, so only a file gets past. */
    void read(Frame frame, int start, boolean enter) {
        List<byte[]> header = header(frame, start);
        Map<byte[], Passage> defaults = new TreeMap<>(Arrays::compareUnsigned);
        List<Passage> pieces = new ArrayList<>();
        String deprecation = null;
        int pieceStart = frame.at;
        while (true) {
            int hash = Bytes.find(frame.bytes, frame.at, frame.end, '#');
            if (hash == frame.end) {
                throw frame.error(start, "#define is never closed by #enddef");
            }
            frame.at = hash + 1;
            if (Bytes.startsWith(frame.bytes, hash, frame.end, "#enddef")) {
                pieces.add(new Passage(frame.passage.file, pieceStart, hash));
                break;
            }
            if (skipKeyword(frame, "arg")) {
                defaults.put(frame.word(), defaultText(frame, hash));
            } else if (skipKeyword(frame, "deprecated")) {
                deprecation = deprecation(frame);
            } else {
                continue;
            }
            pieces.add(new Passage(frame.passage.file, pieceStart, hash));
            checkParameters(frame, start, header.size() - 1 + pieces.size());
            nextLine(frame);
            pieceStart = frame.at;
        }
        if (enter) {
            List<Symbol> parameters =
                    Stream.concat(header.stream().skip(1), defaults.keySet().stream())
                            .map(symbols::intern)
                            .toList();
            enter(
                    frame,
                    start,
                    new Macro(
                            symbols.intern(header.get(0)),
                            parameters,
                            List.copyOf(defaults.values()),
                            Passage.join(pieces),
                            start,
                            frame.domain,
                            deprecation));
        }
    }

    private void enter(Frame frame, int start, Macro macro) {
        if (symbols.size() > Limits.MACROS) {
            throw frame.error(
                    start, "names of macros and parameters pass the limit of " + Limits.MACROS);
        }
        Macro earlier = macro.name.macro;
        if (earlier != null) {
            output.warn(
                    frame,
                    start,
                    "macro "
                            + macro.name
                            + " is redefined without #undef; it was defined at "
                            + earlier.definedAt());
        }
        macro.name.macro = macro;
    }

    /** Only spaces split the header. A tab is trimmed from a word's ends, but stays within it. */
    private static List<byte[]> header(Frame frame, int start) {
        List<byte[]> words = new ArrayList<>();
        int lineEnd = Bytes.find(frame.bytes, frame.at, frame.end, '\n');
        while (frame.at < lineEnd) {
            if (Bytes.isBlank(frame.bytes[frame.at])) {
                frame.at++;
                continue;
            }
            int to = Bytes.find(frame.bytes, frame.at, lineEnd, ' ');
            while (frame.bytes[to - 1] == '\t') {
                to--;
            }
            checkParameters(frame, start, words.size());
            words.add(Arrays.copyOfRange(frame.bytes, frame.at, to));
            frame.at = to;
        }
        if (words.isEmpty()) {
            throw frame.error(start, "#define names no macro");
        }
        nextLine(frame);
        return words;
    }

    private static void checkParameters(Frame frame, int start, int count) {
        if (count > Limits.PARAMETERS) {
            throw frame.error(
                    start, "macro passes the limit of " + Limits.PARAMETERS + " parameters");
        }
    }

    private static boolean skipKeyword(Frame frame, String keyword) {
        int after = frame.at + keyword.length();
        boolean found =
                after < frame.end
                        && Bytes.startsWith(frame.bytes, frame.at, frame.end, keyword)
                        && Bytes.isBlank(frame.bytes[after]);
        if (found) {
            frame.at = after;
        }
        return found;
    }

    private static Passage defaultText(Frame frame, int start) {
        nextLine(frame);
        int from = frame.at;
        frame.at = Bytes.find(frame.bytes, from, frame.end, '#');
        if (!Bytes.startsWith(frame.bytes, frame.at, frame.end, "#endarg")) {
            throw frame.error(start, "#arg is not closed by #endarg, which must be the next #");
        }
        return new Passage(frame.passage.file, from, frame.at);
    }

    private static void nextLine(Frame frame) {
        frame.skipLine();
        frame.at = Math.min(frame.at + 1, frame.end);
    }

    /** Reads the operands of {@code #deprecated}, and returns them as the end of a sentence. */
    static String deprecation(Frame frame) {
        String fate =
                switch (new String(frame.word(), UTF_8)) {
                    case "2" ->
                            " and may be removed in " + Bytes.show(new String(frame.word(), UTF_8));
                    case "3" ->
                            " and will be removed in "
                                    + Bytes.show(new String(frame.word(), UTF_8));
                    case "4" -> " and has been removed";
                    default -> "";
                };
        String advice = frame.restOfLine();
        return "is deprecated" + fate + (advice.isEmpty() ? "" : ": " + advice);
    }
}
