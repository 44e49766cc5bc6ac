package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Checksum;
import dev.coffer.Checksummed;
import dev.coffer.Composite;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.testing.Garbage;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A history's self-test. At depth 1 the ring cannot hold both frames, which is another path. */
class DesyncSelfTestTest {
    private final List<String> replays = new ArrayList<>();

    static final class Spot implements Checksummed {
        int x;

        @Override
        public long checksum() {
            return x;
        }
    }

    static final class Game extends Composite<Game> {
        final Table units = part("units", new Table());
        final IntColumn health = units.intColumn("health");
        final IntObjectMap<IntList> paths = part("paths", new IntObjectMap<IntList>());
        final ObjectList<Spot> spots = part("spots", ObjectList.of(new Spot()));
        long seed = 1;

        Game start() {
            for (int row = 0; row < 3000; row++) {
                units.stage().set(health, row).insert();
            }
            return this;
        }

        void advance(long from, long to) {
            for (long frame = from; frame < to; frame++) {
                seed = seed * 6364136223846793005L + 1;
                int roll = (int) (seed >>> 40);
                units.remove(units.row(roll % units.size()));
                units.stage().set(health, roll).insert();
                paths.put(roll % 5, new IntList());
                paths.forEach((key, path) -> path.add(roll));
                spots.get(0).x++;
            }
        }

        @Override
        public void copyFrom(Game source) {
            super.copyFrom(source);
            seed = source.seed;
        }

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), seed);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void aSoundGamePassesAndEndsAsAnUntestedOne(int depth) {
        History tested = new History(depth);
        History plain = new History(depth);
        Game game = gameIn(tested);
        Game twin = gameIn(plain);
        tested.startSelfTest(
                (from, to) -> {
                    replays.add(from + ">" + to);
                    game.advance(from, to);
                });
        tested.save(0);
        plain.save(0);
        Random random = new Random(depth);
        long frame = 0;
        for (int turn = 1; turn <= 200; turn++) {
            if (random.nextInt(4) == 0) {
                frame = tested.frameAt(random.nextInt(tested.size()));
                tested.restore(frame);
                plain.restore(frame);
            }
            long next = frame + 1 + random.nextInt(4);
            game.advance(frame, next);
            twin.advance(frame, next);
            tested.save(next);
            plain.save(next);
            assertEquals(List.of(frame + ">" + next), replays);
            assertEquals(twin.checksum(), game.checksum());
            assertEquals(plain.toString(), tested.toString());
            replays.clear();
            frame = next;
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void itFindsAnUntrackedFieldAndLeavesTheSavedState(int depth) {
        History history = new History(depth);
        IntList ids = history.track(new IntList());
        int[] nextId = {0};
        Replay step = (from, to) -> ids.add(nextId[0]++);
        history.startSelfTest(step);
        history.save(10);
        step.advance(10, 11);

        DesyncException desync = assertThrows(DesyncException.class, () -> history.save(11));

        assertEquals(
                "part 0 (IntList), index 0: 0 in frame 11, and 1 in the replay",
                desync.difference().toString());
        assertTrue(desync.getMessage().contains("from frame 10. At " + desync.difference()));
        assertEquals(List.of(11L, 11L), List.of(desync.frame(), history.newestFrame()));
        assertEquals(IntList.of(0), ids);
        assertEquals(History.NO_DIFFERENCE, history.firstDifference(11));
    }

    @Test
    void itFindsAnUntrackedRandomGenerator() {
        History history = new History(4);
        Game game = gameIn(history);
        Random random = new Random(1);
        Replay step = (from, to) -> game.health.setAt(5, random.nextInt());
        history.startSelfTest(step);
        history.save(0);
        step.advance(0, 1);

        assertEquals(
                List.of(
                        "part 0 (Game)",
                        "part units",
                        "row 5 (handle " + game.units.row(5) + ")",
                        "column health"),
                assertThrows(DesyncException.class, () -> history.save(1)).difference().path());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void itFindsAnElementThatIsNotRolledBack(int depth) {
        History history = new History(depth);
        Game game = history.track(new Game().start(), Game::new);
        history.startSelfTest(game::advance);
        history.save(0);
        game.advance(0, 1);

        DesyncException desync = assertThrows(DesyncException.class, () -> history.save(1));

        assertEquals(List.of("part 0 (Game)", "part spots"), desync.difference().path());
        assertTrue(desync.getMessage().contains("trackObjects"));
    }

    @Test
    void aFrameWithNoEarlierOriginIsOnlySaved() {
        History history = new History(4);
        history.track(new IntList());
        history.startSelfTest((from, to) -> replays.add(from + ">" + to));

        history.save(5);
        history.save(5);
        history.save(3);
        history.save(4);
        history.clear();
        history.save(6);
        history.save(7);
        history.stopSelfTest();
        history.save(8);

        assertEquals(List.of("3>4", "6>7"), replays);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aReplayThatThrowsLeavesTheSavedState(int depth) {
        History history = new History(depth);
        IntList path = history.track(new IntList());
        RuntimeException own = new IllegalStateException("own");
        history.save(0);
        history.startSelfTest(
                (from, to) -> {
                    path.add(9);
                    throw own;
                });
        path.add(1);

        assertSame(own, assertThrows(IllegalStateException.class, () -> history.save(1)));

        assertEquals(IntList.of(1), path);
        assertTrue(history.holds(1));
        assertFalse(history.isBusy() || history.isReplaying());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aReplayMayReadItsHistoryAndUseAnotherButNotChangeItsOwn(int depth) {
        History history = new History(depth);
        History search = new History(1);
        IntList path = search.track(history.track(new IntList()));
        history.save(0);
        history.startSelfTest(
                (from, to) -> {
                    assertTrue(history.isReplaying() && history.isBusy());
                    assertEquals(history.checksum(from), history.checksum());
                    List<Runnable> changes =
                            List.of(() -> history.save(to), history::clear, history::stopSelfTest);
                    for (Runnable change : changes) {
                        Exception refusal =
                                assertThrows(ConcurrentModificationException.class, change::run);
                        assertTrue(String.valueOf(refusal.getMessage()).contains("isReplaying"));
                    }
                    search.save(0);
                    path.add(7);
                    search.restore(0);
                    path.add(1);
                    replays.add("ran");
                });
        path.add(1);
        history.save(1);

        assertEquals(List.of("ran"), replays);
        assertEquals(IntList.of(1), path);
    }

    @Test
    void theSpareFrameIsChargedToTheHistoryAndGivenBack() {
        Budget budget = Budget.root("history");
        History history = new History(1, budget);
        IntList path = history.track(IntList.of(1, 2, 3));
        history.startSelfTest((from, to) -> path.set(0, (int) to));
        history.save(0);
        path.set(0, 1);
        history.save(1);
        assertEquals(history.storageBytes(), budget.bytes());

        budget.setLimit(budget.bytes());
        path.set(0, 2);
        assertThrows(BudgetExceededException.class, () -> history.save(2));

        assertEquals(1, history.newestFrame());
        assertEquals(IntList.of(2, 2, 3), path);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aRefusedLastRestoreNeverMakesAFrameOfTheReplaysState(int depth) {
        Budget game = Budget.root("game");
        Budget frames = Budget.root("history");
        History history = new History(depth, frames);
        IntList marker = history.track(IntList.of(0));
        IntList path = history.track(new IntList(game));
        history.save(0);
        long start = history.checksum();
        history.startSelfTest(
                (from, to) -> {
                    marker.set(0, -1);
                    path.release();
                    game.setLimit(0);
                });
        marker.set(0, 1);
        path.addCopies(0, 2000, 7);
        long played = history.checksum();

        DesyncException desync = assertThrows(DesyncException.class, () -> history.save(1));

        assertEquals(1, desync.getSuppressed().length);
        assertInstanceOf(BudgetExceededException.class, desync.getSuppressed()[0]);
        assertEquals(List.of(IntList.of(-1), IntList.of()), List.of(marker, path));
        assertFalse(history.isBusy() || history.isReplaying());
        assertEquals(history.storageBytes(), frames.bytes());
        game.setLimit(Budget.UNLIMITED);
        // At depth 1 the new frame could only come from the parts, so the old one stays.
        assertEquals(depth == 1 ? 0 : 1, history.newestFrame());
        history.restore(history.newestFrame());
        assertEquals(depth == 1 ? start : played, history.checksum());
    }

    @Test
    void savesMakeNoGarbageOnceItIsStopped() {
        Garbage.assertNone(
                () -> {
                    History history = new History(2);
                    IntList path = history.track(IntList.of(0));
                    history.startSelfTest((from, to) -> path.set(0, (int) to));
                    Runnable frames =
                            () -> {
                                for (int frame = 0; frame < 10; frame++) {
                                    path.set(0, frame);
                                    history.save(frame);
                                }
                            };
                    frames.run();
                    history.stopSelfTest();
                    frames.run();
                    return frames;
                });
    }

    private static Game gameIn(History history) {
        history.trackObjects(Spot.class, Spot::new, (target, source) -> target.x = source.x);
        return history.track(new Game().start(), Game::new);
    }
}
