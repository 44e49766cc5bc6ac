package dev.coffer.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import picocli.CommandLine;

/** What a run of the command left behind, with each of the system's line ends as {@code \n}. */
record Outcome(int exitCode, String out, String err) {
    Outcome {
        out = out.replace(System.lineSeparator(), "\n");
        err = err.replace(System.lineSeparator(), "\n");
    }

    /** Runs a command line, with one subcommand as the test has set it up. */
    static Outcome of(Object subcommand, String... arguments) {
        CommandLine.IFactory factory =
                new CommandLine.IFactory() {
                    @Override
                    public <K> K create(Class<K> type) throws Exception {
                        return type == subcommand.getClass()
                                ? type.cast(subcommand)
                                : CommandLine.defaultFactory().create(type);
                    }
                };
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode =
                Coffer.commandLine(factory)
                        .setOut(new PrintWriter(out))
                        .setErr(new PrintWriter(err))
                        .execute(arguments);
        return new Outcome(exitCode, out.toString(), err.toString());
    }
}
