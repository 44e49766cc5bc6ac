package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.soak.Soak;
import dev.coffer.testing.GuavaSuites;
import dev.coffer.testing.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

class IndexSetTest {
    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 40)
    void aSparseSetBehavesLikeASet(@ForAll("histories") List<Long> numbers) {
        SparseIntSet set = new SparseIntSet(new ArrayPool(Budget.root("test")));
        Set<Integer> model = new HashSet<>();
        for (long number : numbers) {
            Step step = new Step(number);
            int key = step.below(1 << step.below(9));
            switch (step.below(30)) {
                case 0 -> {
                    set.clear();
                    model.clear();
                }
                case 1 -> set.setCapacity(set.leastCapacity());
                case 2 ->
                        assertEquals(
                                model.removeIf(k -> k % 3 == 0), set.removeIf(k -> k % 3 == 0));
                case 3, 4, 5, 6, 7, 8, 9, 10 -> assertEquals(model.remove(key), set.remove(key));
                default -> assertEquals(model.add(key), set.add(key));
            }
            set.validate();
            assertEquals(model, set.asSet());
            assertEquals(model.hashCode(), set.hashCode());
            assertEquals(model.contains(key + 1), set.contains(key + 1));
        }
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 40)
    void anAllocatorBehavesLikeAStackOfFreedIndexes(@ForAll("histories") List<Long> numbers) {
        IndexAllocator indexes = new IndexAllocator();
        Deque<Integer> freed = new ArrayDeque<>();
        List<Integer> live = new ArrayList<>();
        Set<Integer> everGiven = new HashSet<>();
        for (long number : numbers) {
            Step step = new Step(number);
            if (step.below(100) == 0) {
                if (step.below(2) == 0) {
                    indexes.clear();
                } else {
                    indexes.release();
                    everGiven.clear();
                }
                freed.clear();
                live.clear();
            } else if (live.isEmpty() || step.below(5) < 3) {
                int expected = freed.isEmpty() ? live.size() : freed.pop();
                assertEquals(expected, indexes.allocate());
                assertEquals(everGiven.add(expected), indexes.lastWasFresh());
                live.add(expected);
            } else {
                freed.push(live.remove(step.below(live.size())));
                indexes.free(freed.getFirst());
            }
            indexes.validate();
            assertEquals(everGiven.size(), indexes.limit());
            assertEquals(
                    Set.copyOf(live), Set.copyOf(IntStream.of(indexes.toArray()).boxed().toList()));
        }
    }

    @Example
    void theSetViewConformsToGuavasSuite() {
        GuavaSuites.<Integer>checkSet(() -> new SparseIntSet().asSet(), id -> 7 * id);
    }

    @Example
    void aSparseSetsCapacityIsItsRange() {
        SparseIntSet set = SparseIntSet.fixed(100);
        set.add(99);
        assertRefused(ContainerFullException.class, "100", () -> set.add(100));
        assertRefused(ContainerFullException.class, "2147483648", () -> set.add(Integer.MAX_VALUE));
        assertRefused(IllegalArgumentException.class, "IntSet", () -> set.add(-1));
        for (int key : new int[] {-1, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
            assertFalse(set.contains(key) || set.remove(key));
        }
        assertThrows(ContainerFullException.class, () -> SparseIntSet.fixed(99).copyFrom(set));
        assertEquals("[99]", set.toString());
    }

    @Example
    void aDoubleFreeAndAStrangerAreRefused() {
        IndexAllocator indexes = new IndexAllocator();
        int index = indexes.allocate();
        indexes.free(index);
        assertRefused(IllegalArgumentException.class, "double free", () -> indexes.free(index));
        assertRefused(IllegalArgumentException.class, "never gave", () -> indexes.free(1));
        assertRefused(IllegalArgumentException.class, "never gave", () -> indexes.free(-1));
    }

    @Example
    void aRollbackMakesIndexesFreshAgain() {
        IndexAllocator indexes = new IndexAllocator();
        IndexAllocator snapshot = new IndexAllocator();
        indexes.allocate();
        snapshot.copyFrom(indexes);
        indexes.allocate();
        indexes.copyFrom(snapshot);
        assertEquals(1, indexes.allocate());
        assertTrue(indexes.lastWasFresh());
        indexes.swap(snapshot);
        assertEquals(List.of(1, 2), List.of(indexes.limit(), snapshot.limit()));
    }
}
