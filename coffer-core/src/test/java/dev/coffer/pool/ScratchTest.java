package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.IntIntMap;
import dev.coffer.internal.Turns;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Item;
import dev.coffer.testing.RefusingAllocator;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphLayout;

@SuppressWarnings("try") // A scope is not named in its body.
class ScratchTest {
    @Test
    void aScopeTakesBackOnlyItsOwnLoans() {
        Scratch scratch = new Scratch();
        IntList outer = scratch.intList();
        IntList inner;
        try (Scratch.Scope scope = scratch.scope()) {
            inner = scratch.intList();
            inner.add(1);
            outer.add(2);
            assertRefused(IllegalStateException.class, "close the scope", scratch::reset);
        }
        assertGone(inner);
        assertEquals(IntList.of(2), outer);
        scratch.reset();
        assertGone(outer);
    }

    @Test
    void closingAScopeClosesThoseInsideIt() {
        Scratch scratch = new Scratch();
        Scratch.Scope outer = scratch.scope();
        Scratch.Scope inner = scratch.scope();
        IntList list = scratch.intList();
        outer.close();
        assertGone(list);
        assertRefused(IllegalStateException.class, "closed already", inner::close);
        assertRefused(IllegalStateException.class, "closed already", outer::close);
    }

    @Test
    void aReturnedContainerRestsForAWholeFrame() {
        Scratch scratch = new Scratch();
        Map<IntList, Integer> lastLent = new IdentityHashMap<>();
        Random random = new Random(1);
        for (int frame = 0; frame < 200; frame++) {
            for (int loan = random.nextInt(9); loan > 0; loan--) {
                try (Scratch.Scope scope = random.nextBoolean() ? scratch.scope() : null) {
                    IntList list = scratch.intList();
                    assertEquals(0, list.highWaterMark());
                    assertEquals("IntList", list.name());
                    list.add(frame);
                    list.setName("used");
                    assertTrue(frame - lastLent.getOrDefault(list, -2) >= 2);
                    lastLent.put(list, frame);
                }
            }
            scratch.reset();
        }
        assertTrue(lastLent.size() <= 8 * Turns.ROUND, lastLent.size() + " containers");
    }

    @Test
    void aStrictScratchNeverLendsOneTwice() {
        Scratch scratch = Scratch.strict();
        List<IntList> lent = new ArrayList<>();
        for (int frame = 0; frame < 9; frame++) {
            IntList list = scratch.intList();
            lent.forEach(ScratchTest::assertGone);
            lent.add(list);
            scratch.reset();
        }
    }

    @Test
    void warmFramesMakeNoGarbageAndScopesShareStorage() {
        Budget budget = Budget.root("test");
        Garbage.assertNone(
                () -> {
                    Scratch scratch = new Scratch(budget);
                    Runnable frames =
                            () -> {
                                for (int frame = 0; frame < 3; frame++) {
                                    playFrame(scratch);
                                }
                            };
                    frames.run();
                    assertTrue(scratch.storageBytes() < 3 * IntIntMap.bytesFor(1000));
                    return frames;
                });
    }

    @Test
    void afterARehearsalNoFrameUpToItsSizeMakesGarbage() {
        Garbage.assertNone(
                () -> {
                    Scratch scratch = new Scratch(Budget.root("test"));
                    scratch.rehearse(50, () -> scratch.intIntMap().ensureCapacity(300));
                    return () -> {
                        for (int frame = 0; frame < 20; frame++) {
                            for (int loan = frame % 5 == 0 ? 47 : 0; loan < 50; loan++) {
                                try (Scratch.Scope scope = scratch.scope()) {
                                    fill(scratch.intIntMap(), 6 * loan);
                                }
                            }
                            scratch.reset();
                        }
                    };
                });
    }

    @Test
    void aRehearsalThatThrowsLeavesNoScopeOpen() {
        Scratch scratch = new Scratch();
        assertThrows(
                IndexOutOfBoundsException.class,
                () -> scratch.rehearse(1, () -> scratch.intList().get(0)));
        assertEquals(0, scratch.loanCount());
        scratch.reset();
        assertRefused(
                IllegalArgumentException.class, "-1 scopes", () -> scratch.rehearse(-1, () -> {}));
    }

    private static void fill(IntIntMap map, int count) {
        for (int key = 0; key < count; key++) {
            map.put(key, key);
        }
    }

    @Test
    void aMapsOrderDoesNotDependOnEarlierFrames() {
        Scratch scratch = new Scratch();
        for (int size : new int[] {5000, 3, 700, 40, 1, 700, 9000, 40}) {
            IntIntMap lent = scratch.intIntMap();
            IntIntMap fresh = new IntIntMap();
            for (int key = 0; key < size; key++) {
                lent.put(key, key);
                fresh.put(key, key);
            }
            assertEquals(fresh.toString(), lent.toString());
            lent.setSeed(size);
            lent.setCapacity(size + 11);
            scratch.reset();
        }
    }

    @Test
    void everyByteIsChargedAndComesBack() {
        Budget budget = Budget.root("test");
        Budget other = Budget.root("other");
        Scratch scratch = new Scratch(budget);
        assertEquals(0, budget.bytes());
        for (int frame = 0; frame < 4; frame++) {
            playFrame(scratch);
            scratch.objectList().add(new Item(1));
            assertEquals(scratch.storageBytes(), budget.bytes());
            LongList moved = scratch.longList();
            assertSame(budget, moved.allocator());
            moved.setAllocator(other);
            moved.add(1);
            scratch.reset();
            assertEquals(0, other.bytes());
            assertEquals(0, GraphLayout.parseInstance(scratch).getClassCounts().count(Item.class));
        }
        scratch.release();
        assertEquals(0, budget.bytes());
        playFrame(scratch);
    }

    @Test
    void aRefusedLoanLeavesTheScratchUsable() {
        for (int nth = 1; nth <= 4; nth++) {
            RefusingAllocator allocator = new RefusingAllocator();
            Scratch scratch = new Scratch(allocator);
            allocator.refuse(nth);
            assertThrows(RefusingAllocator.Refusal.class, scratch::intList);
            assertEquals(0, scratch.loanCount());
            scratch.intList().add(1);
            allocator.refuse(1);
            scratch.release();
            assertEquals(0, allocator.budget().bytes());
        }
    }

    @Test
    void aContainerCannotBeTakenFromUnderItsOwnOperation() {
        Budget budget = Budget.root("test");
        Scratch scratch = new Scratch(budget);
        IntIntMap map = scratch.intIntMap();
        assertThrows(
                ConcurrentModificationException.class,
                () ->
                        map.computeIfAbsent(
                                1,
                                key -> {
                                    scratch.reset();
                                    return 1;
                                }));
        map.put(1, 1);
        budget.setLimit(0);
        budget.onExhausted((exhausted, missing) -> scratch.release());
        assertThrows(ConcurrentModificationException.class, scratch::intList);
        assertThrows(
                ConcurrentModificationException.class,
                () -> map.forEach((key, value) -> scratch.reset()));
    }

    @Test
    void aHandlerThatIsRefusedLeavesNoScopeOpen() {
        Budget budget = Budget.root("test", 0);
        Scratch scratch = new Scratch(budget);
        budget.onExhausted((exhausted, missing) -> scratch.scope().close());
        assertRefused(ConcurrentModificationException.class, "handler", scratch::intList);
        assertTrue(scratch.toString().contains("0 scopes open"), scratch.toString());
        scratch.reset();
    }

    @Test
    void inAStrictScratchAClosedScopeCannotCloseALaterOne() {
        Scratch scratch = Scratch.strict();
        Scratch.Scope earlier = scratch.scope();
        earlier.close();
        try (Scratch.Scope later = scratch.scope()) {
            IntList list = scratch.intList();
            assertRefused(IllegalStateException.class, "closed already", earlier::close);
            assertTrue(list.isEmpty());
        }
    }

    @Test
    void aLoopThatNeverResetsIsStopped() {
        Scratch scratch = Scratch.strict();
        assertRefused(
                IllegalStateException.class,
                "reset()",
                () -> {
                    for (int loan = 0; loan <= Loans.MAX_PER_FRAME; loan++) {
                        try (Scratch.Scope scope = scratch.scope()) {
                            scratch.intList();
                        }
                    }
                });
        scratch.reset();
        assertTrue(scratch.intList().isEmpty());
    }

    private static void playFrame(Scratch scratch) {
        ObjectList<String> names = scratch.objectList();
        for (int unit = 0; unit < 50; unit++) {
            try (Scratch.Scope scope = scratch.scope()) {
                IntIntMap costs = scratch.intIntMap();
                for (int cell = 0; cell < 20 * unit; cell++) {
                    costs.put(cell, unit);
                }
                names.add("unit");
            }
        }
        scratch.reset();
    }

    private static void assertGone(IntList list) {
        assertRefused(IllegalStateException.class, "Scratch", () -> list.add(1));
    }
}
