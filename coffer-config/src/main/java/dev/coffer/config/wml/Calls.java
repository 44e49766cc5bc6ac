package dev.coffer.config.wml;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Expands a call as what its name stands for: a built-in, a parameter, a macro or a path. */
final class Calls {
    /** Steps charged for finding or opening a path. */
    static final int PATH_COST = 1000;

    static final List<String> BUILT_IN =
            List.of("LEFT_BRACE", "RIGHT_BRACE", "CURRENT_FILE", "CURRENT_DIRECTORY");

    private static final int FILE_DEPTH = 2;

    /** Hears of each file that is about to be preprocessed. */
    interface IncludeWatcher {
        void beforeFile(Sources.Entry file);
    }

    @Nullable IncludeWatcher watcher;

    private final Preprocessor preprocessor;
    private final Symbols symbols;
    private final Sources sources;
    private final Expansion output;

    Calls(Preprocessor preprocessor, Symbols symbols, Sources sources, Expansion output) {
        this.preprocessor = preprocessor;
        this.symbols = symbols;
        this.sources = sources;
        this.output = output;
        for (String name : BUILT_IN) {
            symbols.intern(name.getBytes(UTF_8)).builtIn = true;
        }
    }

    void expand(Frame frame, byte[] name, int from, int to, List<byte[]> arguments)
            throws IOException {
        Symbol symbol = symbols.find(name, from, to);
        byte[] argument = frame.argument(symbol);
        if (symbol != null && symbol.builtIn && arguments.isEmpty()) {
            builtIn(frame, symbol);
        } else if (argument != null) {
            if (!arguments.isEmpty()) {
                throw frame.error(frame.callAt, "parameter " + symbol + " takes no arguments");
            }
            output.addArgument(frame, argument);
        } else if (symbol != null && symbol.macro != null) {
            macro(frame, symbol.macro, arguments);
        } else if (from == to) {
            throw frame.error(frame.callAt, "call names no macro or file");
        } else {
            path(frame, boundedName(frame, frame.callAt, name, from, to));
        }
    }

    /** Decodes a path, a textdomain or a version. */
    static String boundedName(Frame frame, int at, byte[] name, int from, int to) {
        if (to - from > Limits.NAME_BYTES) {
            throw frame.error(at, "name passes the limit of " + Limits.NAME_BYTES + " bytes");
        }
        return Bytes.decode(name, from, to);
    }

    private void builtIn(Frame frame, Symbol symbol) throws IOException {
        output.spend(frame, PATH_COST);
        String text =
                switch (Bytes.decode(symbol.name, 0, symbol.name.length)) {
                    case "LEFT_BRACE" -> "{";
                    case "RIGHT_BRACE" -> "}";
                    case "CURRENT_FILE" -> sources.wmlName(frame.currentFile().path);
                    default -> sources.wmlName(Sources.folderOf(frame.currentFile().path));
                };
        byte[] bytes = text.getBytes(UTF_8);
        output.add(frame, bytes, 0, bytes.length);
    }

    private void macro(Frame frame, Macro macro, List<byte[]> given) throws IOException {
        if (frame.depth >= Limits.MACRO_DEPTH) {
            throw frame.error(
                    frame.callAt,
                    "macros nest past the game's limit of "
                            + Limits.MACRO_DEPTH
                            + " levels; does "
                            + macro.name
                            + " call itself?");
        }
        if (given.size() < macro.required) {
            throw wrongCount(frame, macro, given);
        }
        if (macro.deprecation != null) {
            output.warn(frame, frame.callAt, "macro " + macro.name + " " + macro.deprecation);
        }
        byte[] @Nullable [] arguments = new byte[macro.parameters.length][];
        for (int index = 0; index < given.size(); index++) {
            if (index < macro.required) {
                arguments[index] = given.get(index);
            } else if (!bindByName(frame, macro, given.get(index), arguments)) {
                throw wrongCount(frame, macro, given);
            }
        }
        int depth = frame.depth + 1;
        for (int index = macro.required; index < arguments.length; index++) {
            if (arguments[index] == null) {
                Passage fallback = macro.defaults.get(index - macro.required);
                arguments[index] =
                        preprocessor.expandDefault(
                                new Frame(fallback, frame, macro.domain, depth, macro, arguments));
            }
        }
        preprocessor.expand(new Frame(macro.body, frame, macro.domain, depth, macro, arguments));
    }

    /** Returns false if the item is no {@code NAME=VALUE}. */
    private boolean bindByName(
            Frame frame, Macro macro, byte[] item, byte[] @Nullable [] arguments) {
        int equals = Marker.find(item, '=');
        if (equals == item.length) {
            return false;
        }
        byte[] before = Marker.strip(item, equals);
        int from = before.length;
        while (from > 0 && before[from - 1] != ' ' && before[from - 1] != '\n') {
            from--;
        }
        int index = macro.indexOf(symbols.find(before, from, before.length));
        if (index >= macro.required) {
            // As in the game, the value loses its opening marker, and so takes the macro's domain.
            arguments[index] = Arrays.copyOfRange(item, equals + 1, item.length);
        } else {
            output.warn(
                    frame,
                    frame.callAt,
                    "macro "
                            + macro.name
                            + " has no optional parameter '"
                            + Bytes.show(before, from, before.length)
                            + "'");
        }
        return true;
    }

    private static WmlException wrongCount(Frame frame, Macro macro, List<byte[]> given) {
        return frame.error(
                frame.callAt,
                "macro "
                        + macro.name
                        + ", defined at "
                        + macro.definedAt()
                        + ", takes "
                        + macro.required
                        + (macro.required == 1 ? " argument" : " arguments")
                        + " but was given "
                        + given.size());
    }

    private void path(Frame frame, String name) throws IOException {
        output.spend(frame, PATH_COST);
        try {
            Sources.Entry entry = sources.find(name, frame.passage.file);
            if (entry == null) {
                throw frame.error(
                        frame.callAt,
                        "macro or file '"
                                + Bytes.show(name)
                                + "' is missing"
                                + sources.whyMissing(name));
            }
            if (frame.depth >= Limits.INCLUDE_DEPTH) {
                throw frame.error(
                        frame.callAt,
                        "includes nest past the game's limit of "
                                + Limits.INCLUDE_DEPTH
                                + " levels, where a file counts 2; does a file include itself?");
            }
            include(entry, frame);
        } catch (Sources.Refusal e) {
            throw frame.error(frame.callAt, e.reason());
        }
    }

    void include(Sources.Entry entry, @Nullable Frame caller) throws IOException {
        int depth = (caller == null ? 0 : caller.depth) + (entry.folder() ? 1 : 0) + FILE_DEPTH;
        for (Sources.Entry file : entry.folder() ? sources.list(entry) : List.of(entry)) {
            if (watcher != null) {
                watcher.beforeFile(file);
            }
            Frame frame = Frame.ofFile(sources.load(file), caller, depth);
            output.spend(frame, PATH_COST);
            preprocessor.expandFile(frame);
        }
    }
}
