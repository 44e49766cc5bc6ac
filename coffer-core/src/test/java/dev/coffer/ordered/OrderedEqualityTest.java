package dev.coffer.ordered;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.testing.EqualsTester;
import dev.coffer.memory.Container;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Containers are equal by their contents, and by no less. */
class OrderedEqualityTest {
    private static final int[][] PAIRS = {{}, {1, 2}, {1, 3}, {2, 2}, {1, 2, 5, 6}, {1, 2, 5, 7}};

    private interface Adder<C> {
        void add(C container, int first, int second);
    }

    @Test
    void setsDifferByAnyKey() {
        check(IntTreeSet::new, (set, high, low) -> set.add(10 * high + low));
        check(IntVectorSet::new, (set, high, low) -> set.add(10 * high + low));
    }

    @Test
    void mapsDifferByAnyKeyOrValue() {
        check(IntIntTreeMap::new, IntIntTreeMap::put);
        check(IntIntVectorMap::new, IntIntVectorMap::put);
        check(IntIntTreeMultimap::new, IntIntTreeMultimap::add);
        check(IntTreeMultiset::new, IntTreeMultiset::add);
    }

    @Test
    void heapsDifferByAnyElementOrPayload() {
        check(IntHeap::new, (heap, high, low) -> heap.add(10 * high + low));
        check(IntAddressableHeap::new, IntAddressableHeap::add);
    }

    @Test
    void hashCodesAreThoseOfJavaUtil() {
        IntIntTreeMultimap multimap = new IntIntTreeMultimap();
        multimap.add(3, 6);
        multimap.add(9, 21);
        assertEquals(Map.of(3, 6, 9, 21).hashCode(), multimap.hashCode());
        IntHeap heap = new IntHeap();
        heap.addAll(new int[] {3, 9});
        assertEquals(List.of(3, 9).hashCode(), heap.hashCode());
    }

    private static <C extends Container<C>> void check(Supplier<C> empty, Adder<C> adder) {
        EqualsTester tester = new EqualsTester();
        for (int[] pairs : PAIRS) {
            C container = empty.get();
            for (int at = 0; at < pairs.length; at += 2) {
                adder.add(container, pairs[at], pairs[at + 1]);
            }
            C copy = empty.get();
            copy.copyFrom(container);
            tester.addEqualityGroup(container, copy);
        }
        tester.testEquals();
    }
}
