package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledSaveTest {
    private static final int BLOCK_BYTES = 1 << 16;

    @TempDir Path folder;

    /** A process that writes some blocks of a save, says so, and waits until its input ends. */
    static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) throws IOException {
            Codec<Saver> stalling =
                    Codec.of(
                            Saver.class,
                            (saver, out) -> {
                                out.putString("filler", "x".repeat(3 * BLOCK_BYTES));
                                stall();
                            },
                            in -> new Saver());
            Saves.save(ObjectList.of(new Saver()).setCodec(stalling), Path.of(arguments[0]));
        }

        private static void stall() {
            System.out.write('!');
            System.out.flush();
            try {
                System.in.readAllBytes();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
            throw new IllegalStateException("the test ended without killing this process");
        }
    }

    @Test
    void theOldFileStaysWholeAndTheNextSaveRemovesTheLitter() throws Exception {
        Path file = folder.resolve("game.save");
        Saves.save(IntList.of(1, 2), file);
        byte[] old = Files.readAllBytes(file);

        killDuringASave(file);

        assertArrayEquals(old, Files.readAllBytes(file));
        assertTrue(
                files().stream().anyMatch(left -> left.toFile().length() > BLOCK_BYTES),
                "the killed save had written nothing");

        Saves.save(IntList.of(3), file);

        assertEquals(List.of(file), files());
        assertArrayEquals(Saves.toBytes(IntList.of(3)), Files.readAllBytes(file));
    }

    private static void killDuringASave(Path file) throws Exception {
        Process saver =
                new ProcessBuilder(
                                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                                "-cp",
                                placeOf(Saver.class) + File.pathSeparator + placeOf(Saves.class),
                                Saver.class.getName(),
                                file.toString())
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
        try {
            assertEquals('!', saver.getInputStream().read());
        } finally {
            // The process's own method would also close its input, and so let it clean up.
            saver.toHandle().destroyForcibly();
            saver.waitFor();
        }
    }

    private static Path placeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
