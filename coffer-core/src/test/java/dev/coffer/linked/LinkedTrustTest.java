package dev.coffer.linked;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Composite;
import dev.coffer.Handle;
import dev.coffer.pool.SparseIntSet;
import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import dev.coffer.testing.Steps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Lists across rollbacks, readers on several threads, and what loops of operations cost. */
class LinkedTrustTest {
    private static final class World extends Composite<World> {
        final ObjectNodePool<String> pool = part(new ObjectNodePool<>());
        final ObjectLinkedList<String> orders = new ObjectLinkedList<>(pool);
    }

    @Test
    void aListFromADiscardedFutureDoesNotActForALaterOne() {
        History history = new History(2);
        IntNodePool pool = history.track(new IntNodePool());
        IntLinkedList old = new IntLinkedList(pool);
        history.save(0);
        IntLinkedList orders = new IntLinkedList(pool);
        IntLinkedList alias = IntLinkedList.at(pool, orders.head());
        history.save(1);
        history.restore(0);
        IntLinkedList arrows = new IntLinkedList(pool);
        arrows.addLast(7);
        assertEquals(orders.head(), arrows.head());
        assertRefused(IllegalStateException.class, "rolled back", orders::clear);
        assertRefused(IllegalStateException.class, "rolled back", alias::size);
        assertEquals("[7]", arrows.toString());

        history.restore(1);
        assertEquals(0, old.size() + orders.size() + alias.size());
        assertRefused(IllegalStateException.class, "rolled back", arrows::size);
    }

    @Test
    void theListsOfTwoWorldsThatWereMadeAlikeSurviveACopy() {
        World world = new World();
        World future = new World();
        world.orders.addLast("march");
        future.copyFrom(world);
        assertEquals("[march]", future.orders.toString());
    }

    @Test
    void readersMayRaceToFinishWhatUncheckedMethodsPutOff() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(2);
        try {
            for (int round = 0; round < 150; round++) {
                IntNodePool pool = new IntNodePool();
                IntLinkedList from = new IntLinkedList(pool);
                IntLinkedList to = new IntLinkedList(pool);
                long[] nodes = IntStream.range(0, 6000).mapToLong(from::addLast).toArray();
                from.moveRangeUnchecked(nodes[0], nodes[1999], 2000, to, to.head());
                from.removeRangeUnchecked(nodes[2000], nodes[5998], 3999);
                CyclicBarrier start = new CyclicBarrier(2);
                List<Future<?>> readers = new ArrayList<>();
                for (int reader = 0; reader < 2; reader++) {
                    readers.add(
                            threads.submit(
                                    () -> {
                                        start.await();
                                        assertFalse(pool.isLive(nodes[5997]));
                                        assertEquals(Handle.NONE, to.next(nodes[1999]));
                                        assertTrue(to.containsNode(nodes[1999]));
                                        assertFalse(from.containsNode(nodes[5]));
                                        pool.validate();
                                        return null;
                                    }));
                }
                for (Future<?> reader : readers) {
                    reader.get();
                }
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void mergingALongListIntoShortOnesIsLinear() {
        Steps.assertLinear(
                "moveAll",
                300,
                n -> {
                    IntNodePool pool = new IntNodePool();
                    return () -> {
                        IntLinkedList all = new IntLinkedList(pool);
                        for (int value = 0; value < n; value++) {
                            IntLinkedList one = new IntLinkedList(pool);
                            long node = one.addLast(value);
                            all.moveAll(one, one.head());
                            assertTrue(one.containsNode(node) && !all.containsNode(node));
                            all = one;
                        }
                        pool.validate();
                    };
                });
    }

    @Test
    void bulkOperationsOfViewsAreLinearInAListArgument() {
        Steps.assertLinear(
                "a queue", 300, n -> bulk(new IntLinkedList(new IntNodePool()).asQueue(), n));
        Steps.assertLinear("a sparse set", 300, n -> bulk(new SparseIntSet().asSet(), n));
    }

    private static Runnable bulk(Collection<Integer> view, int n) {
        List<Integer> numbers = new IntList().asList();
        IntStream.range(0, 2 * n).forEach(numbers::add);
        view.addAll(numbers);
        return () -> {
            assertTrue(view.containsAll(numbers));
            assertTrue(view.retainAll(numbers.subList(0, n)));
            assertTrue(view.removeAll(numbers.subList(1, 2 * n)));
            assertEquals(List.of(0), List.copyOf(view));
        };
    }

    @Test
    void hangingSmallSubtreesFromADeepNodeIsLinear() {
        Steps.assertLinear(
                "moveUnder",
                300,
                n -> {
                    IntForest forest = new IntNodePool().forest();
                    return () -> {
                        long deepest = forest.addRoot(0);
                        for (int value = 0; value < n; value++) {
                            long top = forest.addRoot(value);
                            long leaf = forest.addLastChild(top, value);
                            forest.moveUnder(top, deepest);
                            deepest = leaf;
                        }
                    };
                });
    }

    @Test
    void isInSubtreeAgreesWithAClimb() {
        Random random = new Random(3);
        IntForest forest = new IntNodePool().forest();
        List<Long> nodes = new ArrayList<>(List.of(forest.addRoot(0)));
        for (int value = 1; value < 80; value++) {
            nodes.add(
                    forest.addLastChild(nodes.get(Math.max(0, value - 1 - random.nextInt(4))), 0));
        }
        for (long node : nodes) {
            for (long top : nodes) {
                long above = node;
                while (above != top && above != Handle.NONE) {
                    above = forest.parent(above);
                }
                assertEquals(above == top, forest.isInSubtree(node, top));
            }
        }
    }
}
