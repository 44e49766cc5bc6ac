package dev.coffer.memory;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.LongLongMap;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class ArrayPoolTest {
    private final Budget budget = Budget.root("test");
    private final ArrayPool pool = new ArrayPool(budget);

    @Test
    void everyTypeComesBackWipedForANearbyLength() {
        checkReuse(ArrayType.BYTE, array -> array[99] = 1);
        checkReuse(ArrayType.SHORT, array -> array[99] = 1);
        checkReuse(ArrayType.CHAR, array -> array[99] = 1);
        checkReuse(ArrayType.INT, array -> array[99] = 1);
        checkReuse(ArrayType.LONG, array -> array[99] = 1);
        checkReuse(ArrayType.FLOAT, array -> array[99] = 1);
        checkReuse(ArrayType.DOUBLE, array -> array[99] = 1);
        checkReuse(ArrayType.OBJECT, array -> array[99] = "stale");
        assertEquals(8, pool.reuseCount());
        assertEquals(8, budget.allocationCount());
    }

    @Test
    void anArrayIsLongEnoughAndWastesAtMostAFifth() {
        for (int length = 0; length < 5000; length++) {
            int[] array = pool.allocate(ArrayType.INT, length);
            assertTrue(
                    array.length >= length && array.length <= Math.max(8, length * 1.25),
                    "length " + length);
            pool.free(ArrayType.INT, array);
        }
        assertEquals(budget.bytes(), pool.idleBytes());
        pool.trim();
        assertEquals(0, budget.bytes());
    }

    @Test
    void aDoubleFreeAndAStrangerThrow() {
        int[] array = pool.allocate(ArrayType.INT, 16);
        pool.free(ArrayType.INT, array);
        assertThrows(IllegalArgumentException.class, () -> pool.free(ArrayType.INT, array));
        assertThrows(IllegalArgumentException.class, () -> pool.free(ArrayType.INT, new int[16]));
        assertThrows(
                IllegalArgumentException.class,
                () -> pool.free(ArrayType.INT, budget.allocate(ArrayType.INT, 17)));
        assertThrows(
                IllegalArgumentException.class,
                () -> new ArrayPool(budget).free(ArrayType.INT, array));
        assertSame(array, pool.allocate(ArrayType.INT, 16));
        assertNotSame(array, pool.allocate(ArrayType.INT, 16));
    }

    @Test
    void idleArraysGiveWayBeforeARefusal() {
        for (int spare : new int[] {0, 100}) {
            budget.setLimit(ArrayType.LONG.bytesFor(128) + spare);
            pool.free(ArrayType.LONG, pool.allocate(ArrayType.LONG, 128));
            IntList.fixed(128, pool).release();
            pool.trim();
        }
        assertEquals(0, budget.refusalCount());
    }

    @Test
    void whatTheHandlerReleasesIntoThePoolMakesRoom() {
        budget.setLimit(100_000);
        IntList cache = IntList.fixed(20_000, pool);
        budget.onExhausted((exhausted, missing) -> cache.release());
        assertEquals(LongList.fixed(5000, pool).storageBytes(), budget.bytes());
    }

    @Test
    void aRefusedGrowthLeavesNothingIdle() {
        budget.setLimit(20_000);
        assertThrows(BudgetExceededException.class, () -> LongLongMap.fixed(5000, pool));
        assertEquals(0, budget.bytes());
    }

    private <A> void checkReuse(ArrayType<A> type, Consumer<A> soil) {
        A array = pool.allocate(type, 100);
        soil.accept(array);
        pool.free(type, array);
        assertSame(array, pool.allocate(type, 110));
        assertArrayEquals(new Object[] {type.create(112)}, new Object[] {array});
    }
}
