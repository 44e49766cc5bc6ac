package dev.coffer.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.LongLongMap;
import dev.coffer.sequence.IntList;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class BudgetTest {
    private final Budget game = Budget.root("game", 10_000);
    private final Budget physics = game.child("physics", 1000);

    @Test
    void figuresAddUpTheTree() {
        physics.charge(600);
        game.child("sound").charge(50);
        physics.credit(200);
        assertEquals(List.of(400L, 600L, 1L, 1L), figures(physics));
        assertEquals(List.of(450L, 650L, 2L, 1L), figures(game));
        assertEquals(600, physics.availableBytes());
        assertEquals("game/physics", physics.path());
        assertSame(game, physics.parent());
        assertEquals(
                List.of("physics", "sound"), game.children().stream().map(Budget::name).toList());
    }

    @Test
    void aRefusalNamesTheLimitInTheWayAndChargesNothing() {
        physics.charge(1000);
        assertEquals(
                "game/physics",
                assertThrows(BudgetExceededException.class, () -> physics.charge(1)).budgetPath());
        BudgetExceededException above =
                assertThrows(BudgetExceededException.class, () -> game.child("ai").charge(9001));
        assertEquals(
                "budget game refused 9,001 bytes for game/ai: 1,000 of its 10,000 are in use."
                    + " Release something or raise the limit. Containers dropped without release()"
                    + " stay charged until reclaimDropped()",
                above.getMessage());
        assertThrows(BudgetExceededException.class, () -> game.charge(Long.MAX_VALUE));
        assertEquals(List.of(1000L, 1000L, 1L, 0L), figures(game));
        assertEquals(3, game.refusalCount());
        assertEquals(1, physics.refusalCount());
    }

    @Test
    void theHandlerRunsAgainOnlyWhileBytesFall() {
        physics.charge(1000);
        List<Long> missing = new ArrayList<>();
        physics.onExhausted(
                (budget, bytes) -> {
                    missing.add(bytes);
                    if (budget.bytes() > 700) {
                        budget.credit(100);
                    }
                });
        physics.charge(250);
        assertEquals(List.of(250L, 150L, 50L), missing);

        missing.clear();
        assertThrows(BudgetExceededException.class, () -> physics.charge(400));
        assertEquals(List.of(350L, 250L, 150L, 50L), missing);
    }

    @Test
    void eachExhaustedLevelAsksItsOwnHandler() {
        List<String> asked = new ArrayList<>();
        ExhaustionHandler raise =
                (budget, missing) -> {
                    asked.add(budget.name());
                    budget.setLimit(budget.limit() + missing);
                };
        physics.onExhausted(raise);
        game.onExhausted(raise);
        physics.charge(20_000);
        assertEquals(List.of("physics", "game"), asked);
    }

    @Test
    void theHandlerRunsOnTheRequestingThreadUnlockedAndNeverRecursively() {
        List<Thread> calls = new ArrayList<>();
        physics.onExhausted(
                (budget, missing) -> {
                    calls.add(Thread.currentThread());
                    assertThrows(BudgetExceededException.class, () -> budget.charge(2000));
                    CompletableFuture.runAsync(
                                    () -> budget.setLimit(5000), task -> new Thread(task).start())
                            .orTimeout(30, TimeUnit.SECONDS)
                            .join();
                });
        physics.charge(2000);
        assertEquals(List.of(Thread.currentThread()), calls);
    }

    @Test
    void aThrowingHandlerLeavesTheBudgetUsable() {
        physics.onExhausted(
                (budget, missing) -> {
                    throw new ArithmeticException();
                });
        assertThrows(ArithmeticException.class, () -> physics.charge(2000));
        assertThrows(ArithmeticException.class, () -> physics.charge(2000));
        assertEquals(0, game.bytes());
    }

    @Test
    void aHandlerThatEmptiesTheSourceOfACopyIsCaught() {
        IntList source = IntList.of(new int[500]);
        IntList target = new IntList(physics);
        physics.onExhausted(
                (budget, missing) -> {
                    source.release();
                    budget.setLimit(budget.limit() + missing);
                });
        assertThrows(ConcurrentModificationException.class, () -> target.copyFrom(source));
        source.resize(1000, 0);
        assertThrows(ConcurrentModificationException.class, () -> target.addAll(source));
        assertEquals(0, target.size());
    }

    @Test
    void looseArraysAreChargedOnceAndFreedOnce() {
        byte[] array = physics.allocate(ArrayType.BYTE, 9);
        assertEquals(32, game.bytes());
        assertThrows(IllegalArgumentException.class, () -> physics.credit(1));
        assertThrows(IllegalArgumentException.class, () -> game.free(ArrayType.BYTE, array));
        physics.free(ArrayType.BYTE, array);
        assertThrows(IllegalArgumentException.class, () -> physics.free(ArrayType.BYTE, array));
        assertEquals(0, game.bytes());
    }

    @Test
    @Tag("slow")
    void runningOutOfHeapLeavesNothingCharged() {
        Budget unlimited = Budget.root("unlimited");
        LongLongMap map = new LongLongMap(unlimited);
        map.put(1, 2);
        assertThrows(
                OutOfMemoryError.class,
                () -> unlimited.allocate(ArrayType.LONG, ArrayType.MAX_LENGTH));
        assertThrows(OutOfMemoryError.class, () -> map.setCapacity(200_000_000));
        assertEquals(map.storageBytes(), unlimited.bytes());
        assertEquals("{1=2}", map.toString());
    }

    @Test
    void aDroppedContainerStaysChargedUntilReclaimed() throws InterruptedException {
        IntList kept = IntList.fixed(10, physics);
        Reference<?> dropped = new WeakReference<>(IntList.fixed(100, physics));
        for (int attempt = 0; attempt < 20 && !dropped.refersTo(null); attempt++) {
            System.gc();
        }
        assertEquals(IntList.bytesFor(10) + IntList.bytesFor(100), game.bytes());
        // The collector reports on a thread of its own.
        for (int wait = 0; wait < 2000 && physics.droppedBytes() == 0; wait++) {
            Thread.sleep(5);
        }
        String message =
                assertThrows(BudgetExceededException.class, () -> physics.charge(900)).getMessage();
        assertTrue(message.endsWith("at least " + IntList.bytesFor(100) + " bytes"), message);

        assertEquals(IntList.bytesFor(100), game.reclaimDropped());
        assertEquals(0, game.reclaimDropped());
        assertEquals(kept.storageBytes(), game.bytes());
        assertEquals(1, game.unreleasedCount());
        assertEquals(1, physics.unreleasedCount());
    }

    @Test
    void threadsNeverPassTheLimitOrLoseACount() {
        List<CompletableFuture<Void>> workers =
                IntStream.range(0, 4)
                        .mapToObj(i -> game.child("worker" + i))
                        .map(
                                budget ->
                                        CompletableFuture.runAsync(
                                                () -> growAndRelease(budget),
                                                task -> new Thread(task).start()))
                        .toList();
        workers.forEach(CompletableFuture::join);
        assertEquals(0, game.bytes());
        assertTrue(game.peakBytes() <= 10_000);
        assertEquals(80_000, game.allocationCount() + game.refusalCount());
        assertEquals(game.allocationCount(), game.freeCount());
    }

    @Test
    void aDetachedBudgetFreesItsNameAndRefusesUse() {
        Budget below = physics.child("rays");
        below.charge(1);
        assertThrows(IllegalStateException.class, physics::detach);
        assertThrows(IllegalArgumentException.class, () -> game.child("physics"));
        below.credit(1);
        physics.detach();
        assertThrows(IllegalStateException.class, () -> below.charge(1));
        assertNotSame(physics, game.child("physics"));
    }

    @Test
    void badNamesAndNegativeBytesAreRefused() {
        for (String name : List.of("", " ", "a/b", "two\nlines")) {
            assertThrows(IllegalArgumentException.class, () -> game.child(name));
        }
        assertThrows(IllegalArgumentException.class, () -> game.child("big", 3 << 30));
        assertThrows(IllegalArgumentException.class, () -> game.charge(-1));
        assertThrows(IllegalArgumentException.class, () -> game.allocate(ArrayType.INT, -1));
    }

    @Test
    void theReportShowsTheTreeAndEachFixedContainer() {
        IntList hits = IntList.fixed(4, physics, Overflow.SPILL);
        hits.setName("hits");
        hits.resize(6, 0);
        hits.resize(2, 0);
        IntList other = IntList.fixed(1000, game);
        assertEquals(
                """
                budget     bytes   peak   limit  allocations  frees  refusals  unreleased
                game       4,144  4,144  10,000            3      1         0           0
                  physics     88    120   1,000            2      1         0           0

                fixed container    size  high-water  capacity  spills
                game/IntList          0           0     1,000       0
                game/physics/hits     2           6         4       1
                """,
                game.report());
        hits.release();
        other.release();
        assertFalse(game.report().contains("fixed"));
    }

    private static void growAndRelease(Budget budget) {
        IntList list = new IntList(budget);
        for (int round = 0; round < 20_000; round++) {
            try {
                list.setCapacity(1000);
            } catch (BudgetExceededException refused) {
                assertEquals(0, list.capacity());
            }
            list.release();
        }
    }

    private static List<Long> figures(Budget budget) {
        return List.of(
                budget.bytes(), budget.peakBytes(), budget.allocationCount(), budget.freeCount());
    }
}
