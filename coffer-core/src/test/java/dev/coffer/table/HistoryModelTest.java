package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.IntIntMultimap;
import dev.coffer.hash.LongIntMap;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.LongList;
import dev.coffer.soak.Soak;
import dev.coffer.testing.RefusingAllocator;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * The model of a frame is the list of moves that led to it. A restored game must equal a new one
 * that made just those moves, and go on to equal it.
 */
class HistoryModelTest {
    private static final int RELEASE = -1;

    private int refusedSaves;
    private int refusedRestores;

    private static final class Game {
        final History history;
        final Dice dice;
        final SlotMap<String> units;
        final LongList handles;
        final LongIntMap hexes;
        final IntIntMultimap orders;
        final StringPool names;

        Game(History history, ArrayAllocator allocator) {
            this.history = history;
            dice = history.track(new Dice(), Dice::new);
            units = history.track(new SlotMap<>(allocator));
            // The game that stands for the model has another budget.
            units.seedHandles(1);
            handles = history.track(new LongList(allocator));
            hexes = history.track(new LongIntMap(allocator));
            orders = history.track(new IntIntMultimap(allocator));
            names = history.track(new StringPool(allocator));
        }

        /** A move is so many random steps, or the release of all storage. */
        void play(int move) {
            if (move == RELEASE) {
                List.of(units, handles, hexes, orders, names).forEach(part -> part.release());
            }
            for (int step = 0; step < move; step++) {
                if (handles.isEmpty() || dice.roll(4) > 0) {
                    String name = "unit " + dice.roll(500);
                    handles.add(units.add(name));
                    hexes.put(handles.getLast(), names.intern(name));
                    orders.add(dice.roll(9), step);
                } else {
                    long unit = handles.removeAt(dice.roll(handles.size()));
                    units.remove(unit);
                    hexes.remove(unit);
                    orders.removeAllOfKey(dice.roll(30));
                }
            }
        }

        @Override
        public String toString() {
            return List.of(dice, units, handles, hexes, orders, names).toString();
        }
    }

    private record Frame(List<Integer> moves, long checksum) {}

    private final class Run {
        private final Random random;
        private final RefusingAllocator allocator = new RefusingAllocator();
        private final History history;
        private final Game game;
        private final TreeMap<Long, Frame> frames = new TreeMap<>();
        private List<Integer> moves = new ArrayList<>();
        private Game twin = new Game(new History(1), ArrayAllocator.plain());

        Run(int seed) {
            random = new Random(Soak.seed(seed));
            history = new History(1 + seed % 6, allocator);
            game = new Game(history, allocator);
        }

        void step() {
            long frame = (frames.isEmpty() ? 0 : frames.lastKey()) + random.nextInt(6) - 2;
            int choice = random.nextInt(40);
            if (choice < 14) {
                int move = choice < 3 ? RELEASE : random.nextInt(30);
                moves.add(move);
                game.play(move);
                twin.play(move);
            } else if (choice < 27) {
                save(frame);
            } else if (choice < 37) {
                restore(
                        choice < 35 && !frames.isEmpty()
                                ? history.frameAt(random.nextInt(frames.size()))
                                : frame);
            } else if (choice == 37) {
                history.dropBefore(frame - 2);
                frames.headMap(frame - 2).clear();
            } else {
                (choice == 38 ? (Runnable) history::clear : (Runnable) history::release).run();
                frames.clear();
            }
            compare();
        }

        void finish() {
            history.release();
            game.play(RELEASE);
            assertEquals(0, allocator.budget().bytes());
        }

        private void save(long frame) {
            if (isRefused(() -> history.save(frame))) {
                refusedSaves++;
                return;
            }
            frames.tailMap(frame).clear();
            frames.put(frame, new Frame(List.copyOf(moves), twin.history.checksum()));
            if (frames.size() > history.depth()) {
                frames.pollFirstEntry();
            }
        }

        private void restore(long frame) {
            assertEquals(frames.containsKey(frame), history.holds(frame));
            if (!frames.containsKey(frame)) {
                assertThrows(NoSuchElementException.class, () -> history.restore(frame));
            } else if (isRefused(() -> history.restore(frame))) {
                refusedRestores++;
            } else {
                moves = new ArrayList<>(frames.get(frame).moves());
                twin = new Game(new History(1), ArrayAllocator.plain());
                moves.forEach(twin::play);
            }
        }

        private boolean isRefused(Runnable operation) {
            allocator.refuse(random.nextBoolean() ? 1 + random.nextInt(16) : 0);
            try {
                operation.run();
                return false;
            } catch (RefusingAllocator.Refusal refusal) {
                return true;
            } finally {
                allocator.refuse(0);
            }
        }

        private void compare() {
            assertEquals(twin.toString(), game.toString());
            assertEquals(twin.history.checksum(), history.checksum());
            assertEquals(
                    List.copyOf(frames.keySet()),
                    IntStream.range(0, history.size()).mapToObj(history::frameAt).toList());
            for (Map.Entry<Long, Frame> frame : frames.entrySet()) {
                assertEquals(frame.getValue().checksum(), history.checksum(frame.getKey()));
            }
            game.orders.validate();
            game.names.validate();
        }
    }

    @Test
    @Tag(Soak.MODEL)
    void followsTheModelThroughRefusals() {
        for (int seed = 0; seed < 48; seed++) {
            Run run = new Run(seed);
            for (int step = 0; step < 150; step++) {
                Soak.countOperation();
                try {
                    run.step();
                } catch (AssertionError | RuntimeException failure) {
                    throw new AssertionError("seed " + seed + ", step " + step, failure);
                }
            }
            run.finish();
        }
        assertTrue(
                !Soak.hasUsualSeeds() || (refusedSaves > 50 && refusedRestores > 20),
                refusedSaves + " saves and " + refusedRestores + " restores were refused");
    }
}
