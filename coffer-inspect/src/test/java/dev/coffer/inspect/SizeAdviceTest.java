package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.inspect.SizeAdvice.Verdict;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizeAdviceTest {
    private final Samples samples = new Samples();
    private final Budget game = Budget.root("game");

    @ParameterizedTest
    @CsvSource({
        "1000, 1001, SPILLED, 1300",
        "1000, 1000, FULL, 2000",
        "1000, 801, TIGHT, 1100",
        "1000, 800, FITS, 1000",
        "1024, 819, FITS, 1024",
        "1000, 400, FITS, 500",
        "1000, 392, OVERSIZED, 490",
        "1000, 1, OVERSIZED, 2",
        "1000, 0, UNUSED, 1000"
    })
    void theHighWaterMarkDecides(int capacity, int highWaterMark, Verdict verdict, int suggested) {
        samples.fixedList(game, "hits", capacity, highWaterMark).clear();
        assertEquals(List.of(verdict + " " + suggested), verdicts());
    }

    @Test
    void aFullRingIsLeftAloneAndAGrowableListIsNotJudged() {
        IntDeque ring = samples.keep(IntDeque.circular(1, game));
        ring.addLast(1);
        samples.keep(new IntList(game)).add(1);
        assertEquals(List.of("EVICTS 1"), verdicts());
    }

    @Test
    void roomThatWasAskedForCountsAsNeeded() {
        samples.fixedList(game, "hits", 10, 1).setCapacity(500);
        assertEquals(List.of("SPILLED 500"), verdicts());
    }

    @Test
    void likeContainersShareTheAdviceOfTheFullestAndTheUrgentComeFirst() {
        samples.fixedList(game, "paths", 1000, 80);
        samples.fixedList(game, "paths", 1000, 8);
        samples.fixedList(game, "hits", 4, 4);
        List<SizeAdvice> advice = MemorySnapshot.of(game).sizeAdvice();
        assertEquals("hits", advice.get(0).name());
        long saved = Math.round(2 * IntList.bytesFor(1000) * 0.9);
        assertEquals(
                new SizeAdvice(
                        "game", "paths", "IntList", 2, 1000, 80, 0, Verdict.OVERSIZED, 100, -saved),
                advice.get(1));
    }

    private List<String> verdicts() {
        return MemorySnapshot.of(game).sizeAdvice().stream()
                .map(advice -> advice.verdict() + " " + advice.suggestedCapacity())
                .toList();
    }
}
