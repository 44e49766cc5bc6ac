package dev.coffer.config.wml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A definition. Its body is kept as text, and preprocessed afresh on each call. */
final class Macro {
    /** Stands for the header of a macro that no file defines. */
    static final int NO_HEADER = -1;

    final Symbol name;

    /** The required parameters in order, and then the optional ones in byte order. */
    final Symbol[] parameters;

    final int required;

    /** One for each optional parameter. */
    final List<Passage> defaults;

    final Passage body;
    final int domain;
    final @Nullable String deprecation;

    /** Where {@code #define} stands in the body's file. */
    private final int header;

    Macro(
            Symbol name,
            List<Symbol> parameters,
            List<Passage> defaults,
            Passage body,
            int header,
            int domain,
            @Nullable String deprecation) {
        this.name = name;
        this.parameters = parameters.toArray(new Symbol[0]);
        this.required = parameters.size() - defaults.size();
        this.defaults = defaults;
        this.body = body;
        this.header = header;
        this.domain = domain;
        this.deprecation = deprecation;
    }

    /** Returns a parameter's index, or -1. Of two with the same name, the later one counts. */
    int indexOf(@Nullable Symbol parameter) {
        int index = parameters.length - 1;
        while (index >= 0 && parameters[index] != parameter) {
            index--;
        }
        return index;
    }

    String definedAt() {
        int line = header == NO_HEADER ? 0 : body.file.line(header);
        return new Place(body.file.path.toString(), line, List.of()).fileAndLine();
    }
}
