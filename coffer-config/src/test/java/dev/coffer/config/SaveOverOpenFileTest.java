package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes the paths that Windows takes, on any system. */
class SaveOverOpenFileTest {
    private static final int UNITS = 10_000;

    @TempDir Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anOpenTreeOutlivesItsFileAndAnInterrupt(boolean asOnWindows) throws IOException {
        PagedFile.Opener opener =
                (path, mode) ->
                        asOnWindows && mode.equals("r")
                                ? new RenamableFile(path)
                                : OpenFile.of(path, mode);
        try (ConfigStore store = new ConfigStore(Budget.root("config"), folder, opener)) {
            Config built = store.newRoot();
            for (int unit = 0; unit < UNITS; unit++) {
                built.addChild("unit").set("id", unit);
            }
            built.save(file());
            Config opened = store.open(file());
            Thread.currentThread().interrupt();
            try {
                store.newRoot().set("other", 1).save(file());
                opened.set("turn", 2).save(file());
            } finally {
                assertTrue(Thread.interrupted());
            }
            assertTrue(built.set("turn", 2).contentEquals(opened));
            assertTrue(built.contentEquals(store.open(file())));
        }
        assertEquals(List.of(file()), files());
    }

    @Test
    void aReadPastTheEndThrows() throws IOException {
        try (OpenFile open = new RenamableFile(Files.writeString(file(), "abc"))) {
            assertEquals(3, open.length());
            assertThrows(EOFException.class, () -> open.read(1, new byte[3], 3));
        }
    }

    @Test
    void aFileThatCannotBeRenamedOverStepsAside() throws IOException {
        try (OpenFile open = new RenamableFile(Files.writeString(file(), "old"))) {
            Displacement.replace(
                    file(),
                    () -> {
                        refuseWhileTheNameIsTaken();
                        Files.writeString(file(), "new");
                    });
            byte[] first = new byte[1];
            open.read(0, first, 1);
            assertEquals('o', first[0]);
        }
        assertEquals("new", Files.readString(file()));
        assertEquals(List.of(file()), files());
    }

    @Test
    void itComesBackIfTheRenamingStillFails() throws IOException {
        Files.writeString(file(), "old");
        IOException failure = new IOException("the disk is gone");
        Displacement.Renaming failing =
                () -> {
                    refuseWhileTheNameIsTaken();
                    throw failure;
                };
        assertSame(
                failure,
                assertThrows(IOException.class, () -> Displacement.replace(file(), failing)));
        assertEquals("old", Files.readString(file()));
        assertEquals(List.of(file()), files());
    }

    private void refuseWhileTheNameIsTaken() throws AccessDeniedException {
        if (Files.exists(file())) {
            throw new AccessDeniedException(file().toString());
        }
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
