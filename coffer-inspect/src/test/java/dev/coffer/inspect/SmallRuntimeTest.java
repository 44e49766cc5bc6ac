package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs a program on only some of the JDK's modules, as a runtime from jlink has them. */
class SmallRuntimeTest {
    static final class Game {
        private Game() {}

        public static void main(String[] arguments) {
            Budget game = Budget.root("game");
            MemoryEvents events = MemoryEvents.start(game);
            IntList.fixed(100, game).add(1);
            events.close();
            System.out.print(
                    MemoryEvents.isAvailable()
                            + " "
                            + MemorySnapshot.of(game).toJson().contains("IntList"));
        }
    }

    @ParameterizedTest
    @CsvSource({"java.base, false", "jdk.jfr, true"})
    void eventsAndSnapshotsRunWithAndWithoutFlightRecorder(
            String module, boolean available, @TempDir Path folder) throws Exception {
        List<String> words =
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules=" + module,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Game.class.getName());
        assertEquals(available + " true", Command.run(words, folder).output());
    }
}
