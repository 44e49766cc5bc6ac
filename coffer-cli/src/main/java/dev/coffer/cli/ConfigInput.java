package dev.coffer.cli;

import dev.coffer.config.Config;
import dev.coffer.config.ConfigPath;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.JsonConfig;
import dev.coffer.config.JsonConfigException;
import dev.coffer.config.wml.Wml;
import dev.coffer.config.wml.WmlException;
import dev.coffer.config.wml.WmlOptions;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** The options that every form of {@code coffer config} has, and the loading of its input. */
final class ConfigInput {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The game's data folder, where {paths} start.")
    @Nullable Path data;

    @Option(
            names = "--user-data",
            paramLabel = "DIR",
            description = "The user's data folder, which holds add-ons or data/add-ons.")
    @Nullable Path userData;

    @Option(
            names = "--allow",
            paramLabel = "DIR",
            description = "A further folder that symbolic links may lead into. It can be repeated.")
    List<Path> allowed = new ArrayList<>();

    @Option(
            names = "--define",
            paramLabel = "NAME[=TEXT]",
            split = ",",
            description =
                    "Macros to define first, such as MULTIPLAYER,NORMAL or WESNOTH_VERSION=1.18.4.")
    List<String> defines = new ArrayList<>();

    @Option(
            names = "--core-macros",
            description = "Define the game's own macros from --data first, as an add-on needs.")
    boolean coreMacros;

    @Option(names = "--raw", description = "Skip the preprocessor, as is done for saved games.")
    boolean raw;

    @Option(
            names = "--format",
            paramLabel = "json|wml",
            description = "What the input is, if the names of its files do not tell.")
    @Nullable String format;

    @Option(
            names = "--overlay",
            paramLabel = "INPUT",
            description = "A mod to lay over the input. It can be repeated, and the last one wins.")
    List<Path> overlays = new ArrayList<>();

    @Option(
            names = "--overlay-key",
            paramLabel = "KEY",
            description = "The key, such as id, by which a mod's elements find those they change.")
    @Nullable String overlayKey;

    /** What a form of the command does with the tree. */
    interface Work {
        void run(Config root) throws IOException, CommandFailure;
    }

    /**
     * Loads JSON, WML, a saved game or a store file, does work on it, and returns the exit code.
     */
    int process(Path file, CommandLine command, Work work) throws CommandFailure {
        checkOptions(command);
        // The rest of the heap is for the preprocessor, and for what the work collects.
        try (ConfigStore store =
                new ConfigStore(Budget.root("config", Runtime.getRuntime().maxMemory() / 3))) {
            work.run(loadWithOverlays(file, store, command));
            return ExitCode.OK;
        } catch (WmlException | JsonConfigException failure) {
            Messages.printLines(command, String.valueOf(failure.getMessage()));
            if (failure instanceof WmlException && format == null && InputFormat.isGuess(file)) {
                Messages.print(command, "this was read as WML; if it is JSON, pass --format json");
            }
            return ExitCode.SOFTWARE;
        } catch (ConfigOutputFailure | IOException failure) {
            // A reader such as head has seen enough, which is no news to the user.
            if ("Broken pipe".equals(failure.getMessage())) {
                return ExitCode.SOFTWARE;
            }
            throw new CommandFailure("cannot write the output: " + failure.getMessage());
        } catch (BudgetExceededException | OutOfMemoryError full) {
            throw new CommandFailure(
                    file
                            + ": this needs more heap than the JVM's "
                            + (Runtime.getRuntime().maxMemory() >> 20)
                            + " MiB; give it more, as with JAVA_OPTS=-Xmx4g");
        } catch (UncheckedIOException | IllegalArgumentException failure) {
            throw new CommandFailure(String.valueOf(failure.getMessage()));
        }
    }

    private void checkOptions(CommandLine command) {
        if (coreMacros && data == null) {
            throw new CommandLine.ParameterException(
                    command, "--core-macros needs --data, the game's data folder");
        }
        if (format != null && !format.matches("(?i)json|wml")) {
            throw new CommandLine.ParameterException(command, "--format is json or wml");
        }
        if (overlayKey != null && overlays.isEmpty()) {
            throw new CommandLine.ParameterException(command, "--overlay-key needs --overlay");
        }
    }

    private WmlOptions options(CommandLine command) throws CommandFailure {
        WmlOptions options;
        try {
            options = WmlOptions.defaults().withDefines(defines);
        } catch (IllegalArgumentException useless) {
            throw new CommandLine.ParameterException(command, useless.getMessage(), useless);
        }
        for (Path path : allowed) {
            folder("--allow", path);
        }
        if (data != null) {
            options = options.withData(folder("--data", data));
        }
        if (userData != null) {
            options = options.withUserData(folder("--user-data", userData));
        }
        return options.withAllowedFolders(allowed)
                .withCoreMacros(coreMacros)
                .withRaw(raw)
                .withWarnings(warning -> Messages.printLines(command, warning));
    }

    private Config loadWithOverlays(Path file, ConfigStore store, CommandLine command)
            throws CommandFailure {
        Config tree = load(file, null, store, command);
        boolean isKeyUsed = false;
        for (Path path : overlays) {
            Config base = tree;
            isKeyUsed = isKeyUsed || (overlayKey != null && uses(base, overlayKey));
            Config mod = load(path, base, store, command);
            try {
                tree =
                        overlayKey == null
                                ? base.overlaidWith(mod)
                                : base.overlaidWith(mod, overlayKey);
            } catch (IllegalArgumentException misfit) {
                throw new CommandFailure(path + ": " + misfit.getMessage());
            }
            base.remove();
            mod.remove();
        }
        if (overlayKey != null && !isKeyUsed) {
            throw new CommandFailure(file + ": nothing here has the --overlay-key " + overlayKey);
        }
        return tree;
    }

    private static boolean uses(Config tree, String key) {
        boolean[] found = {false};
        ConfigPath.parse("//*").forEachMatch(tree, node -> found[0] |= node.has(key));
        return found[0];
    }

    private boolean isJson(Path input, CommandLine command) throws IOException {
        if (format != null) {
            return format.equalsIgnoreCase("json");
        }
        if (!Files.isDirectory(input)) {
            return JsonConfig.isJsonFile(input);
        }
        if (Files.exists(input.resolve("_main.cfg"))
                || !InputFormat.holds(input, JsonConfig::isJsonFile)) {
            return false;
        }
        boolean holdsWml = InputFormat.holds(input, file -> file.toString().endsWith(".cfg"));
        boolean hasWmlOptions = data != null || userData != null || !allowed.isEmpty() || raw;
        if (holdsWml != hasWmlOptions) {
            Messages.print(
                    command,
                    input + ": reading its .cfg files; for its .json files, pass --format json");
        }
        return !holdsWml && !hasWmlOptions;
    }

    private Config load(Path file, @Nullable Config base, ConfigStore store, CommandLine command)
            throws CommandFailure {
        WmlOptions options = options(command);
        try {
            boolean isStore = ConfigStore.isStoreFile(file);
            if (!isStore && isJson(file, command)) {
                if (!defines.isEmpty()) {
                    Messages.print(command, file + ": --define has no effect on JSON");
                }
                return base == null ? JsonConfig.read(file, store) : JsonConfig.readMod(file, base);
            }
            if (!isStore) {
                return Wml.read(file, options, store);
            }
            if (!defines.isEmpty()) {
                Messages.print(
                        command,
                        file + ": --define has no effect on a store file; give it to pack");
            }
            return store.open(file);
        } catch (IOException failure) {
            throw CommandFailure.cannot("read it", file, failure);
        }
    }

    private static Path folder(String option, Path path) throws CommandFailure {
        if (!Files.isDirectory(path)) {
            throw new CommandFailure(path + ": " + option + " needs a folder, and this is none");
        }
        return path;
    }
}
