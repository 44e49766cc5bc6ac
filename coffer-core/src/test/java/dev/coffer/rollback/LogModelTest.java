package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coffer.Checksum;
import dev.coffer.contract.Saved;
import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import dev.coffer.pool.ObjectPool;
import dev.coffer.save.Saves;
import dev.coffer.table.History;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Two histories track one container, and must agree with whole copies of it. {@code -Dseeds=N} runs
 * more.
 */
class LogModelTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);
    private static final int STEPS = 500;

    @TestFactory
    Stream<DynamicTest> logsAgreeWithWholeCopies() {
        return Subjects.chosen().stream()
                .map(
                        subject ->
                                dynamicTest(
                                        subject.title(),
                                        () -> {
                                            for (int seed = 0; seed < SEEDS; seed++) {
                                                new Run<>(subject.withEqualElements(), seed).play();
                                            }
                                        }));
    }

    /** All that a save holds, which decides a container's future. */
    private record State(byte[] save, long checksum) {}

    /** A history, and the states that it must hold. */
    private record Modelled(History history, Budget budget, NavigableMap<Long, State> frames) {}

    private static final class Run<C extends Container<C>> {
        private final Subject<C> subject;
        private final Random random;
        private final C live;
        private final C other;
        private final Monkey monkey;
        private final List<Modelled> histories = new ArrayList<>();
        private final Deque<String> steps = new ArrayDeque<>();
        private final int seed;
        private int fresh;

        Run(Subject<C> subject, int seed) {
            this.subject = subject;
            this.seed = seed;
            random = new Random(31L * seed + subject.title().hashCode());
            live = Saved.withCodecs(subject.growable(subject.plain()));
            other = Saved.withCodecs(subject.filled(subject.plain(), 7));
            for (int depth : new int[] {2 + random.nextInt(5), 1 + random.nextInt(3)}) {
                Budget budget = Budget.root("history");
                ArrayAllocator allocator = random.nextBoolean() ? budget : new ArrayPool(budget);
                histories.add(new Modelled(new History(depth, allocator), budget, new TreeMap<>()));
                histories.get(histories.size() - 1).history.track(live);
            }
            refill();
            monkey = new Monkey(random, live, other);
        }

        void play() {
            try {
                for (int step = 0; step < STEPS; step++) {
                    if (random.nextInt(5) < 2) {
                        useHistory(histories.get(random.nextInt(4) == 0 ? 1 : 0));
                    } else {
                        write();
                    }
                }
                for (Modelled each : histories) {
                    each.frames.keySet().forEach(frame -> restore(each, frame));
                    each.history.release();
                    assertEquals(0, each.history.storageBytes());
                }
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError(
                        "seed " + seed + ", after " + steps + ": " + failure, failure);
            }
        }

        private void write() {
            int choice = random.nextInt(100);
            if (choice == 0) {
                note("load");
                Saved.loaded(Saves.toBytes(random.nextBoolean() ? live : other), live);
            } else if (live.size() < 100 && choice < 30) {
                refill();
            } else if (choice < 50) {
                churn(1 + random.nextInt(choice < 4 ? 400 : 6));
            } else if (!(live instanceof ObjectPool)) {
                for (int count = 1 + random.nextInt(4); count > 0; count--) {
                    note(monkey.act());
                }
            }
        }

        /** Makes the container large enough to be logged, even if its elements are single bits. */
        private void refill() {
            note("refill");
            for (int count = 0;
                    subject.bytesFor(live.size()) < 12_000 && count < 100_000;
                    count++) {
                attempt(() -> subject.add(live, fresh++ % 20_000));
            }
        }

        private void churn(int count) {
            note("churn " + count);
            for (int left = count; left > 0; left--) {
                if (random.nextBoolean()) {
                    attempt(() -> subject.add(live, fresh++ % 20_000));
                } else if (!live.isEmpty()) {
                    attempt(() -> subject.remove(live, random.nextInt(fresh) % 20_000));
                }
            }
        }

        /** The monkey may have taken what a subject counts on. */
        private static void attempt(Runnable write) {
            try {
                write.run();
            } catch (RuntimeException | AssertionError unsuited) {
                // Whatever it did, the histories must follow.
            }
        }

        private void useHistory(Modelled each) {
            int choice = random.nextInt(100);
            long newest = each.frames.isEmpty() ? 0 : each.frames.lastKey();
            long held =
                    each.frames.isEmpty()
                            ? 0
                            : each.history.frameAt(random.nextInt(each.frames.size()));
            if (choice < 40 || each.frames.isEmpty()) {
                save(each, choice < 30 ? newest + 1 : held + random.nextInt(3) - 1);
            } else if (choice < 62) {
                restore(each, held);
            } else if (choice < 76) {
                note("sum");
                assertEquals(
                        Checksum.add(Checksum.START, live.checksum()), each.history.checksum());
            } else if (choice < 90) {
                note("sum " + held);
                State before = state();
                assertEquals(each.frames.get(held).checksum, each.history.partChecksum(held, 0));
                assertState(before);
            } else if (choice < 94) {
                note("dropBefore " + held);
                each.history.dropBefore(held);
                each.frames.headMap(held).clear();
            } else {
                boolean freezes = choice < 96;
                note(freezes ? "freeze" : "thaw");
                each.budget.setLimit(freezes ? each.budget.bytes() : Budget.UNLIMITED);
            }
            assertEquals(each.frames.size(), each.history.size());
        }

        private void save(Modelled each, long frame) {
            note("save " + frame + " in " + histories.indexOf(each));
            State state = state();
            try {
                each.history.save(frame);
            } catch (BudgetExceededException refused) {
                note("refused");
                assertTrue(each.budget.limit() < Budget.UNLIMITED);
                each.budget.setLimit(random.nextBoolean() ? Budget.UNLIMITED : each.budget.limit());
                return;
            }
            each.frames.tailMap(frame).clear();
            each.frames.put(frame, state);
            if (each.frames.size() > each.history.depth()) {
                each.frames.pollFirstEntry();
            }
        }

        private void restore(Modelled each, long frame) {
            note("restore " + frame + " in " + histories.indexOf(each));
            State before = state();
            try {
                each.history.restore(frame);
                assertState(each.frames.get(frame));
            } catch (BudgetExceededException refused) {
                assertState(before);
            }
        }

        private State state() {
            return new State(Saves.toBytes(live), live.checksum());
        }

        private void assertState(State expected) {
            live.validate();
            assertArrayEquals(expected.save, Saves.toBytes(live));
            assertEquals(expected.checksum, live.checksum());
        }

        private void note(String step) {
            steps.addLast(
                    step.replaceAll("(public|final|dev\\.coffer\\.\\w+\\.|java\\.\\w+\\.) ?", ""));
            if (steps.size() > 14) {
                steps.removeFirst();
            }
        }
    }
}
