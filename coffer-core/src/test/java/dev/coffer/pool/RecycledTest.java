package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.IntSegmentedList;
import dev.coffer.text.StringPool;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What has gone back to a pool must not act for its next user. */
class RecycledTest {
    @Test
    void aLoanThatWasKeptThrowsInNearlyEveryFrame() {
        for (int loans : new int[] {1, 5, 128}) {
            Scratch scratch = new Scratch();
            IntList kept = scratch.intList();
            int lentAgain = 0;
            for (int frame = 0; frame < 320; frame++) {
                scratch.reset();
                List<IntList> out = Stream.generate(scratch::intList).limit(loans).toList();
                if (out.stream().anyMatch(list -> list == kept)) {
                    lentAgain++;
                } else {
                    assertThrows(IllegalStateException.class, kept::clear);
                }
            }
            assertTrue(lentAgain <= 10, lentAgain + " of 320 frames, with " + loans + " loans");
        }
    }

    @Test
    void closingAScopeAgainDoesNotCloseTheNext() {
        Scratch scratch = new Scratch();
        Scratch.Scope closed = scratch.scope();
        closed.close();
        for (int later = 0; later < 31; later++) {
            Scratch.Scope open = scratch.scope();
            IntList loan = scratch.intList();
            assertRefused(IllegalStateException.class, "closed already", closed::close);
            loan.add(1);
            open.close();
        }
    }

    @Test
    void aSecondFreeCannotTakeAnArrayFromAContainer() {
        ArrayPool pool = new ArrayPool(Budget.root("game"));
        int[] work = pool.allocate(ArrayType.INT, 8);
        pool.free(ArrayType.INT, work);
        IntList gold = new IntList(pool);
        gold.add(500);
        assertThrows(IllegalArgumentException.class, () -> pool.free(ArrayType.INT, work));
        assertEquals(500, gold.get(0));

        gold.release();
        IntSegmentedList chunked = new IntSegmentedList(8, pool);
        chunked.add(7);
        assertEquals(2, pool.reuseCount());
        assertThrows(IllegalArgumentException.class, () -> pool.free(ArrayType.INT, work));
        assertEquals(7, chunked.get(0));
    }

    @Test
    void norFromAStringPool() {
        ArrayPool pool = new ArrayPool(Budget.root("game"));
        List<byte[]> loose =
                IntStream.range(1, 300)
                        .mapToObj(n -> pool.allocate(ArrayType.BYTE, 8 * n))
                        .toList();
        loose.forEach(array -> pool.free(ArrayType.BYTE, array));
        StringPool names = new StringPool(pool);
        int id = names.intern("elf");
        assertTrue(pool.reuseCount() > 0);
        for (byte[] array : loose) {
            assertThrows(IllegalArgumentException.class, () -> pool.free(ArrayType.BYTE, array));
        }
        assertEquals(id, names.intern("elf"));
    }

    @Test
    void clearRefusesToTakeBackObjectsThatAreInUse() {
        ObjectPool<StringBuilder> pool =
                new ObjectPool<>(StringBuilder::new, text -> text.setLength(0));
        pool.clear();
        StringBuilder inUse = pool.acquire().append("label");
        assertRefused(IllegalStateException.class, "freeAll()", pool::clear);
        assertTrue(pool.isOut(inUse));

        pool.freeAll();
        assertFalse(pool.isOut(inUse));
        assertSame(inUse, pool.acquire());
        assertEquals(0, inUse.length());

        pool.release();
        assertNotSame(inUse, pool.acquire());
    }
}
