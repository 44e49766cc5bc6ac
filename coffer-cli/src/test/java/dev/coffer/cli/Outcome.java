package dev.coffer.cli;

/** What a user sees of one command. */
record Outcome(int exitCode, String out, String err) {}
