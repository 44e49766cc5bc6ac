package dev.coffer.benchmarks.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds Wesnoth's data, which is GPL and so no part of Coffer. */
public final class GameData {
    /** Names the folder of the data. */
    public static final String VARIABLE = "COFFER_WESNOTH";

    /** Where Debian installs the game. */
    public static final Path PROGRAM = Path.of("/usr/games/wesnoth-1.16");

    private GameData() {}

    static Path folder() {
        String folder = System.getenv(VARIABLE);
        if (folder == null) {
            throw new IllegalStateException(
                    "set " + VARIABLE + " to a folder with Wesnoth's data/ and expected/core.cfg");
        }
        return Path.of(folder);
    }

    /** Returns the core data as the game wrote it, which needs no preprocessing. */
    public static byte[] coreText() throws IOException {
        return Files.readAllBytes(folder().resolve("expected/core.cfg"));
    }
}
