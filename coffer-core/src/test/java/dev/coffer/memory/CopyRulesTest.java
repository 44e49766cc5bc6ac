package dev.coffer.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.Hashing;
import dev.coffer.hash.LongLruCache;
import dev.coffer.hash.ObjectSet;
import dev.coffer.ordered.ObjectTreeSet;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What {@code copy} keeps beyond what the contract suite can see. */
class CopyRulesTest {
    @Test
    void theCopyOfACircularDequeOverwrites() {
        IntDeque window = IntDeque.circular(2);
        window.addAll(new int[] {1, 2});

        IntDeque copy = window.copy();
        copy.addLast(3);

        assertEquals(IntDeque.of(2, 3), copy);
        assertEquals(IntDeque.of(1, 2), window);
    }

    @Test
    void aCopyKeepsTheHashingAndTheComparator() {
        ObjectSet<String> names = new ObjectSet<>(Hashing.caseBlind());
        names.add("Elf");
        ObjectTreeSet<String> backwards = new ObjectTreeSet<>(Comparator.reverseOrder());
        backwards.add("a");
        ObjectTreeSet<String> copy = backwards.copy();
        copy.add("b");

        assertTrue(names.copy().contains("ELF"));
        assertEquals(List.of("b", "a"), List.copyOf(copy));
    }

    @Test
    void theCopyOfACacheEvictsAlikeAndTellsNoListener() {
        List<String> evicted = new ArrayList<>();
        LongLruCache<String> cache = LongLruCache.fixed(2);
        cache.onEvict((key, value) -> evicted.add(value));
        cache.put(1, "one");
        cache.put(2, "two");
        cache.get(1);

        LongLruCache<String> copy = cache.copy();
        copy.put(3, "three");

        assertTrue(copy.containsKey(1));
        assertFalse(copy.containsKey(2));
        assertEquals(List.of(), evicted);
    }

    @Test
    void aHandlerThatReleasesTheOriginalFailsTheCopy() {
        Budget budget = Budget.root("test", IntList.bytesFor(100));
        IntList original = IntList.fixed(100, budget);
        original.add(1);
        budget.onExhausted((exhausted, missing) -> original.release());

        assertThrows(ConcurrentModificationException.class, original::copy);
        assertEquals(0, budget.bytes());
    }
}
