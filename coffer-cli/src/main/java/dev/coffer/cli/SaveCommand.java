package dev.coffer.cli;

import dev.coffer.internal.difference.Comparison;
import dev.coffer.internal.difference.Finding;
import dev.coffer.internal.save.Blocks;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Parser;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.states.Kinds;
import dev.coffer.save.LoadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code coffer save}: looks into any program's save files, with none of its classes. */
@Command(
        name = "save",
        description = "Prints and compares save files.",
        synopsisSubcommandLabel = "COMMAND")
final class SaveCommand {
    private static final int DIFFERENT = 3;

    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandSpec spec;

    @Command(name = "print", description = "Prints a save as JSON.")
    int print(
            @Parameters(paramLabel = "FILE") Path file,
            @Option(names = "--arrangement", description = "Include how hash tables are laid out.")
                    boolean withArrangement)
            throws CommandFailure, IOException {
        SaveJson.print(read(file), withArrangement, spec.commandLine().getOut());
        return ExitCode.OK;
    }

    @Command(
            name = "diff",
            description = "Names the first part and row or key that differ, and then exits with 3.")
    int diff(
            @Parameters(paramLabel = "FIRST") Path first,
            @Parameters(paramLabel = "SECOND") Path second)
            throws CommandFailure {
        Finding difference = Comparison.ofSaves(read(first), read(second));
        PrintWriter out = spec.commandLine().getOut();
        out.println(difference == null ? "The saves are equal." : difference.sentence());
        out.flush();
        return difference == null ? ExitCode.OK : DIFFERENT;
    }

    private static SavedNode read(Path file) throws CommandFailure {
        try (InputStream in = Files.newInputStream(file);
                Loading load = new Loading(LoadOptions.STRICT, Kinds.ALL)) {
            return Parser.parse(Blocks.read(in, true, load), load);
        } catch (IOException failure) {
            throw CommandFailure.cannot("read it", file, failure);
        } catch (Refusal refusal) {
            throw new CommandFailure(file + ": " + refusal.getMessage());
        }
    }
}
