package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntPredicate;

/** Removing during a walk, by every route that a container has. */
final class Sweeping {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "removing any subset during a walk visits each once",
                            Sweeping::anySubset,
                            Fault.SWEEP_SKIPS),
                    new Check(
                            "a test that throws loses and repeats nothing",
                            Sweeping::throwingTest,
                            Fault.SWEEP_TEARS));

    private static final int FEW = 7;

    private Sweeping() {}

    /** The containers are full and have a past, so that rings and clusters wrap. */
    private static <C extends Container<C>> void anySubset(Subject<C> subject) {
        assertEquals(subject.filters().isEmpty(), subject.sweeps().isEmpty(), "list the sweeps");
        C few = worn(subject, FEW);
        C many = worn(subject, 112);
        C container = subject.growable(subject.plain());
        Random random = new Random(1);
        for (Subject.Sweep<C> sweep : subject.sweeps()) {
            for (int subset = 0; subset < 1 << FEW; subset++) {
                int doomed = subset;
                container.copyFrom(few);
                sweepOnce(container, sweep, visit -> (doomed >> visit & 1) != 0);
            }
            for (int percent = 10; percent <= 100; percent += 30) {
                int chance = percent;
                container.copyFrom(many);
                sweepOnce(container, sweep, visit -> random.nextInt(100) < chance);
            }
        }
    }

    private static <C extends Container<C>> void sweepOnce(
            C container, Subject.Sweep<C> sweep, IntPredicate dooms) {
        List<Object> before = visit(container, sweep);
        long bytes = container.storageBytes();
        List<Object> visited = new ArrayList<>();
        List<Object> spared = new ArrayList<>();
        sweep.run(
                container,
                element -> {
                    boolean doomed = dooms.test(visited.size());
                    visited.add(element);
                    return doomed || !spared.add(element);
                });
        assertEquals(tally(before), tally(visited));
        assertEquals(tally(spared), tally(visit(container, sweep)));
        assertEquals(bytes, container.storageBytes());
    }

    /** What was doomed before the exception may have gone or not; all else must be there once. */
    private static <C extends Container<C>> void throwingTest(Subject<C> subject) {
        for (Subject.Sweep<C> sweep : subject.sweeps()) {
            for (int at : new int[] {0, 1, 2, 9, 19}) {
                C container = subject.filled(subject.plain(), 20);
                List<Object> before = visit(container, sweep);
                List<Object> doomed = new ArrayList<>();
                int[] visits = {0};
                assertThrows(
                        Sabotage.class,
                        () ->
                                sweep.run(
                                        container,
                                        element -> {
                                            Sabotage.when(visits[0] == at);
                                            return visits[0]++ % 2 == 0 && doomed.add(element);
                                        }));
                for (Object element : visit(container, sweep)) {
                    assertTrue(before.remove(element), "repeated: " + element);
                }
                assertTrue(doomed.containsAll(before), "lost some of " + before);
                subject.add(container, 100);
            }
        }
    }

    private static <C extends Container<C>> C worn(Subject<C> subject, int capacity) {
        C container = subject.fixed(capacity, subject.plain(), Overflow.REFUSE);
        new Churn(capacity, 0, capacity, 4 * capacity).play(subject, container);
        return subject.fill(container, 1000, 1000 + capacity - container.size());
    }

    private static <C extends Container<C>> List<Object> visit(
            C container, Subject.Sweep<C> sweep) {
        container.validate();
        List<Object> elements = new ArrayList<>();
        sweep.run(container, element -> !elements.add(element));
        assertEquals(container.size(), elements.size());
        return elements;
    }

    private static Map<Object, Integer> tally(List<Object> elements) {
        Map<Object, Integer> counts = new HashMap<>();
        elements.forEach(element -> counts.merge(element, 1, Integer::sum));
        return counts;
    }
}
