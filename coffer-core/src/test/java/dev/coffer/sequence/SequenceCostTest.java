package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.testing.Steps;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Ten times the elements take about ten times the steps, in every list, deque and view. */
class SequenceCostTest {
    private static final int N = 300;

    enum Kind {
        LIST,
        DEQUE,
        SEGMENTED,
        LIST_VIEW,
        DEQUE_VIEW,
        DEQUE_AS_LIST,
        SEGMENTED_VIEW,
        NESTED_SUBLIST;

        Collection<Integer> of(int from, int to) {
            Collection<Integer> values =
                    switch (this) {
                        case LIST -> new ObjectList<>();
                        case DEQUE -> new ObjectDeque<>();
                        case SEGMENTED -> new ObjectSegmentedList<>(16, ArrayAllocator.plain());
                        case LIST_VIEW -> new IntList().asList();
                        case DEQUE_VIEW -> new IntDeque().asDeque();
                        case DEQUE_AS_LIST -> new IntDeque().asList();
                        case SEGMENTED_VIEW ->
                                new IntSegmentedList(16, ArrayAllocator.plain()).asList();
                        case NESTED_SUBLIST ->
                                ObjectList.of(-1, -2, -3).subList(1, 3).subList(1, 1);
                    };
            values.addAll(numbers(from, to));
            return values;
        }
    }

    @ParameterizedTest
    @EnumSource
    void bulkOperationsTakeAnyCollection(Kind kind) {
        Steps.assertLinear(
                "bulk operations",
                N,
                n ->
                        () -> {
                            Map<Integer, Integer> map = new HashMap<>();
                            numbers(n / 2, n).forEach(number -> map.put(-number, number));
                            List<Collection<Integer>> arguments =
                                    new ArrayList<>(
                                            List.of(
                                                    map.values(),
                                                    numbers(n / 2, n),
                                                    new ArrayDeque<>(map.values()),
                                                    new HashSet<>(map.values())));
                            for (Kind other : Kind.values()) {
                                arguments.add(other.of(n / 2, n));
                            }
                            for (Collection<Integer> half : arguments) {
                                Collection<Integer> values = kind.of(0, n);
                                assertTrue(values.containsAll(half) && values.removeAll(half));
                                assertEquals(numbers(0, n / 2), List.copyOf(values));
                                assertTrue(
                                        !values.containsAll(half)
                                                && values.addAll(half)
                                                && values.retainAll(half));
                                assertEquals(new HashSet<>(half), new HashSet<>(values));
                            }
                        });
    }

    @ParameterizedTest
    @EnumSource
    void wholeWalksAreLinear(Kind kind) {
        Steps.assertLinear(
                "walks",
                N,
                n ->
                        () -> {
                            Collection<Integer> values = kind.of(0, 0);
                            numbers(0, n).forEach(values::add);
                            assertEquals(n, values.stream().distinct().count());
                            assertEquals(numbers(0, n).toString(), values.toString());
                            assertEquals(n, values.toArray(new Integer[0]).length);
                            Collection<Integer> same = values;
                            assertTrue(
                                    values.removeIf(value -> value % 2 == 0)
                                            && !values.retainAll(same));
                            assertTrue(values.removeAll(same) && values.isEmpty());
                        });
    }

    @ParameterizedTest
    @EnumSource(
            names = {"DEQUE", "SEGMENTED", "DEQUE_VIEW"},
            mode = EnumSource.Mode.EXCLUDE)
    void listOperationsAreLinear(Kind kind) {
        Steps.assertLinear(
                "list operations",
                N,
                n ->
                        () -> {
                            List<Integer> list = (List<Integer>) kind.of(0, n);
                            list.addAll(n / 2, numbers(n, 2 * n));
                            list.sort(Comparator.reverseOrder());
                            Collections.reverse(list);
                            list.subList(0, n).clear();
                            list.replaceAll(value -> value - n);
                            assertEquals(list, (List<Integer>) kind.of(0, n));
                            assertEquals(numbers(0, n).hashCode(), list.hashCode());
                            while (!list.isEmpty()) {
                                list.remove(list.size() - 1);
                            }
                        });
    }

    @Test
    void aChangeDoesNotVisitEverySublistAroundIt() {
        Steps.assertLinear(
                "nested sublists",
                N,
                n ->
                        () -> {
                            List<Integer> outer = new IntList().asList().subList(0, 0);
                            List<Integer> inner = outer;
                            for (int depth = 0; depth < n; depth++) {
                                inner = inner.subList(0, depth);
                                inner.add(depth);
                            }
                            assertEquals(numbers(0, n), outer);
                        });
    }

    @Test
    void dequesFillAndDrainAtBothEnds() {
        Steps.assertLinear(
                "both ends",
                N,
                n ->
                        () -> {
                            ObjectDeque<Integer> deque = new ObjectDeque<>();
                            IntDeque window = IntDeque.circular(n / 2);
                            for (int value = 0; value < n; value++) {
                                deque.add(0, value);
                                deque.addAll(List.of(value));
                                window.addAll(new int[] {value, value});
                            }
                            for (Iterator<Integer> walk = deque.iterator();
                                    deque.size() > n;
                                    walk.remove()) {
                                walk.next();
                            }
                            for (Iterator<Integer> walk = deque.descendingIterator();
                                    walk.hasNext();
                                    walk.remove()) {
                                walk.next();
                            }
                            while (!window.isEmpty()) {
                                window.drainTo(new int[2], 0, 2);
                            }
                        });
    }

    @Test
    void growingByOneAtATimeIsLinear() {
        Steps.assertLinear(
                "small growths",
                1000,
                n ->
                        () -> {
                            Budget budget = Budget.root("lists");
                            IntSegmentedList chunks = new IntSegmentedList(1, budget);
                            IntList list = new IntList(budget);
                            for (int size = 1; size <= n; size++) {
                                chunks.add(size);
                                list.ensureCapacity(size);
                                list.resize(size, 0);
                            }
                            chunks.release();
                        });
    }

    @ParameterizedTest
    @EnumSource
    void aOnceLargeSequenceCostsOnlyItsSize(Kind kind) {
        Steps.assertConstant(
                "reuse",
                N,
                n -> {
                    Collection<Integer> values = kind.of(0, n);
                    values.clear();
                    return () -> {
                        values.addAll(numbers(0, 3));
                        values.removeAll(numbers(0, 1));
                        values.clear();
                    };
                });
    }

    private static List<Integer> numbers(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }
}
