package dev.coffer.config.wml;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How to read WML. It is immutable: each {@code with} method returns a changed copy. */
public final class WmlOptions {
    private static final WmlOptions DEFAULTS =
            new WmlOptions(null, null, List.of(), List.of(), false, false, warning -> {});

    final @Nullable Path data;
    final @Nullable Path userData;
    final List<Path> allowedFolders;
    final List<Define> defines;
    final boolean coreMacros;
    final boolean raw;
    final Consumer<String> warnings;

    private WmlOptions(
            @Nullable Path data,
            @Nullable Path userData,
            List<Path> allowedFolders,
            List<Define> defines,
            boolean coreMacros,
            boolean raw,
            Consumer<String> warnings) {
        this.data = data;
        this.userData = userData;
        this.allowedFolders = allowedFolders;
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
                Objects.requireNonNull(root, "root"),
                userData,
                allowedFolders,
                defines,
                coreMacros,
                raw,
                warnings);
    }

    /**
     * Sets the root of paths that start with {@code ~}: the folder that holds {@code add-ons}. The
     * folder that holds {@code data/add-ons} does as well.
     */
    public WmlOptions withUserData(Path root) {
        return new WmlOptions(
                data,
                Objects.requireNonNull(root, "root"),
                allowedFolders,
                defines,
                coreMacros,
                raw,
                warnings);
    }

    /**
     * Sets the folders besides the roots that symbolic links may lead into, such as the checkout of
     * an add-on, in place of any earlier ones.
     */
    public WmlOptions withAllowedFolders(Collection<Path> folders) {
        return new WmlOptions(
                data, userData, List.copyOf(folders), defines, coreMacros, raw, warnings);
    }

    /**
     * Sets the macros that are defined beforehand, in place of any earlier ones. Each is {@code
     * NAME} or {@code NAME=TEXT}, such as {@code WESNOTH_VERSION=1.18.4}. Blank ones are skipped.
     *
     * @throws IllegalArgumentException if one could not take effect: its name is not one word or is
     *     a built-in such as {@code CURRENT_FILE}, or it is {@code WESNOTH_VERSION} with no version
     */
    public WmlOptions withDefines(Collection<String> symbols) {
        List<Define> macros =
                symbols.stream().filter(symbol -> !symbol.isBlank()).map(Define::parse).toList();
        return new WmlOptions(data, userData, allowedFolders, macros, coreMacros, raw, warnings);
    }

    /**
     * Sets whether the game's macros are defined first: all that the data root's {@code _main.cfg}
     * defines, as it is before any add-on. They add nothing to the tree.
     */
    public WmlOptions withCoreMacros(boolean load) {
        return new WmlOptions(data, userData, allowedFolders, defines, load, raw, warnings);
    }

    /** Sets whether text goes straight to the parser, as compressed files always do. */
    public WmlOptions withRaw(boolean skipPreprocessor) {
        return new WmlOptions(
                data, userData, allowedFolders, defines, coreMacros, skipPreprocessor, warnings);
    }

    /**
     * Sets who is told of warnings, when a read ends or fails. Each distinct one comes once, with a
     * count, and is fit to print as it is.
     */
    public WmlOptions withWarnings(Consumer<String> consumer) {
        return new WmlOptions(
                data,
                userData,
                allowedFolders,
                defines,
                coreMacros,
                raw,
                Objects.requireNonNull(consumer, "consumer"));
    }
}
