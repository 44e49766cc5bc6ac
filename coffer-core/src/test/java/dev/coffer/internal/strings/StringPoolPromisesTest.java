package dev.coffer.internal.strings;

import static dev.coffer.internal.strings.StringSamples.contents;
import static dev.coffer.internal.strings.StringSamples.fill;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.RefusingAllocator;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jol.info.GraphStats;

/** The contract suite needs one capacity and removal, so a pool's promises are checked here. */
class StringPoolPromisesTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();
    private static final String LONG_TEXT = "€".repeat(2 * BlockStorage.BLOCK_BYTES);
    private static final String[] NAMES =
            IntStream.range(0, 300).mapToObj(StringSamples::numbered).toArray(String[]::new);

    private final Budget budget = Budget.root("test");

    @Test
    void aNewPoolHoldsNoStorage() {
        StringPool pool = new StringPool(budget);
        assertEquals(StringPool.ABSENT, pool.idOf(""));
        pool.clear();
        pool.setSeed(1);
        pool.trim();
        pool.copyFrom(new StringPool());
        pool.release();
        assertEquals(List.of(), contents(pool));
        assertEquals(0, pool.storageBytes() + budget.peakBytes());
    }

    @ParameterizedTest
    @EnumSource
    void aFixedPoolTakesAllAtOnceAndHoldsItAfterAnyHistory(StringPoolIndex index) {
        List<Consumer<StringPool>> resets =
                List.of(
                        StringPool::clear,
                        StringPool::release,
                        pool -> pool.copyFrom(fill(new StringPool(PLAIN, index), 0, 1)),
                        pool -> {
                            pool.clear();
                            pool.trim();
                        });
        for (int count : new int[] {1, 2, 7, 8, 9, 64, 1500}) {
            StringPool expected = fill(new StringPool(), 0, count);
            long bytes = StringPool.bytesFor(count, expected.byteCount(), index);
            Budget exact = Budget.root("exact", bytes);
            StringPool pool =
                    StringPool.fixed(count, expected.byteCount(), exact, Overflow.REFUSE, index);
            assertEquals(bytes, exact.bytes());
            for (Consumer<StringPool> reset : resets) {
                reset.accept(pool);
                fill(pool, 0, 1);
                assertEquals(bytes, exact.bytes());
                assertEquals(contents(expected), contents(fill(pool, 0, count)));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void nothingWithinCapacityAllocates(StringPoolIndex index) {
        StringPool source = fill(new StringPool(), 1000, 1010);
        int longId = source.intern(LONG_TEXT);
        byte[] bytes = new byte[source.byteLength(longId)];
        StringBuilder text = new StringBuilder(LONG_TEXT);
        Garbage.assertNone(
                () -> {
                    StringPool pool =
                            StringPool.fixed(700, 150_000, budget, Overflow.REFUSE, index);
                    StringPool spare =
                            StringPool.fixed(700, 150_000, budget, Overflow.REFUSE, index);
                    return () -> {
                        for (String name : NAMES) {
                            int id = pool.intern(name);
                            int length = pool.copyBytes(id, bytes, 0);
                            assertTrue(pool.idOf(bytes, 0, length) == pool.intern(name));
                            assertTrue(
                                    pool.intern(bytes, 1, length)
                                            == pool.idOf(name, 1, name.length()));
                        }
                        int id = pool.intern(source, longId);
                        text.setLength(0);
                        assertTrue(pool.contentEquals(id, pool.appendTo(id, text)));
                        assertTrue(pool.compare(0, id) < 0 && pool.charLength(id) == text.length());
                        pool.setSeed(5);
                        spare.copyFrom(pool);
                        assertTrue(spare.equals(pool) && spare.hashCode() == pool.hashCode());
                        spare.copyFrom(source);
                        pool.swap(spare);
                        pool.ensureCapacity(700, 150_000);
                        pool.validate();
                        pool.clear();
                    };
                });
    }

    @ParameterizedTest
    @EnumSource
    void rollbackAcrossAGrowthAndGrowthOnAWarmAllocatorAllocateNothing(StringPoolIndex index) {
        StringPool snapshot = fill(new StringPool(PLAIN, index), 0, 20);
        Garbage.assertNone(
                () -> {
                    StringPool pool = new StringPool(new ArrayPool(budget), index);
                    Runnable play =
                            () -> {
                                for (int round = 0; round < 2; round++) {
                                    pool.copyFrom(snapshot);
                                    for (String name : NAMES) {
                                        pool.intern(name);
                                    }
                                    assertTrue(pool.intern(LONG_TEXT) == NAMES.length);
                                }
                                pool.release();
                            };
                    play.run();
                    return play;
                });
    }

    @Test
    void theBudgetIsChargedWhatIsHeldAndNothingShrinksUnasked() {
        StringPool pool = new StringPool(budget);
        for (int number = 0; number < 3000; number++) {
            assertEquals(fill(pool, number, number + 1).storageBytes(), budget.bytes());
        }
        assertTrue(budget.allocationCount() < 30, budget.allocationCount() + " requests");
        long held = budget.bytes();
        int byteCount = pool.byteCount();
        pool.copyFrom(fill(new StringPool(), 0, 3));
        pool.ensureCapacity(1, 1);
        pool.clear();
        assertEquals(held, budget.bytes());
        assertEquals(3000, pool.highWaterMark());
        assertEquals(byteCount, pool.byteHighWaterMark());

        fill(pool, 0, 3).setCapacity(5, 100);
        assertEquals(StringPool.bytesFor(5, 100), budget.bytes());
        assertThrows(IllegalStateException.class, () -> pool.setAllocator(PLAIN));
        pool.release();
        pool.setAllocator(PLAIN);
        assertEquals(3, contents(fill(pool, 0, 3)).size());
        assertEquals(0, budget.bytes());
    }

    @ParameterizedTest
    @EnumSource
    void countedBytesAreWithinTwoPercentOfJols(StringPoolIndex index) {
        StringPool other = new StringPool(PLAIN, index);
        long notItsOwn = GraphStats.parseInstance(other).totalSize();
        for (int count : new int[] {100, 5000}) {
            StringPool pool = fill(new StringPool(PLAIN, index), 0, count);
            for (int pass = 0; pass < 2; pass++) {
                // The manual says that the record of a name is not counted.
                long measured = GraphStats.parseInstance(pool, other).totalSize() - notItsOwn - 48;
                assertEquals(measured, pool.storageBytes(), measured * 0.02);
                pool.trim();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void overheadStaysWithinTwelveBytesAcrossGrowthsAndAWiderId(StringPoolIndex index) {
        StringPool pool = new StringPool(PLAIN, index);
        for (int number = 0; number < 110_000; number++) {
            int capacity = pool.capacity();
            int byteCapacity = pool.byteCapacity();
            assertEquals(number, pool.intern(Integer.toString(number)));
            if (number >= 12_000
                    && pool.capacity() + pool.byteCapacity() > capacity + byteCapacity) {
                long worstText = pool.byteCapacity() - BlockStorage.BLOCK_BYTES;
                assertTrue(pool.storageBytes() - worstText <= 12L * pool.size(), "at " + number);
            }
        }
        pool.validate();
    }

    @Test
    void whicheverRequestIsRefusedNothingChanges() {
        StringPool large = fill(new StringPool(), 0, 3000);
        int longId = large.intern(LONG_TEXT);
        byte[] longBytes = StringSamples.utf8(LONG_TEXT);
        List<Consumer<StringPool>> operations =
                List.of(
                        pool -> pool.intern(LONG_TEXT),
                        pool -> pool.intern(longBytes, 0, longBytes.length),
                        pool -> pool.intern(large, longId),
                        pool -> pool.ensureCapacity(5000, 100_000),
                        pool -> pool.setCapacity(pool.size() + 1, pool.byteCount() + 1),
                        pool -> pool.copyFrom(large));
        // These fill their last group of the index, so that one more string needs new cells.
        for (int count : new int[] {0, 28, 1204}) {
            for (Consumer<StringPool> operation : operations) {
                int nth = 1;
                while (refusedCleanly(count, operation, nth)) {
                    nth++;
                }
                assertTrue(nth > 3, "too few requests at " + count + ": " + (nth - 1));
            }
        }
    }

    @Test
    void aHandlerMayFreeRoomOrReadButNotChangeThePool() {
        StringPool pool = fill(new StringPool(budget), 0, 20);
        pool.trim();
        StringPool other = fill(new StringPool(budget), 0, 3);
        List<String> before = contents(pool);
        budget.setLimit(budget.bytes());
        assertThrows(BudgetExceededException.class, () -> pool.intern("new"));
        List<Consumer<StringPool>> changes =
                List.of(
                        busy -> busy.intern("another"),
                        StringPool::clear,
                        StringPool::release,
                        StringPool::trim,
                        busy -> busy.setSeed(1),
                        busy -> busy.copyFrom(other),
                        other::swap);
        for (Consumer<StringPool> change : changes) {
            budget.onExhausted(
                    (exhausted, missing) -> {
                        assertTrue(pool.isBusy() && before.equals(contents(pool)));
                        change.accept(pool);
                    });
            // The first needs bytes before anything else, and the second needs only a slot.
            assertThrows(ConcurrentModificationException.class, () -> pool.intern("new"));
            assertThrows(ConcurrentModificationException.class, () -> pool.intern(""));
        }
        assertEquals(pool.storageBytes() + other.storageBytes(), budget.bytes());
        budget.onExhausted((exhausted, missing) -> exhausted.setLimit(exhausted.limit() + missing));
        assertEquals(20, pool.intern("new"));
    }

    @Test
    void aHandlerThatChangesTheSourceIsCaught() {
        StringPool source = new StringPool();
        budget.onExhausted(
                (exhausted, missing) -> {
                    source.release();
                    exhausted.setLimit(Budget.UNLIMITED);
                });
        List<Consumer<StringPool>> copies =
                List.of(pool -> pool.copyFrom(source), pool -> pool.intern(source, 0));
        for (Consumer<StringPool> copy : copies) {
            StringPool pool = new StringPool(budget);
            fill(source, 0, 3);
            budget.setLimit(0);
            assertThrows(ConcurrentModificationException.class, () -> copy.accept(pool));
            assertEquals(List.of(), contents(pool));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCopyReplaysLikeItsSourceWhateverItsIndexAndPast(StringPoolIndex index) {
        StringPool source = fill(new StringPool(), 0, 190);
        source.setSeed(3);
        List<String> expected = contents(fill(new StringPool(), 0, 700));
        for (int past : new int[] {0, 5, 200, 3000}) {
            StringPool copy = fill(new StringPool(budget, index), 9000, 9000 + past);
            copy.trim();
            copy.copyFrom(source);
            assertEquals(contents(source), contents(copy));
            assertEquals(expected, contents(fill(copy, 100, 700)));
        }
    }

    @Test
    void aFullFixedPoolRefusesOrCountsItsSpills() {
        StringPool pool = StringPool.fixed(2, 7);
        pool.setName("tags");
        pool.intern("side");
        assertRefuses("tags is full: it is fixed at 7 bytes", () -> pool.intern("unit"));
        pool.intern("ai");
        assertRefuses("tags is full: it is fixed at 2 elements", () -> pool.intern("x"));
        assertRefuses("tags is full", () -> pool.ensureCapacity(3, 7));
        assertRefuses("tags is full", () -> pool.setCapacity(2, 8));
        assertRefuses("tags is full", () -> pool.copyFrom(fill(new StringPool(), 0, 1)));
        assertEquals(0, pool.intern("side"));
        assertEquals(List.of("side", "ai"), contents(pool));

        StringPool spilling = StringPool.fixed(2, 7, budget, Overflow.SPILL);
        List<Integer> spills =
                List.of("side", "unit", "x", "y").stream()
                        .map(spilling::intern)
                        .map(id -> spilling.spillCount())
                        .toList();
        assertEquals(List.of(0, 1, 2, 2), spills);
        spilling.clear();
        spilling.trim();
        assertEquals(StringPool.bytesFor(2, 7), budget.bytes());
    }

    @Test
    void impossibleCapacitiesAndUnlikeSwapsAreRefused() {
        budget.setLimit(1 << 20);
        StringPool pool = fill(new StringPool(budget), 0, 5);
        for (int bad : new int[] {-1, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            assertThrows(IllegalArgumentException.class, () -> StringPool.fixed(bad, 1));
            assertThrows(IllegalArgumentException.class, () -> StringPool.bytesFor(1, bad));
            assertThrows(IllegalArgumentException.class, () -> pool.ensureCapacity(1, bad));
            assertThrows(IllegalArgumentException.class, () -> pool.setCapacity(bad, 100));
        }
        assertThrows(IllegalArgumentException.class, () -> pool.setCapacity(4, 100));
        assertThrows(IllegalArgumentException.class, () -> pool.setCapacity(5, 1));
        assertThrows(BudgetExceededException.class, () -> pool.ensureCapacity(1 << 28, 0));
        assertThrows(
                BudgetExceededException.class,
                () -> pool.ensureCapacity(0, BlockStorage.MAX_CAPACITY));
        for (StringPool unlike :
                List.of(
                        new StringPool(),
                        new StringPool(budget, StringPoolIndex.CUCKOO),
                        StringPool.fixed(9, 0, budget, Overflow.REFUSE),
                        StringPool.fixed(9, 99, budget, Overflow.REFUSE))) {
            assertThrows(IllegalArgumentException.class, () -> pool.swap(unlike));
        }
        assertEquals(5, contents(pool).size());
        assertFalse(pool.isBusy());
    }

    private static void assertRefuses(String start, Runnable operation) {
        String message = assertThrows(ContainerFullException.class, operation::run).getMessage();
        assertTrue(message.startsWith(start), message);
    }

    private static boolean refusedCleanly(int count, Consumer<StringPool> operation, int nth) {
        RefusingAllocator allocator = new RefusingAllocator();
        StringPool pool = fill(new StringPool(allocator), 0, count);
        pool.trim();
        List<String> before = contents(pool);
        long bytes = allocator.budget().bytes();
        allocator.refuse(nth);
        try {
            operation.accept(pool);
            return false;
        } catch (RefusingAllocator.Refusal refusal) {
            assertEquals(before, contents(pool));
            assertEquals(bytes, allocator.budget().bytes());
            assertEquals(bytes, pool.storageBytes());
            operation.accept(pool);
            pool.release();
            assertEquals(0, allocator.budget().bytes());
            return true;
        }
    }
}
