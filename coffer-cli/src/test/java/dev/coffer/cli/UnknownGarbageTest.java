package dev.coffer.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A virtual thread stands in for a JVM whose count is coarse: neither can be measured. */
class UnknownGarbageTest {
    @ParameterizedTest
    @ValueSource(strings = {"life --generations=10", "skirmish --units=10 --turns=1"})
    void aRunThatCannotBeMeasuredSaysSo(String arguments) throws Exception {
        String text = outputOnAVirtualThread(arguments);
        assertTrue(text.lines().anyMatch(line -> line.matches("garbage +unknown, .*")), text);

        String json = outputOnAVirtualThread(arguments + " --json");
        assertTrue(new ObjectMapper().readTree(json).get("garbageBytes").isNull(), json);
    }

    private static String outputOnAVirtualThread(String arguments) throws Exception {
        var run = new FutureTask<>(() -> Outcome.of(new LifeCommand(), arguments.split(" ", -1)));
        Thread.startVirtualThread(run);
        Outcome outcome = run.get();
        assertEquals("", outcome.err());
        assertEquals(0, outcome.exitCode());
        return outcome.out();
    }
}
