package dev.coffer.cli;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IFactory;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The entry point. It lists the subcommands, and turns their failures into one line each. */
@Command(
        name = "coffer",
        description = "Runs the programs that come with Coffer.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            LifeCommand.class,
            SkirmishCommand.class,
            NetplayCommand.class,
            ConfigCommand.class,
            SaveCommand.class
        })
public final class Coffer {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    private Coffer() {}

    /** Exits with 0 on success, 1 if the work failed, and 2 if the arguments are wrong. */
    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        System.exit(commandLine(CommandLine.defaultFactory()).execute(args));
    }

    static CommandLine commandLine(IFactory subcommandFactory) {
        return new CommandLine(new Coffer(), subcommandFactory)
                .setExpandAtFiles(false) // A file's name may start with @.
                .setParameterExceptionHandler(Coffer::reportMisuse)
                .setExecutionExceptionHandler(Coffer::reportFailure);
    }

    private static int reportMisuse(ParameterException misuse, String[] args) {
        CommandLine command = misuse.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        Messages.print(command, name + ": " + misuse.getMessage() + " (see '" + name + " --help')");
        return ExitCode.USAGE;
    }

    /** Anything but a {@link CommandFailure} is a bug, and keeps its stack trace. */
    private static int reportFailure(Exception failure, CommandLine command, ParseResult parsed)
            throws Exception {
        if (!(failure instanceof CommandFailure)) {
            throw failure;
        }
        Messages.print(command, String.valueOf(failure.getMessage()));
        return ExitCode.SOFTWARE;
    }
}
