package dev.coffer.examples.life;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class MeasuredRunTest {
    private static final Duration ONE_SLICE = Duration.ofDays(1);

    private final Budget budget = Budget.root("life");
    private final Life life = new Life(Rule.CONWAY, budget);

    @Test
    void growthCountsAsGarbageAndASecondRunMakesNone() {
        MeasuredRun first = runAcorn(10_000, ONE_SLICE, () -> {});
        assertTrue(first.garbageBytes().orElseThrow() >= budget.bytes(), first.toString());

        MeasuredRun second = runAcorn(10_000, ONE_SLICE, () -> {});
        assertEquals(0, second.garbageBytes().orElseThrow());
        assertEquals(633, life.population());
    }

    @Test
    void progressComesBetweenSlicesAndItsGarbageIsLeftOut() {
        runAcorn(4, ONE_SLICE, () -> {});
        List<String> lines = new ArrayList<>();
        MeasuredRun run = runAcorn(4, Duration.ZERO, () -> lines.add("at " + life.generation()));
        assertEquals(List.of("at 1", "at 2", "at 3"), lines);
        assertEquals(0, run.garbageBytes().orElseThrow());
    }

    @Test
    void zeroGenerationsTakeNoStep() {
        assertEquals(
                new MeasuredRun(Duration.ZERO, OptionalLong.of(0)),
                runAcorn(0, Duration.ZERO, () -> {}));
        assertEquals(7, life.population());
    }

    private MeasuredRun runAcorn(int generations, Duration slice, Runnable progress) {
        life.clear();
        LifePattern.acorn().forEachCell(life::add);
        return MeasuredRun.of(life, generations, slice, progress);
    }
}
