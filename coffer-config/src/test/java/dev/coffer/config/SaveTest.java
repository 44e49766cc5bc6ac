package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.files.Replacement;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saves that are interrupted, killed, or run beside others. */
class SaveTest {
    @TempDir Path folder;

    /** A process that stays in the middle of a save until its input ends. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) throws IOException {
            try (Replacement replacement = Replacement.of(Path.of(arguments[0]))) {
                Files.writeString(replacement.draft(), "theirs");
                // A second one sweeps the folder, which must not unlock the first.
                Replacement.of(Path.of(arguments[0])).close();
                System.out.write('!');
                System.out.flush();
                System.in.readAllBytes();
                replacement.commit();
            }
        }
    }

    @Test
    void anInterruptNeitherStopsASaveNorIsLost() throws IOException {
        save("old");
        Thread.currentThread().interrupt();
        try {
            save("new");
        } finally {
            assertTrue(Thread.interrupted());
        }
        try (ConfigStore store = new ConfigStore()) {
            assertEquals("new", store.open(file()).get("turn"));
        }
    }

    @Test
    void aKilledSavesFilesAreDeletedAndARunningOnesAreNot() throws Exception {
        Process running = startSaver();
        try {
            startSaver().destroyForcibly().waitFor();
            assertEquals(4, files().size());
            save("mine");
            assertEquals(3, files().size());
            running.getOutputStream().close();
            assertEquals(0, running.waitFor());
        } finally {
            running.destroyForcibly();
        }
        assertEquals(List.of(file()), files());
        assertEquals("theirs", Files.readString(file()));
    }

    @Test
    void aSaveThatRunsInThisProcessIsLeftAlone() throws IOException {
        try (Replacement running = Replacement.of(file())) {
            Files.writeString(running.draft(), "later");
            save("earlier");
            running.commit();
        }
        assertEquals(List.of(file()), files());
        assertEquals("later", Files.readString(file()));
    }

    @Test
    void aLinkStaysALink() throws IOException {
        SymbolicLinks.createOrSkip(file(), Path.of("target"));
        save("first");
        save("second");
        assertTrue(Files.isSymbolicLink(file()));
        assertTrue(ConfigStore.isStoreFile(folder.resolve("target")));
    }

    private Process startSaver() throws IOException, URISyntaxException {
        Process saver =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                "-cp",
                                placeOf(Saver.class)
                                        + File.pathSeparator
                                        + placeOf(Replacement.class),
                                Saver.class.getName(),
                                file().toString())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
        assertEquals('!', saver.getInputStream().read());
        return saver;
    }

    private static Path placeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private void save(String turn) throws IOException {
        new ConfigStore().newRoot().set("turn", turn).save(file());
    }

    private Path file() {
        return folder.resolve("game.store");
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
