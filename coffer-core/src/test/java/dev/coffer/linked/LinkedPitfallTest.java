package dev.coffer.linked;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.linked.Nodes;
import dev.coffer.internal.storage.Wear;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.testing.Item;
import dev.coffer.testing.RefusingAllocator;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.openjdk.jol.info.GraphLayout;

class LinkedPitfallTest {
    private final IntNodePool pool = new IntNodePool();

    @Test
    void anUncheckedRangeOfAnyLengthTakesTheSameWrites() {
        assertEquals(writes(10), writes(100_000));
        assertTrue(
                writes(10).stream().allMatch(count -> count > 0 && count <= 16),
                writes(10).toString());
    }

    @Test
    void aPlainRangeMethodRefusesWhatAnUncheckedOneTrusts() {
        IntLinkedList list = filled(5);
        IntLinkedList other = filled(2);
        long middle = list.find(2);
        Class<IllegalArgumentException> bad = IllegalArgumentException.class;
        assertRefused(bad, "ends before", () -> list.removeRange(list.last(), middle));
        assertRefused(bad, "another list", () -> list.removeRange(list.first(), other.last()));
        assertRefused(
                bad, "another list", () -> list.moveRange(middle, middle, other, list.first()));
        assertRefused(
                bad, "into itself", () -> list.moveRange(list.first(), list.last(), list, middle));
        assertRefused(bad, "into itself", () -> list.moveAll(list, middle));
        IntLinkedList foreign = new IntLinkedList(new IntNodePool());
        assertRefused(bad, "one pool", () -> list.moveAll(foreign, foreign.head()));
        for (int count : new int[] {-1, 0, 1, 6}) {
            assertRefused(
                    bad,
                    "cannot have",
                    () -> list.removeRangeUnchecked(list.first(), middle, count));
        }
        pool.validate();
        assertEquals("[0, 1, 2, 3, 4]", list.toString());
    }

    @Test
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void wrongUncheckedArgumentsAreFoundAndHangNothing() {
        IntLinkedList list = filled(9);
        list.moveRangeUnchecked(list.first(), list.find(6), 7, list, list.find(3));
        assertRefused(IllegalStateException.class, "Unchecked", pool::validate);
        assertRefused(IllegalStateException.class, "Unchecked", () -> list.forEach(value -> {}));
        assertRefused(IllegalStateException.class, "Unchecked", list::clear);
        pool.clear();

        IntForest forest = pool.forest();
        long top = forest.addRoot(0);
        long leaf = forest.addLastChild(forest.addLastChild(top, 1), 2);
        forest.moveUnderUnchecked(top, leaf);
        List<Executable> uses =
                List.of(
                        pool::validate,
                        () -> forest.depth(leaf),
                        () -> forest.subtreeSize(top),
                        () -> forest.toString(top),
                        () -> forest.forEachInPreorder(top, node -> {}),
                        () -> forest.forEachInPostorder(top, node -> {}));
        uses.forEach(use -> assertRefused(IllegalStateException.class, "own ancestor", use));
    }

    @Test
    @Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void afterAnyUncheckedArgumentsEachMethodEndsAndAClearRepairsThePool() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            List<IntLinkedList> lists = List.of(filled(6), filled(6));
            List<Long> handles = new ArrayList<>();
            pool.forEach(handles::add);
            LongSupplier any = () -> handles.get(random.nextInt(handles.size()));
            for (int step = 0; step < 30; step++) {
                IntLinkedList list = lists.get(random.nextInt(2));
                IntLinkedList other = lists.get(random.nextInt(2));
                long a = any.getAsLong();
                long b = any.getAsLong();
                long c = any.getAsLong();
                int count = 1 + random.nextInt(3);
                try {
                    switch (random.nextInt(12)) {
                        case 0, 1, 2 -> list.moveRangeUnchecked(a, b, count, other, c);
                        case 3, 4 -> list.removeRangeUnchecked(a, b, count);
                        case 5 -> list.swapRangesUnchecked(a, b, count, other, c, c, 1);
                        case 6 -> list.asQueue().contains(-1);
                        case 7 -> pool.setCapacity(pool.leastCapacity());
                        case 8 -> list.moveRange(a, b, other, c);
                        case 9 -> list.reverse();
                        case 10 -> list.addLast(list.removeFirst());
                        default -> pool.validate();
                    }
                } catch (RuntimeException refusal) {
                    continue;
                }
            }
            pool.clear();
            pool.validate();
            assertEquals(0, pool.size());
        }
    }

    @Test
    void aRangeCannotBeRemovedUncheckedTwice() {
        IntLinkedList list = filled(9);
        long first = list.find(2);
        long last = list.find(4);
        list.removeRangeUnchecked(first, last, 3);
        assertRefused(
                NoSuchElementException.class,
                "stale",
                () -> list.removeRangeUnchecked(first, last, 3));
        pool.validate();
        assertEquals("[0, 1, 5, 6, 7, 8]", list.toString());
    }

    @Test
    void aWalkDoesNotFollowItsNodeIntoAnotherList() {
        IntLinkedList list = filled(5);
        IntLinkedList other = filled(2);
        long moved = list.first();
        list.move(moved, other, other.first());
        Class<IllegalArgumentException> bad = IllegalArgumentException.class;
        assertRefused(bad, "another list", () -> list.next(moved));
        assertRefused(bad, "another list", () -> list.previous(moved));

        long last = list.first();
        list.moveRangeUnchecked(last, last, 1, other, other.tail());
        assertRefused(bad, "another list", () -> list.next(last));
        assertEquals(3, list.get(list.next(list.first())));
        assertEquals(1, other.get(other.next(other.next(moved))));
    }

    @Test
    void aPostorderWalkByHandleFindsACycleThroughAnyChild() {
        IntForest forest = pool.forest();
        long top = forest.addRoot(0);
        long leaf = forest.addLastChild(top, 1);
        long second = forest.addLastChild(top, 2);
        long twig = forest.addLastChild(second, 3);
        forest.moveUnderUnchecked(top, second);
        Class<IllegalStateException> broken = IllegalStateException.class;
        assertRefused(broken, "own ancestor", () -> forest.nextInPostorder(twig, top));
        forest.moveBeforeUnchecked(top, twig);
        assertRefused(broken, "own ancestor", () -> forest.nextInPostorder(leaf, top));
    }

    @Test
    void aNodeThatLeftUncheckedIsNoLongerTheListsOwn() {
        IntLinkedList list = filled(5);
        IntLinkedList other = filled(0);
        long moved = list.find(1);
        long dropped = list.find(4);
        list.moveRangeUnchecked(list.first(), list.find(2), 3, other, other.head());
        list.removeRangeUnchecked(list.first(), dropped, 2);
        assertRefused(NoSuchElementException.class, "stale", () -> list.get(dropped));
        assertRefused(IllegalArgumentException.class, "another list", () -> list.remove(moved));
        assertFalse(list.containsNode(moved));
        assertEquals(1, other.remove(moved));
    }

    @Test
    void handlesOfTheWrongKindAreRefused() {
        IntLinkedList list = filled(1);
        long root = pool.forest().addRoot(1);
        Class<IllegalArgumentException> bad = IllegalArgumentException.class;
        assertRefused(bad, "a list's head", () -> list.get(list.head()));
        assertRefused(bad, "a list's head", () -> list.remove(list.head()));
        assertRefused(bad, "a node of a tree", () -> list.remove(root));
        assertRefused(bad, "a node of a tree", () -> list.next(root));
        assertRefused(bad, "a node of a list", () -> pool.forest().parent(list.first()));
        assertRefused(bad, "a node of a list", () -> IntLinkedList.at(pool, list.first()));
        assertRefused(
                IllegalStateException.class,
                "doubly",
                () -> IntSinglyLinkedList.at(pool, list.head()));
        assertRefused(NoSuchElementException.class, "Handle.NONE", () -> list.remove(list.find(9)));
    }

    @Test
    void aListThatIsGoneThrowsEvenOnceItsSlotIsReused() {
        for (Consumer<IntLinkedList> end :
                List.<Consumer<IntLinkedList>>of(
                        IntLinkedList::release, list -> pool.clear(), list -> pool.release())) {
            IntLinkedList list = filled(3);
            end.accept(list);
            assertEquals(0, pool.size());
            filled(3);
            assertRefused(IllegalStateException.class, "gone", list::size);
            assertRefused(IllegalStateException.class, "gone", list::release);
            assertRefused(IllegalStateException.class, "gone", () -> list.addLast(1));
            pool.clear();
        }
    }

    @Test
    void aWalkMayChangeOtherListsButNotItsOwn() {
        IntLinkedList source = filled(100);
        IntLinkedList copy = filled(0);
        source.forEach(copy::addLast);
        assertEquals(source, copy);

        IntNodePool snapshot = new IntNodePool();
        snapshot.copyFrom(pool);
        List<Runnable> changes =
                List.of(
                        () -> source.addFirst(source.removeFirst()),
                        source::rotate,
                        source::reverse,
                        source::release,
                        () -> copy.moveAll(source, source.head()),
                        () -> pool.copyFrom(snapshot));
        for (Runnable change : changes) {
            assertThrows(
                    ConcurrentModificationException.class,
                    () -> source.forEach(value -> change.run()));
            pool.copyFrom(snapshot);
        }
    }

    @Test
    void aRefusedGrowthLeavesTheListsWhole() {
        RefusingAllocator allocator = new RefusingAllocator();
        IntNodePool nodes = new IntNodePool(allocator);
        nodes.setCapacity(2);
        IntSinglyLinkedList list = new IntSinglyLinkedList(nodes);
        list.addLast(1);
        for (int nth = 1; nth <= 6; nth++) {
            allocator.refuse(nth);
            assertThrows(RefusingAllocator.Refusal.class, () -> list.addFirst(2));
            nodes.validate();
            assertEquals("[1]", list.toString());
        }
    }

    @Test
    void removalAfterTheLastNodeWrapsOnlyInACircularList() {
        IntSinglyLinkedList ring = IntSinglyLinkedList.circular(pool);
        IntSinglyLinkedList line = new IntSinglyLinkedList(pool);
        ring.addLast(1);
        assertEquals(1, ring.removeAfter(ring.addLast(2)));
        assertThrows(NoSuchElementException.class, () -> line.removeAfter(line.addLast(1)));
    }

    @Test
    void removedValuesAreLetGo() {
        List<Consumer<ObjectLinkedList<Item>>> removals =
                List.of(
                        ObjectLinkedList::clear,
                        ObjectLinkedList::release,
                        list -> list.removeIf(item -> true),
                        list -> list.removeRange(list.first(), list.last()),
                        list -> {
                            list.removeRangeUnchecked(list.first(), list.last(), 9);
                            new ObjectLinkedList<>(list.pool()).release();
                            list.pool().sweep();
                        });
        for (Consumer<ObjectLinkedList<Item>> removal : removals) {
            ObjectLinkedList<Item> list = new ObjectLinkedList<>(new ObjectNodePool<>());
            IntStream.range(0, 9).forEach(id -> list.addLast(new Item(id)));
            removal.accept(list);
            assertEquals(0, GraphLayout.parseInstance(list).getClassCounts().count(Item.class));
        }
    }

    @Test
    void theTimeOfASweepDoesNotChangeLaterHandles() {
        List<List<Long>> runs = new ArrayList<>();
        for (boolean sweepsEarly : new boolean[] {false, true}) {
            IntLinkedList list = new IntLinkedList(new IntNodePool());
            IntStream.range(0, 9).forEach(list::addLast);
            list.removeRangeUnchecked(list.find(2), list.find(6), 5);
            if (sweepsEarly) {
                list.pool().sweep();
            }
            list.removeFirst();
            runs.add(IntStream.range(0, 9).mapToObj(list::addLast).toList());
        }
        assertEquals(runs.get(0), runs.get(1));
    }

    @Test
    void aSlotRetiresAfterItsLastGeneration() {
        IntNodePool nodes = IntNodePool.fixed(2);
        IntLinkedList list = new IntLinkedList(nodes);
        Wear.toLastButOne(nodes, list.addLast(1), list::remove);
        long last = list.addLast(2);
        list.removeRangeUnchecked(last, last, 1);
        assertRefused(ContainerFullException.class, "retired", () -> list.addLast(3));
        nodes.validate();
        nodes.clear();
        new IntLinkedList(nodes).addLast(4);
        nodes.validate();
        assertFalse(nodes.isLive(last));
    }

    private IntLinkedList filled(int count) {
        IntLinkedList list = new IntLinkedList(pool);
        IntStream.range(0, count).forEach(list::addLast);
        return list;
    }

    /** Counts the array elements that a move, a swap and a removal of so many nodes change. */
    private List<Long> writes(int count) {
        IntLinkedList list = filled(count + 2);
        IntLinkedList other = filled(3);
        long first = list.next(list.first());
        long last = list.previous(list.last());
        long single = list.first();
        return Stream.<Runnable>of(
                        () -> list.moveRangeUnchecked(first, last, count, other, other.first()),
                        () ->
                                other.swapRangesUnchecked(
                                        first, last, count, list, single, single, 1),
                        () -> list.removeRangeUnchecked(first, last, count))
                .map(
                        operation -> {
                            int[] before = Nodes.words(pool);
                            operation.run();
                            int[] after = Nodes.words(pool);
                            return IntStream.range(0, before.length)
                                    .filter(i -> before[i] != after[i])
                                    .count();
                        })
                .toList();
    }
}
