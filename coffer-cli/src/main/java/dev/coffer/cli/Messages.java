package dev.coffer.cli;

import picocli.CommandLine;

/** Writes errors, warnings and progress, which stay off standard output. */
final class Messages {
    private Messages() {}

    /** Prints exactly one line, even if it quotes an argument with control characters in it. */
    static void print(CommandLine command, String message) {
        command.getErr().println(message.replaceAll("\\p{Cc}", "?"));
        command.getErr().flush();
    }

    /** Prints a message that is meant to have several lines, such as a chain of macro calls. */
    static void printLines(CommandLine command, String message) {
        message.lines().forEach(line -> print(command, line));
    }
}
