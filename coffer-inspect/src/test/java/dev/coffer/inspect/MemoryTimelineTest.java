package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.inspect.MemoryTimeline.Point;
import dev.coffer.inspect.MemoryTimeline.Series;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MemoryTimelineTest {
    private final Budget game = Budget.root("game");
    private final Budget physics = game.child("physics", 1_000_000);
    private final MemoryTimeline timeline = new MemoryTimeline(game);

    private long time;

    @Test
    void eachSampleIsAPointWithItsLimitAndRefusals() {
        assertEquals(List.of(), timeline.series());
        physics.charge(10);
        timeline.sample(-5);
        physics.setLimit(20);
        assertThrows(BudgetExceededException.class, () -> physics.charge(11));
        timeline.sample(7);
        physics.credit(4);
        timeline.sample(7);
        assertEquals(
                List.of(
                        new Point(-5, -5, 10, 1_000_000L, 0),
                        new Point(7, 7, 10, 20L, 1),
                        new Point(7, 7, 6, 20L, 0)),
                points("game/physics"));
        assertEquals(new Point(7, 7, 10, null, 1), points("game").get(1));
        assertThrows(IllegalArgumentException.class, () -> timeline.sample(6));
        assertEquals(3, timeline.sampleCount());
    }

    @Test
    void aNewPeakBetweenSamplesIsCaughtButNotOneFromBeforeTheTimeline() {
        physics.charge(500);
        physics.credit(500);
        MemoryTimeline later = new MemoryTimeline(physics);
        later.sample(0);
        physics.charge(900);
        physics.credit(900);
        later.sample(1);
        later.sample(2);
        assertEquals(
                List.of(0L, 900L, 0L),
                later.series().get(0).points().stream().map(Point::bytes).toList());
    }

    @Test
    void aLongRunKeepsTheHighestOfEveryStretchOfTime() {
        long[] bytes = new Random(1).longs(300_001, 0, 1_000_000).toArray();
        for (int frame = 0; frame < bytes.length; frame++) {
            physics.charge(bytes[frame]);
            timeline.sample(frame);
            physics.credit(bytes[frame]);
        }
        List<Point> points = points("game/physics");
        assertEquals(1024, timeline.samplesPerPoint());
        assertEquals(293, points.size());
        for (int index = 0; index < points.size(); index++) {
            int from = 1024 * index;
            int to = Math.min(from + 1024, bytes.length);
            long highest = Arrays.stream(bytes, from, to).max().orElseThrow();
            assertEquals(new Point(from, to - 1, highest, 1_000_000L, 0), points.get(index));
        }
    }

    @Test
    void aPathGoesOnWhenItsBudgetIsReplaced() {
        physics.charge(30);
        assertThrows(BudgetExceededException.class, () -> physics.charge(1_000_000));
        timeline.sample(0);
        physics.credit(30);
        physics.detach();
        timeline.sample(1);
        game.child("physics").charge(8);
        timeline.sample(2);
        assertEquals(
                List.of(new Point(0, 0, 30, 1_000_000L, 1), new Point(2, 2, 8, null, 0)),
                points("game/physics"));
    }

    @Test
    void aDetachedBudgetIsNotKept() {
        Samples.drop(
                () -> {
                    Budget level = game.child("level");
                    timeline.sample(0);
                    level.detach();
                    return level;
                });
        assertEquals(1, points("game/level").size());
    }

    @Test
    void ofEndlessBudgetsTheLargestAreKept() {
        assertFalse(timeline.omitsBudgets());
        for (int index = 0; index < 5000; index++) {
            Budget connection = game.child("connection" + index);
            long bytes = index == 4000 ? 1000 : 10;
            connection.charge(bytes);
            timeline.sample(index);
            connection.credit(bytes);
            connection.detach();
        }
        assertTrue(timeline.omitsBudgets());
        assertEquals(MemoryTimeline.MAX_BUDGETS, timeline.series().size());
        assertEquals(1000, timeline.series().get(0).peakBytes());
        assertEquals(
                List.of(1000L), points("game/connection4000").stream().map(Point::bytes).toList());
    }

    @Test
    void aSmallBudgetNearItsLimitTakesAPlaceAndKeepsIt() {
        for (int index = 0; index < 300; index++) {
            game.child("level" + index).charge(1000);
        }
        timeline.sample(0);
        game.child("small", 10).charge(9);
        timeline.sample(1);
        game.child("huge").charge(1_000_000);
        timeline.sample(2);
        assertEquals(2, points("game/small").size());
        assertEquals(1, points("game/huge").size());
    }

    @Test
    void theUnitOfTimeIsOptionalButNeverBlank() {
        assertEquals(Optional.empty(), timeline.unit());
        assertEquals(Optional.of("ms"), new MemoryTimeline(game, "ms").unit());
        assertThrows(IllegalArgumentException.class, () -> new MemoryTimeline(game, " "));
    }

    @Test
    void samplingMakesNoGarbageEvenAsPointsMergeAndBudgetsChangePlaces() {
        for (int index = 0; index < 300; index++) {
            game.child("level" + index).charge(1);
        }
        List<Budget> levels = game.children();
        timeline.sample(0);
        Garbage.assertNoGarbage(
                30,
                () -> {
                    levels.get(levels.size() - 1 - (int) (time / 50)).charge(100);
                    for (int frame = 0; frame < 50; frame++) {
                        timeline.sample(time++);
                    }
                });
        assertEquals(101, points("game/level280").get(0).bytes());
    }

    private List<Point> points(String path) {
        return timeline.series().stream()
                .filter(series -> series.path().equals(path))
                .map(Series::points)
                .findAny()
                .orElseThrow();
    }
}
