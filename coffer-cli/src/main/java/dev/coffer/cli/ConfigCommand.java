package dev.coffer.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.coffer.config.Config;
import dev.coffer.config.ConfigPath;
import dev.coffer.config.ConfigProfile;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.JsonConfig;
import dev.coffer.config.NodeKind;
import dev.coffer.config.wml.Wml;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code coffer config}. Its output is bytes, since WML is UTF-8 whatever the terminal is. */
@Command(
        name = "config",
        description = "Prints, searches, packs and profiles game data.",
        synopsisSubcommandLabel = "COMMAND")
final class ConfigCommand {
    private static final String INPUT =
            "A file or folder of JSON or WML, a saved game or a store file.";
    private static final String JSON = "Print JSON.";

    @Spec @Nullable CommandSpec spec;

    private final OutputStream out;

    ConfigCommand() {
        this(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    }

    ConfigCommand(OutputStream out) {
        this.out = out;
    }

    @Command(
            name = "print",
            description = "Prints the tree as JSON or WML, whichever it was read from.")
    int print(
            @Parameters(paramLabel = "INPUT", description = INPUT) Path file,
            @Option(names = "--json", description = JSON) boolean json,
            @Mixin ConfigInput input)
            throws CommandFailure {
        return input.process(
                file,
                form("print"),
                root -> {
                    if (root.kind() != NodeKind.TAG) {
                        JsonConfig.write(root, out);
                    } else if (json) {
                        ConfigJson.writeTree(root, out);
                    } else {
                        Wml.write(root, out, warning -> Messages.print(form("print"), warning));
                    }
                });
    }

    @Command(
            name = "query",
            description = "Prints the nodes that a path selects, one on each line.",
            footer =
                    "%nExample: coffer config query '//unit_type[race=elf]' data/_main.cfg --data"
                            + " data --keys id,cost")
    int query(
            @Parameters(
                            index = "0",
                            paramLabel = "PATH",
                            description =
                                    "Tags with / or // between them, and tests such as [race=elf]"
                                            + " or [level>=2]. A dot is the root.")
                    String path,
            @Parameters(index = "1", paramLabel = "INPUT", description = INPUT) Path file,
            @Option(
                            names = "--keys",
                            paramLabel = "KEY",
                            split = ",",
                            description = "The attributes to print, in place of all.")
                    @Nullable List<String> keys,
            @Option(names = "--json", description = JSON) boolean json,
            @Mixin ConfigInput input)
            throws CommandFailure {
        ConfigPath parsed;
        try {
            parsed = path.equals(".") ? null : ConfigPath.parse(path);
        } catch (IllegalArgumentException malformed) {
            throw new ParameterException(form("query"), malformed.getMessage(), malformed);
        }
        return input.process(
                file,
                form("query"),
                root -> {
                    ConfigMatches matches = new ConfigMatches(parsed, root, keys);
                    if ((json ? matches.writeJson(out) : matches.writeLines(out)) == 0) {
                        Messages.print(form("query"), adviceOnNoMatch(path, root));
                    }
                });
    }

    @Command(
            name = "pack",
            description = "Writes the tree as a store file, which opens without parsing.")
    int pack(
            @Parameters(paramLabel = "INPUT", description = INPUT) Path file,
            @Option(
                            names = {"-o", "--output"},
                            paramLabel = "FILE",
                            required = true,
                            description = "The store file to write.")
                    Path target,
            @Mixin ConfigInput input)
            throws CommandFailure {
        checkReplaceable(target, file);
        return input.process(
                file,
                form("pack"),
                root -> {
                    try {
                        root.save(target);
                    } catch (IOException failure) {
                        throw CommandFailure.cannot("write the store file", target, failure);
                    }
                });
    }

    @Command(
            name = "profile",
            description = "Shows what the tree is made of, and its bytes in each state.")
    int profile(
            @Parameters(paramLabel = "INPUT", description = INPUT) Path file,
            @Option(
                            names = "--top",
                            paramLabel = "N",
                            defaultValue = "10",
                            description = "The length of each list; 10 by default.")
                    int top,
            @Option(names = "--json", description = JSON) boolean json,
            @Mixin ConfigInput input)
            throws CommandFailure {
        if (top < 0) {
            throw new ParameterException(form("profile"), "--top must not be negative");
        }
        return input.process(
                file,
                form("profile"),
                root -> {
                    ConfigProfile profile = ConfigProfile.of(root, top);
                    write(
                            json
                                    ? new ObjectMapper().writeValueAsString(profile) + "\n"
                                    : ConfigText.of(profile));
                    out.flush();
                });
    }

    private static String adviceOnNoMatch(String path, Config root) {
        String advice =
                "nothing matches"
                        + (path.startsWith("//")
                                ? ""
                                : "; start the path with // to search at any depth");
        return root.kind() == NodeKind.TAG
                ? advice
                : advice
                        + ". In JSON, an array's elements have the tag item, and a string or a"
                        + " number is printed with its object";
    }

    /** Any file but a store may be one that the input includes, and the only copy of it. */
    private static void checkReplaceable(Path target, Path input) throws CommandFailure {
        try {
            if (!Files.isRegularFile(target)) {
                return;
            }
            if (Files.exists(input) && Files.isSameFile(input, target)) {
                throw new CommandFailure(
                        target + ": this is the input; choose another file for -o");
            }
            if (Files.size(target) > 0 && !ConfigStore.isStoreFile(target)) {
                throw new CommandFailure(
                        target
                                + ": this exists and is no store file; delete it, or choose another"
                                + " file for -o");
            }
        } catch (IOException failure) {
            throw CommandFailure.cannot("write the store file", target, failure);
        }
    }

    private void write(String text) throws IOException {
        out.write(text.getBytes(StandardCharsets.UTF_8));
    }

    private CommandLine form(String name) {
        return Objects.requireNonNull(Objects.requireNonNull(spec).subcommands().get(name));
    }
}
