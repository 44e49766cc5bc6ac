package dev.coffer.config.wml;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A definition. Its body is kept as text, and preprocessed afresh on each call. */
final class Macro {
    final Symbol name;

    /** The required parameters in order, and then the optional ones in byte order. */
    final Symbol[] parameters;

    final int required;

    /** One for each optional parameter. */
    final List<Passage> defaults;

    final Passage body;
    final int domain;
    final @Nullable String deprecation;

    Macro(
            Symbol name,
            List<Symbol> parameters,
            List<Passage> defaults,
            Passage body,
            int domain,
            @Nullable String deprecation) {
        this.name = name;
        this.parameters = parameters.toArray(new Symbol[0]);
        this.required = parameters.size() - defaults.size();
        this.defaults = defaults;
        this.body = body;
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

    /** Returns the place of the header, which is the line before the body. */
    String definedAt() {
        Place first = body.place(body.from, List.of());
        return new Place(first.file(), first.line() - 1, List.of()).fileAndLine();
    }
}
