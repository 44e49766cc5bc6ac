package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.sequence.IntList;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import jdk.jfr.consumer.RecordingStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryEventsTest {
    private final Budget game = Budget.root("game", 1000);
    private final Budget physics = game.child("physics");
    private final MemoryEvents events = MemoryEvents.start(game);

    @TempDir private Path folder;

    @AfterEach
    void stop() {
        events.close();
    }

    @Test
    void aGrowthHasItsOwnerAndTheCallersStack() throws IOException {
        IntList hits = new IntList(physics);
        hits.setName("hits \u2028\ud800");
        List<RecordedEvent> growths = record("BudgetGrowth", () -> hits.setCapacity(100));
        assertEquals(1, growths.size());
        RecordedEvent growth = growths.get(0);
        assertEquals("game/physics", growth.getString("budget"));
        assertEquals(hits.name(), growth.getString("owner"));
        assertEquals(IntList.bytesFor(100), growth.getLong("requestedBytes"));
        assertEquals(Long.MIN_VALUE, growth.getLong("limit"));
        assertEquals(List.of("Coffer"), growth.getEventType().getCategoryNames());
        assertEquals(
                "jdk.jfr.DataAmount", growth.getEventType().getField("bytes").getContentType());
        assertTrue(
                growth.getStackTrace().getFrames().stream()
                        .anyMatch(frame -> frame.getMethod().getName().equals("setCapacity")));
    }

    @Test
    void aRefusalNamesTheLimitThatWasInTheWay() throws IOException {
        List<RecordedEvent> refusals =
                record(
                        "BudgetRefusal",
                        () ->
                                assertThrows(
                                        BudgetExceededException.class, () -> physics.charge(1001)));
        assertEquals(1, refusals.size());
        RecordedEvent refusal = refusals.get(0);
        assertEquals("game/physics", refusal.getString("budget"));
        assertEquals("game", refusal.getString("refusedBy"));
        assertEquals(1001, refusal.getLong("requestedBytes"));
        assertTrue(refusal.getString("reason").startsWith("budget game refused 1,001 bytes"));
    }

    @Test
    void aSampleHasEachBudgetsFigures() throws IOException {
        physics.charge(300);
        physics.credit(100);
        game.charge(50);
        assertEquals(
                List.of("game 250 300 2 1", "game/physics 200 300 1 1"),
                record("BudgetSample", () -> {}).stream()
                        .map(
                                sample ->
                                        "%s %s %s %s %s"
                                                .formatted(
                                                        sample.getString("budget"),
                                                        sample.getLong("bytes"),
                                                        sample.getLong("peakBytes"),
                                                        sample.getLong("allocationCount"),
                                                        sample.getLong("freeCount")))
                        .sorted()
                        .toList());
    }

    @Test
    void samplesComeByThemselvesWithNoSettings() throws Exception {
        CompletableFuture<Long> limit = new CompletableFuture<>();
        try (RecordingStream stream = new RecordingStream()) {
            stream.onEvent(
                    "dev.coffer.BudgetSample", sample -> limit.complete(sample.getLong("limit")));
            stream.startAsync();
            assertEquals(1000, limit.get(60, TimeUnit.SECONDS));
        }
    }

    @Test
    void closingEndsTheEvents() throws IOException {
        events.close();
        assertEquals(List.of(), record("Budget", () -> physics.charge(1)));
    }

    @Test
    void withNoRecordingThereIsNoGarbage() {
        Garbage.assertNoGarbage(() -> physics.charge(1));
    }

    /** Returns Coffer's events whose names begin so, read back from a file. */
    private List<RecordedEvent> record(String prefix, Runnable work) throws IOException {
        Path file = folder.resolve("recording.jfr");
        try (Recording recording = new Recording()) {
            recording.enable("dev.coffer.BudgetSample").with("period", "endChunk");
            recording.start();
            work.run();
            recording.stop();
            recording.dump(file);
        }
        return RecordingFile.readAllEvents(file).stream()
                .filter(event -> event.getEventType().getName().startsWith("dev.coffer." + prefix))
                .toList();
    }
}
