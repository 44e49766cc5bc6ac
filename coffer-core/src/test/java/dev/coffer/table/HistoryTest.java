package dev.coffer.table;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Restorable;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.LongLruCache;
import dev.coffer.hash.ObjectLruCache;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.hash.ObjectObjectMultimap;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.ordered.IntHeap;
import dev.coffer.ordered.IntVectorSet;
import dev.coffer.ordered.ObjectTreeSet;
import dev.coffer.pool.ObjectPool;
import dev.coffer.pool.Scratch;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.IntSegmentedList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Item;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    private final Budget budget = Budget.root("test");
    private final History history = new History(4, budget);

    @Test
    void theFramesAreOneLineOfTime() {
        history.track(new IntList()).setName("path");
        history.track(new Dice(), Dice::new);
        LongStream.of(Long.MIN_VALUE, 3, 4, 5, 9).forEach(history::save);
        history.restore(4);
        assertEquals("History of [path, Dice], depth 4, frames [3..5, 9]", history.toString());
        assertEquals(List.of(3L, 9L), List.of(history.oldestFrame(), history.newestFrame()));
        assertEquals(5, history.frameAtOrBefore(8));
        assertEquals(4, history.frameAtOrBefore(4));
        assertEquals(9, history.frameAtOrBefore(Long.MAX_VALUE));
        history.save(5);
        assertTrue(history.toString().endsWith("[3..5]"));
        history.save(-1);
        assertTrue(history.toString().endsWith("[-1]"));
    }

    @Test
    void lookAheadNestsWithNoGarbage() {
        IntList line = history.track(IntList.fixed(3));
        assertEquals(27, leavesBelow(line));
        assertTrue(line.isEmpty());
        Garbage.assertNone(() -> () -> leavesBelow(line));
    }

    @Test
    void misuseNamesItsCause() {
        assertRefused(IllegalArgumentException.class, "depth", () -> new History(0));
        assertRefused(NoSuchElementException.class, "no frame", history::oldestFrame);
        IntList list = history.track(new IntList());
        history.track(new IntList());
        assertRefused(IllegalArgumentException.class, "already", () -> history.track(list));
        history.save(7);
        assertRefused(NoSuchElementException.class, "frames [7]", () -> history.restore(6));
        assertRefused(NoSuchElementException.class, "no frame 8", () -> history.checksum(8));
        assertRefused(NoSuchElementException.class, "before 6", () -> history.frameAtOrBefore(6));
        assertThrows(IndexOutOfBoundsException.class, () -> history.frameAt(1));
        assertRefused(IllegalStateException.class, "clear()", () -> history.track(new IntList()));

        history.clear();
        Dice only = new Dice();
        history.track(new Dice(), () -> only);
        assertRefused(IllegalStateException.class, "new object", () -> history.save(0));
        assertTrue(history.isEmpty());
    }

    @Test
    void aBusyOrReturnedPartStopsAllParts() {
        IntList list = history.track(IntList.of(1));
        ObjectObjectMap<String, String> map = history.track(new ObjectObjectMap<>());
        Scratch scratch = new Scratch();
        history.track(scratch.intList());
        history.save(0);
        list.add(2);
        map.computeIfAbsent(
                "key",
                key -> {
                    assertRefused(
                            ConcurrentModificationException.class,
                            "callback",
                            () -> history.save(0));
                    assertRefused(
                            ConcurrentModificationException.class,
                            "callback",
                            () -> history.restore(0));
                    return "value";
                });
        long saved = history.checksum(0);
        scratch.reset();
        assertRefused(IllegalStateException.class, "Scratch", () -> history.save(0));
        assertRefused(IllegalStateException.class, "Scratch", () -> history.restore(0));
        assertEquals(IntList.of(1, 2), list);
        assertEquals(saved, history.checksum(0));
        assertEquals(IntList.of(1).checksum(), history.partChecksum(0, 0));
    }

    @Test
    void aHandlerCannotChangeTheHistoryThatAsks() {
        history.track(IntList.of(1));
        budget.setLimit(0);
        List<Boolean> busy = new ArrayList<>();
        budget.onExhausted(
                (exhausted, missing) -> {
                    busy.add(history.isBusy());
                    assertRefused(
                            ConcurrentModificationException.class, "callback", history::release);
                });
        assertThrows(BudgetExceededException.class, () -> history.save(0));
        assertEquals(List.of(true), busy);
        assertFalse(history.isBusy());
    }

    @Test
    void aHandlerThatTakesBackAPartsStorageCannotTearARestore() {
        Budget game = Budget.root("game");
        IntList marker = history.track(IntList.of(1));
        List<IntList> rivals =
                List.of(history.track(new IntList(game)), history.track(new IntList(game)));
        rivals.forEach(list -> list.addCopies(0, 1000, 7));
        history.save(0);
        marker.add(2);
        rivals.forEach(IntList::release);
        game.setLimit(IntList.bytesFor(1500));
        game.onExhausted(
                (exhausted, missing) ->
                        rivals.stream().filter(list -> !list.isBusy()).forEach(IntList::release));
        assertRefused(IllegalStateException.class, "handler", () -> history.restore(0));
        assertEquals(IntList.of(1, 2), marker);

        game.setLimit(Long.MAX_VALUE);
        history.restore(0);
        assertEquals(History.NO_DIFFERENCE, history.firstDifference(0));
    }

    @Test
    void aCopyThatFailsAfterAllLeavesNoTornFrame() {
        final class Fragile implements Restorable<Fragile> {
            boolean broken;

            @Override
            public void copyFrom(Fragile source) {
                if (source.broken) {
                    throw new IllegalStateException("broken");
                }
            }

            @Override
            public long checksum() {
                return 0;
            }
        }
        history.track(new IntList());
        Fragile fragile = history.track(new Fragile(), Fragile::new);
        history.save(0);
        history.save(1);
        fragile.broken = true;
        assertRefused(IllegalStateException.class, "broken", () -> history.save(1));
        assertTrue(history.holds(0) && !history.holds(1));
    }

    @Test
    void aDifferenceIsTracedToItsPart() {
        history.track(IntList.of(1));
        StringPool names = history.track(new StringPool());
        history.save(0);
        assertEquals(History.NO_DIFFERENCE, history.firstDifference(0));
        names.intern("elf");
        assertEquals("StringPool", history.partName(history.firstDifference(0)));
        assertEquals(2, history.partCount());
    }

    @Test
    void objectsAreSharedAndADroppedFrameLetsThemGo() {
        List<Consumer<History>> drops =
                List.of(
                        History::clear,
                        History::release,
                        ring -> ring.dropBefore(6),
                        ring -> ring.save(5),
                        ring -> ring.save(4),
                        ring -> ring.save(3),
                        ring -> LongStream.of(6, 7, 8).forEach(ring::save));
        for (Consumer<History> drop : drops) {
            History ring = new History(3);
            ObjectList<Item> list = ring.track(new ObjectList<>());
            List<WeakReference<Item>> made = new ArrayList<>();
            ObjectPool<Item> pool = ring.track(new ObjectPool<>(() -> newItem(made), item -> {}));
            ring.save(3);
            list.add(newItem(made));
            pool.prefill(2);
            ring.save(5);
            ring.restore(5);
            assertSame(made.get(0).get(), list.get(0));
            ring.restore(3);
            assertEquals(3, countAlive(made));
            drop.accept(ring);
            assertEquals(0, countAlive(made));
            Reference.reachabilityFence(ring);
        }
    }

    @Test
    void snapshotsTakeTheirPartsRules() {
        history.track(new ObjectObjectMap<String, String>(Hashing.caseBlind())).put("Elf", "a");
        history.track(new ObjectObjectMultimap<String, String>(Hashing.caseBlind(), PLAIN))
                .add("Elf", "a");
        history.track(new ObjectLruCache<String, String>(3, Hashing.caseBlind(), PLAIN))
                .put("Elf", "a");
        history.track(new ObjectTreeSet<String>(Comparator.reverseOrder())).add("Elf");
        history.track(new IntVectorSet(EqualKeys.KEEP, PLAIN)).add(1);
        history.track(new IntHeap((a, b) -> Integer.compare(b, a))).add(1);
        history.save(0);
        history.restore(0);
        assertEquals(history.checksum(0), history.checksum());
        assertEquals(16, new IntSegmentedList(16, PLAIN).emptyCopy(budget).chunkSize());
        for (StringPoolIndex index : StringPoolIndex.values()) {
            assertSame(index, new StringPool(PLAIN, index).emptyCopy(budget).index());
        }
    }

    @Test
    void aCircularDequeStillOverwrites() {
        IntDeque recent = history.track(IntDeque.circular(3));
        recent.addAll(new int[] {1, 2, 3});
        recent.addLast(4);
        history.save(0);
        recent.release();
        history.restore(0);
        recent.addLast(5);
        assertEquals(IntDeque.of(3, 4, 5), recent);
    }

    @Test
    void aCacheGetsItsBoundsBackAndKeepsItsListener() {
        LongLruCache<String> cache = history.track(LongLruCache.fixed(2));
        List<Long> evicted = new ArrayList<>();
        cache.onEvict((key, value) -> evicted.add(key));
        cache.put(1, "a");
        cache.put(2, "b");
        history.save(0);
        cache.setMaxCount(9);
        history.save(1);
        cache.setMaxCount(1);
        history.restore(1);
        assertEquals(9, cache.maxCount());
        history.restore(0);
        history.clear();
        cache.put(3, "c");
        assertEquals(List.of(1L, 1L), evicted);
    }

    @Test
    void linkedListsRollBackWithARemovalThatAwaitsItsSweep() {
        IntNodePool pool = history.track(new IntNodePool());
        IntLinkedList list = new IntLinkedList(pool);
        list.addLast(1);
        long second = list.addLast(2);
        long third = list.addLast(3);
        list.removeRangeUnchecked(second, third, 2);
        history.save(0);
        long reissued = list.addLast(4);
        history.restore(0);
        assertEquals(history.checksum(0), history.checksum());
        assertFalse(pool.isLive(third));
        assertEquals(reissued, list.addLast(4));
    }

    @Test
    void aStringPoolRollsBackWithNoGarbage() {
        StringPool names = history.track(new StringPool());
        for (int id = 0; id < 600; id++) {
            names.intern("name " + id);
        }
        history.reserve();
        assertEquals(history.storageBytes(), budget.bytes());
        budget.setLimit(budget.bytes());
        Garbage.assertNone(
                () ->
                        () -> {
                            history.save(0);
                            names.intern("elf");
                            history.save(1);
                            history.restore(0);
                            assertEquals(history.checksum(0), history.checksum());
                        });
        assertEquals(StringPool.ABSENT, names.idOf("elf"));
    }

    private int leavesBelow(IntList line) {
        int ply = line.size();
        if (ply == 3) {
            return 1;
        }
        history.save(ply);
        int leaves = 0;
        for (int move = 0; move < 3; move++) {
            line.add(move);
            leaves += leavesBelow(line);
            history.restore(ply);
        }
        return leaves;
    }

    private static Item newItem(List<WeakReference<Item>> made) {
        Item item = new Item(made.size());
        made.add(new WeakReference<>(item));
        return item;
    }

    private static long countAlive(List<WeakReference<Item>> made) {
        System.gc();
        return made.stream().filter(item -> item.get() != null).count();
    }
}
