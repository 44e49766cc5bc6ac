package dev.coffer.config.wml;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to read WML. It is immutable: each {@code with} method returns a changed copy. */
public final class WmlOptions {
    private static final WmlOptions DEFAULTS =
            new WmlOptions(null, null, List.of(), false, false, warning -> {});

    final @Nullable Path data;
    final @Nullable Path userData;
    final List<String> defines;
    final boolean coreMacros;
    final boolean raw;
    final Consumer<String> warnings;

    private WmlOptions(
            @Nullable Path data,
            @Nullable Path userData,
            List<String> defines,
            boolean coreMacros,
            boolean raw,
            Consumer<String> warnings) {
        this.data = data;
        this.userData = userData;
        this.defines = defines;
        this.coreMacros = coreMacros;
        this.raw = raw;
        this.warnings = warnings;
    }

    /** Returns options that preprocess, with no roots or symbols, and drop warnings. */
    public static WmlOptions defaults() {
        return DEFAULTS;
    }

    /** Sets the game's data root. Without one, the folder read, or the file's own, stands in. */
    public WmlOptions withData(Path root) {
        return new WmlOptions(
                Objects.requireNonNull(root, "root"), userData, defines, coreMacros, raw, warnings);
    }

    /** Sets the root of paths that start with {@code ~}: the folder that holds {@code add-ons}. */
    public WmlOptions withUserData(Path root) {
        return new WmlOptions(
                data, Objects.requireNonNull(root, "root"), defines, coreMacros, raw, warnings);
    }

    /** Sets the symbols that are defined beforehand, in place of any earlier ones. */
    public WmlOptions withDefines(Collection<String> symbols) {
        List<String> names = List.copyOf(symbols);
        if (!names.stream().allMatch(StandardCharsets.UTF_8.newEncoder()::canEncode)) {
            throw new IllegalArgumentException(
                    "UTF-8 cannot hold the lone surrogate in one of " + names + ": remove it");
        }
        return new WmlOptions(data, userData, names, coreMacros, raw, warnings);
    }

    /** Sets whether the data root's core macros are loaded first. They add nothing to the tree. */
    public WmlOptions withCoreMacros(boolean load) {
        return new WmlOptions(data, userData, defines, load, raw, warnings);
    }

    /** Sets whether text goes straight to the parser, as compressed files always do. */
    public WmlOptions withRaw(boolean skipPreprocessor) {
        return new WmlOptions(data, userData, defines, coreMacros, skipPreprocessor, warnings);
    }

    /** Sets who is told of warnings, each fit to print as it is. */
    public WmlOptions withWarnings(Consumer<String> consumer) {
        return new WmlOptions(
                data,
                userData,
                defines,
                coreMacros,
                raw,
                Objects.requireNonNull(consumer, "consumer"));
    }
}
