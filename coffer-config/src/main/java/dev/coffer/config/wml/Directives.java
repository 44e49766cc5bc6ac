package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Carries out what follows a {@code #}. */
final class Directives {
    private static final int LONGEST_NAME = "textdomain".length();

    /** Steps charged for a directive, in rough proportion to the time taken. */
    private static final int COST = 128;

    private final Preprocessor preprocessor;
    private final Symbols symbols;
    private final Definitions definitions;
    private final Sources sources;
    private final Expansion output;

    Directives(
            Preprocessor preprocessor,
            Symbols symbols,
            Definitions definitions,
            Sources sources,
            Expansion output) {
        this.preprocessor = preprocessor;
        this.symbols = symbols;
        this.definitions = definitions;
        this.sources = sources;
        this.output = output;
    }

    static boolean endsBranch(Frame frame) {
        String name = nameAt(frame);
        return name.equals("else") || name.equals("endif");
    }

    /** Returns the word after the frame's {@code #}, or enough of it to show that it is no name. */
    private static String nameAt(Frame frame) {
        int from = frame.at + 1;
        int to = from;
        while (to < frame.end && to - from <= LONGEST_NAME && !Bytes.isSpace(frame.bytes[to])) {
            to++;
        }
        return to == from ? "" : new String(frame.bytes, from, to - from, ISO_8859_1);
    }

    /** Reads a directive or a comment, up to the line feed that ends it. */
    void run(Frame frame) throws IOException {
        int start = frame.at;
        String name = nameAt(frame);
        frame.at += 1 + name.length();
        output.spend(frame, name.isEmpty() ? 0 : COST);
        switch (name) {
            case "define" -> {
                definitions.read(frame, start, !output.skipping);
                output.spend(frame, output.skipping ? 0 : 8L * (frame.at - start));
                output.mark(frame);
            }
            case "ifdef", "ifndef" ->
                    conditional(frame, start, isDefined(frame, name) == name.equals("ifdef"));
            case "ifhave", "ifnhave" ->
                    conditional(frame, start, exists(frame, name) == name.equals("ifhave"));
            case "ifver", "ifnver" ->
                    conditional(frame, start, versionHolds(frame, name) == name.equals("ifver"));
            case "else", "endif", "enddef" -> throw frame.error(start, "unexpected #" + name);
            default -> {
                if (!output.skipping) {
                    simple(frame, start, name);
                }
            }
        }
        frame.skipLine();
    }

    private void simple(Frame frame, int start, String name) {
        switch (name) {
            case "undef" -> {
                Symbol symbol = find(frame.word());
                if (symbol != null) {
                    symbol.macro = null;
                }
            }
            case "textdomain" -> {
                byte[] domain = frame.word();
                if (domain.length > 0) {
                    frame.domain =
                            output.domainNumber(
                                    frame,
                                    Calls.boundedName(frame, start, domain, 0, domain.length));
                    output.mark(frame);
                }
            }
            case "error" -> throw frame.error(start, "#error " + frame.restOfLine());
            case "warning" -> output.warn(frame, start, "#warning " + frame.restOfLine());
            case "deprecated" ->
                    output.warn(frame, start, "this file " + Definitions.deprecation(frame));
            default -> {
                // Any other word starts a comment.
            }
        }
    }

    private void conditional(Frame frame, int start, boolean holds) throws IOException {
        boolean lost = frame.inCall && !output.skipping;
        int capture = lost ? output.beginCapture() : 0;
        if (branch(frame, start, holds).equals("else")
                && branch(frame, start, !holds).equals("else")) {
            throw frame.error(frame.at, "unexpected second #else");
        }
        if (lost) {
            output.endCapture(frame, capture);
            output.warn(
                    frame,
                    start,
                    "a conditional inside a macro call yields nothing, as in the game");
        }
        output.mark(frame);
    }

    /** Returns the directive that ends the branch. */
    private String branch(Frame frame, int start, boolean taken) throws IOException {
        boolean wasSkipping = output.skipping;
        frame.skipLine();
        output.skipping |= !taken;
        if (!preprocessor.branch(frame)) {
            throw frame.error(start, "conditional is never closed by #endif");
        }
        output.skipping = wasSkipping;
        return nameAt(frame);
    }

    private boolean isDefined(Frame frame, String directive) {
        Symbol symbol = find(operand(frame, directive));
        return symbol != null && symbol.macro != null;
    }

    private boolean exists(Frame frame, String directive) throws IOException {
        byte[] path = operand(frame, directive);
        if (output.skipping || path.length == 0) {
            return false;
        }
        output.spend(frame, Calls.PATH_COST);
        String name = Calls.boundedName(frame, frame.at, path, 0, path.length);
        output.spend(frame, (long) COST * path.length);
        if (Sources.isRefused(name) || sources.lacksRootFor(name)) {
            output.warn(
                    frame,
                    frame.at,
                    "'" + Bytes.show(name) + "' counts as missing" + sources.whyMissing(name));
        }
        try {
            return sources.find(name, frame.passage.file) != null;
        } catch (Sources.Refusal e) {
            throw frame.error(frame.at, e.reason());
        }
    }

    private boolean versionHolds(Frame frame, String directive) {
        int start = frame.at;
        byte[] name = frame.word();
        if (name.length == 0) {
            throw frame.error(start, "#" + directive + " names nothing");
        }
        Symbol symbol = find(name);
        Macro macro = symbol == null ? null : symbol.macro;
        if (macro == null || macro.required > 0) {
            throw frame.error(
                    start,
                    "#"
                            + directive
                            + " needs a macro without parameters, but "
                            + Bytes.show(name, 0, name.length)
                            + (macro == null ? " is undefined" : " has some"));
        }
        String operator = new String(frame.word(), ISO_8859_1);
        byte[] wanted = frame.word();
        Passage body = macro.body;
        output.spend(frame, Calls.PATH_COST + (long) COST * (body.to - body.from + wanted.length));
        int order =
                Version.of(Calls.boundedName(frame, start, body.bytes, body.from, body.to))
                        .compareTo(
                                Version.of(
                                        Calls.boundedName(frame, start, wanted, 0, wanted.length)));
        return switch (operator) {
            case "==" -> order == 0;
            case "!=" -> order != 0;
            case "<" -> order < 0;
            case "<=" -> order <= 0;
            case ">" -> order > 0;
            case ">=" -> order >= 0;
            default ->
                    throw frame.error(
                            start,
                            "#"
                                    + directive
                                    + " operator '"
                                    + Bytes.show(operator)
                                    + "' is none of == != < <= > >=");
        };
    }

    /** The game takes a missing operand for a name that nothing has. */
    private byte[] operand(Frame frame, String directive) {
        byte[] word = frame.word();
        if (word.length == 0 && !output.skipping) {
            output.warn(
                    frame,
                    frame.at,
                    "#" + directive + " names nothing, which counts as missing, as in the game");
        }
        return word;
    }

    private @Nullable Symbol find(byte[] name) {
        return symbols.find(name, 0, name.length);
    }
}
