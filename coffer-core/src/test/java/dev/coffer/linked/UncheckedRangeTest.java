package dev.coffer.linked;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.linked.Nodes;
import dev.coffer.testing.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.openjdk.jol.info.GraphLayout;

/** What the {@code Unchecked} methods still refuse, and that the work they put off never shows. */
class UncheckedRangeTest {
    private final IntNodePool pool = new IntNodePool();
    private final IntLinkedList list = new IntLinkedList(pool);
    private final long[] nodes = IntStream.range(0, 8).mapToLong(list::addLast).toArray();

    @Test
    void aPoolReadsTheSameBeforeItsSweepAsAfter() {
        List<Function<IntNodePool, Object>> readings =
                List.of(
                        IntNodePool::leastCapacity,
                        IntNodePool::hashCode,
                        IntNodePool::toString,
                        IntNodePool::checksum,
                        UncheckedRangeTest::handlesOf);
        list.removeRangeUnchecked(nodes[2], nodes[7], 6);
        IntNodePool swept = copy();
        swept.sweep();
        for (Function<IntNodePool, Object> reading : readings) {
            assertEquals(reading.apply(swept), reading.apply(copy()));
        }
    }

    @Test
    void aHandleFromInsideARemovedRangeIsStale() {
        list.removeRangeUnchecked(nodes[2], nodes[6], 5);
        assertRefused(NoSuchElementException.class, "stale", () -> list.get(nodes[4]));
    }

    @Test
    void removedNodesStayRemovedThroughASwapOfPools() {
        list.removeRangeUnchecked(nodes[2], nodes[6], 5);
        IntNodePool one = new IntNodePool();
        IntNodePool other = new IntNodePool();
        one.swap(copy());
        copy().swap(other);
        assertFalse(one.isLive(nodes[4]));
        assertFalse(other.isLive(nodes[4]));
    }

    @Test
    void aRemovedValueIsLetGoWhenItsNodeIsReused() {
        ObjectLinkedList<Item> items = new ObjectLinkedList<>(new ObjectNodePool<>());
        long node = items.addLast(new Item(1));
        items.removeRangeUnchecked(node, node, 1);
        ObjectLinkedList<Item> heir = new ObjectLinkedList<>(items.pool());
        assertEquals(0, GraphLayout.parseInstance(heir).getClassCounts().count(Item.class));
    }

    @Test
    void neitherEndOfARemovedRangeCanStartAnother() {
        list.removeRangeUnchecked(nodes[2], nodes[4], 3);
        for (long end : new long[] {nodes[2], nodes[4]}) {
            assertRefused(
                    NoSuchElementException.class,
                    "stale",
                    () -> list.removeRangeUnchecked(end, nodes[6], 3));
        }
    }

    @Test
    void aRemovalCountsTowardsTheHighWaterMark() {
        list.removeRangeUnchecked(nodes[0], nodes[7], 8);
        assertEquals(9, pool.highWaterMark());
    }

    @Test
    void theSweepReportsACountThatWasTooHigh() {
        list.removeRangeUnchecked(nodes[2], nodes[4], 4);
        assertRefused(IllegalStateException.class, "wrong count", pool::sweep);
    }

    @Test
    void anImpossibleCountIsRefused() {
        long[] n = nodes;
        assertLeftAlone("cannot have 1", () -> list.moveRangeUnchecked(n[0], n[1], 1, list, n[5]));
        assertLeftAlone(
                "cannot have 9",
                () -> list.swapRangesUnchecked(n[0], n[1], 9, list, n[4], n[5], 2));
        assertLeftAlone(
                "cannot have 0",
                () -> list.swapRangesUnchecked(n[0], n[1], 2, list, n[4], n[5], 0));
    }

    @Test
    void anOverlapAtEitherEndIsRefused() {
        long[] n = nodes;
        assertLeftAlone("into itself", () -> list.moveRangeUnchecked(n[1], n[3], 3, list, n[1]));
        assertLeftAlone("into itself", () -> list.moveRangeUnchecked(n[1], n[3], 3, list, n[3]));
        assertLeftAlone(
                "overlaps", () -> list.swapRangesUnchecked(n[1], n[3], 3, list, n[1], n[2], 2));
        assertLeftAlone(
                "overlaps", () -> list.swapRangesUnchecked(n[1], n[3], 3, list, n[2], n[3], 2));
    }

    @Test
    void onceAListHasCaughtUpAStepNoticesAStrangerAgain() {
        IntLinkedList other = new IntLinkedList(pool);
        list.moveRangeUnchecked(nodes[0], nodes[2], 3, other, other.head());
        assertTrue(list.containsNode(nodes[5]));
        assertRefused(IllegalArgumentException.class, "another list", () -> list.next(nodes[0]));
    }

    @Test
    void nodesKeepTheirListsWhenTheLabelsRunOut() {
        IntLinkedList other = new IntLinkedList(pool);
        long stranger = other.addLast(9);
        list.release();
        long root = pool.forest().addRoot(1);
        long child = pool.forest().addLastChild(root, 2);
        Nodes.skipLabelsTo(pool, Integer.MAX_VALUE);
        IntLinkedList newest = new IntLinkedList(pool);
        assertFalse(newest.containsNode(stranger));
        assertTrue(other.containsNode(stranger));
        assertEquals(root, pool.forest().parent(child));
        pool.validate();
    }

    private void assertLeftAlone(String cause, Executable misuse) {
        assertRefused(IllegalArgumentException.class, cause, misuse);
        assertEquals("[0, 1, 2, 3, 4, 5, 6, 7]", list.toString());
    }

    private IntNodePool copy() {
        IntNodePool copy = new IntNodePool();
        copy.copyFrom(pool);
        return copy;
    }

    private static List<Long> handlesOf(IntNodePool pool) {
        List<Long> handles = new ArrayList<>();
        pool.forEach(handles::add);
        return handles;
    }
}
