package dev.coffer.internal.strings;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.text.StringPool;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StringPoolCopyTest {
    private final Budget budget = Budget.root("test");

    @Test
    void aCopyHasTheSameIdsAndIsFixedAlike() {
        StringPool pool = StringPool.fixed(2, 20, budget, Overflow.REFUSE);
        int elf = pool.intern("elf");

        StringPool copy = pool.copy();

        assertEquals(2 * StringPool.bytesFor(2, 20), budget.bytes());
        assertEquals(elf, copy.intern("elf"));
        assertEquals(pool.intern("orc"), copy.intern("orc"));
        assertThrows(ContainerFullException.class, () -> copy.intern("imp"));
    }

    @Test
    void withCapacityTakesItsStorageNowAndGrowsLater() {
        StringPool pool = StringPool.withCapacity(2, 20, budget);
        assertEquals(StringPool.bytesFor(2, 20), budget.bytes());
        IntStream.range(0, 50).forEach(number -> pool.intern("unit " + number));

        assertEquals(pool, pool.copy());
        assertFalse(pool.copy().isFixed());
    }
}
