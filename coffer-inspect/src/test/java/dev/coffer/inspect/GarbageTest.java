package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.coffer.hash.LongLongMap;
import dev.coffer.memory.Budget;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GarbageTest {
    private static volatile Object sink;

    private int runs;

    @Test
    void garbageFailsWithItsBytes() {
        String message =
                assertThrows(
                                AssertionError.class,
                                () -> Garbage.assertNoGarbage(() -> sink = new long[1000]))
                        .getMessage();
        assertEquals(
                "expected no garbage, but the last run allocated 8,016 bytes; 11 of 11 runs"
                        + " allocated",
                message.substring(0, message.lastIndexOf(", ")));
    }

    @Test
    void oneSmallObjectInEveryTenthRunFails() {
        assertThrows(AssertionError.class, () -> Garbage.assertNoGarbage(allocatingEvery(10)));
    }

    @Test
    void moreRunsCatchRarerGarbage() {
        Garbage.assertNoGarbage(allocatingEvery(500));
        assertThrows(
                AssertionError.class, () -> Garbage.assertNoGarbage(500, allocatingEvery(500)));
        assertThrows(IllegalArgumentException.class, () -> Garbage.assertNoGarbage(0, () -> {}));
    }

    @Test
    void warmingUpIsForgiven() {
        Garbage.assertNoGarbage(() -> sink = runs++ < 3 ? new long[1000] : null);
        assertEquals(13, runs);
    }

    @Test
    void aJvmThatDoesNotCountPassesNothing() {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        threads.setThreadAllocatedMemoryEnabled(false);
        try {
            assertThrows(
                    UnsupportedOperationException.class, () -> Garbage.assertNoGarbage(() -> {}));
        } finally {
            threads.setThreadAllocatedMemoryEnabled(true);
        }
    }

    @ParameterizedTest
    @CsvSource({"4096", "131072"})
    void aCounterThatMovesABufferAtATimePassesNothing(long bufferBytes) {
        // Among these starts is one at which the first probe crosses into the next buffer.
        for (long start = bufferBytes - 64; start <= bufferBytes; start += 8) {
            long[] allocated = {start};
            var coarse =
                    new AllocationCounter(() -> (allocated[0] += 8) / bufferBytes * bufferBytes);
            for (int attempt = 0; attempt < 2; attempt++) {
                Exception refusal =
                        assertThrows(
                                UnsupportedOperationException.class,
                                () ->
                                        Garbage.assertNoGarbage(
                                                coarse, 10, () -> sink = new Object()));
                assertTrue(refusal.getMessage().contains("too coarsely"));
            }
        }
    }

    @Test
    void aFineCounterIsProvedOnce() {
        var fine = new AllocationCounter(() -> ++runs);
        long first = fine.bytes();
        assertEquals(first + 1, fine.bytes());
    }

    @ParameterizedTest
    @CsvSource({
        "-XX:+DoEscapeAnalysis, true",
        "-XX:-DoEscapeAnalysis, false",
        "-XX:TieredStopAtLevel=1, false",
        "-Xint, false"
    })
    void aColdJvmGivesTheSameVerdictsUnderEachCompiler(
            String flag, boolean mayHide, @TempDir Path folder) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> words =
                List.of(
                        java,
                        flag,
                        "-cp",
                        System.getProperty("java.class.path"),
                        ColdStart.class.getName());
        assertEquals("caught garbage; may hide: " + mayHide, Command.run(words, folder).output());
    }

    private Runnable allocatingEvery(int period) {
        return () -> sink = ++runs % period == 0 ? new Object() : null;
    }

    /** Meets class loading and the compilers in the middle of its measurements. */
    static final class ColdStart {
        private static long time;

        private ColdStart() {}

        public static void main(String[] arguments) {
            Budget game = Budget.root("game");
            LongLongMap cells = new LongLongMap(game.child("physics", 1 << 20));
            MemoryTimeline timeline = new MemoryTimeline(game);
            MemoryEvents events = MemoryEvents.start(game);
            Garbage.assertNoGarbage(
                    () -> {
                        cells.clear();
                        for (int frame = 0; frame < 2000; frame++) {
                            cells.addTo(frame, Garbage.allocatedBytes());
                            game.charge(8);
                            timeline.sample(time++);
                            game.credit(8);
                        }
                    });
            events.close();
            try {
                Garbage.assertNoGarbage(() -> sink = new Object());
            } catch (AssertionError expected) {
                System.out.print("caught garbage; may hide: " + Garbage.compilerMayHideGarbage());
            }
        }
    }
}
