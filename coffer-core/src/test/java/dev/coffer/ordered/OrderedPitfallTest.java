package dev.coffer.ordered;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.ordered.OrderedTable;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Deep trees, comparators that misbehave, and equal keys. */
class OrderedPitfallTest {
    @Test
    void aDeepFixedTreeHoldsItsCapacityThroughEveryOrderOfInsertsAndRemovals() {
        int count = 40_000;
        List<Integer> ascending = IntStream.range(0, count).boxed().toList();
        List<Integer> descending = ascending.stream().sorted(Comparator.reverseOrder()).toList();
        List<Integer> shuffled = new ArrayList<>(ascending);
        Collections.shuffle(shuffled, new Random(1));
        ObjectIntTreeMap<Integer> map = ObjectIntTreeMap.fixed(count);
        for (List<Integer> inserts : List.of(ascending, descending, shuffled)) {
            for (List<Integer> removals : List.of(ascending, descending, shuffled)) {
                inserts.forEach(key -> map.put(key, -key));
                assertEquals(3, map.tree().height);
                for (int key : removals) {
                    if (map.size() % 4001 == 0 || map.size() < 40) {
                        map.validate();
                    }
                    assertEquals(-key, map.get(key));
                    map.remove(key);
                }
                assertEquals(0, map.usedBytes());
            }
        }
    }

    @Test
    void longRangesLeaveADeepTreeBalanced() {
        Random random = new Random(2);
        int[] keys = IntStream.range(0, 60_000).toArray();
        IntTreeSet set = new IntTreeSet();
        set.loadSorted(keys, 0, keys.length);
        TreeSet<Integer> model = new TreeSet<>(set.asSet());
        while (!model.isEmpty()) {
            int from = random.nextInt(70_000) - 10_000;
            int to = from + random.nextInt(10_000);
            assertEquals(model.subSet(from, to).size(), set.removeRange(from, to));
            model.subSet(from, to).clear();
            set.validate();
        }
        assertEquals(0, set.size());
    }

    @Test
    void bulkLoadsOfEverySmallSizeAreValidAndFitExactly() {
        long[] keys = LongStream.range(0, 1100).toArray();
        for (int size = 0; size <= keys.length; size++) {
            LongTreeSet set = LongTreeSet.fixed(size);
            set.loadSorted(keys, 0, size);
            set.validate();
            assertArrayEquals(Arrays.copyOf(keys, size), set.toArray());
        }
    }

    @Test
    void randomInsertsUseAtMost28BytesAnEntry() {
        LongLongTreeMap map = new LongLongTreeMap();
        Random random = new Random(3);
        for (int size = 1; size <= 300_000; size++) {
            map.put(random.nextLong(), size);
            assertTrue(size < 5000 || map.usedBytes() <= 28L * size);
        }
    }

    @Test
    void aSearchComparesAboutLogNKeys() {
        int[] comparisons = {0};
        ObjectTreeSet<Integer> set =
                new ObjectTreeSet<>(
                        (a, b) -> {
                            comparisons[0]++;
                            return a - b;
                        });
        IntStream.range(0, 1 << 16).forEach(set::add);
        assertTrue(comparisons[0] <= 21 << 16, comparisons[0] + " comparisons");
    }

    @Test
    void aComparatorThatThrowsOrChangesTheContainerLeavesItWhole() {
        Runnable[] action = {() -> {}};
        Comparator<Integer> order =
                (a, b) -> {
                    Runnable once = action[0];
                    action[0] = () -> {};
                    once.run();
                    return b - a;
                };
        ObjectTreeSet<Integer> tree = new ObjectTreeSet<>(order);
        ObjectVectorSet<Integer> vector = new ObjectVectorSet<>(order);
        misbehave(tree, tree, action);
        misbehave(vector, vector, action);
        assertEquals(99, tree.first());
        assertEquals(40, vector.higher(41));
    }

    @Test
    void aComparatorThatContradictsItselfLosesNothing() {
        Random random = new Random(4);
        ObjectTreeSet<Integer> set = new ObjectTreeSet<>((a, b) -> random.nextBoolean() ? 1 : -1);
        IntStream.range(0, 3000).forEach(set::add);
        assertEquals(3000, new HashSet<>(set).size());
    }

    @Test
    void containersInDifferentOrdersDoNotCopyOrSwap() {
        ObjectTreeSet<String> natural = new ObjectTreeSet<>();
        ObjectTreeSet<String> blind =
                ObjectTreeSet.fixed(
                        1, String.CASE_INSENSITIVE_ORDER, ArrayAllocator.plain(), Overflow.REFUSE);
        natural.addAll(List.of("a", "A"));
        assertThrows(IllegalArgumentException.class, () -> natural.copyFrom(blind));
        blind.addAll(natural);
        assertEquals("[A]", blind.toString());
        assertThrows(
                IllegalArgumentException.class,
                () ->
                        new IntVectorSet()
                                .swap(new IntVectorSet(EqualKeys.KEEP, ArrayAllocator.plain())));
        assertThrows(ClassCastException.class, () -> new ObjectTreeSet<>().add(new Object()));
    }

    @Test
    void aVectorKeepsEqualKeysInTheOrderTheyCame() {
        IntIntVectorMap events = new IntIntVectorMap(EqualKeys.KEEP, ArrayAllocator.plain());
        int[] times = {5, Integer.MAX_VALUE, 5, 1, 5, Integer.MAX_VALUE};
        IntStream.range(0, times.length).forEach(i -> assertTrue(events.add(times[i], i)));
        events.validate();
        assertEquals("{1=3, 5=0, 5=2, 5=4, 2147483647=1, 2147483647=5}", events.toString());
        assertEquals(0, events.get(5));
        assertEquals(4, events.valueAt(events.floor(5)));
        assertEquals(4, events.rankAt(events.higher(5)));
        assertEquals(2, events.valueAt(events.cursorOfRank(2)));
        assertEquals(3, events.removeRange(5, 6));

        IntVectorSet set = new IntVectorSet(EqualKeys.KEEP, ArrayAllocator.plain());
        set.loadSorted(new int[] {1, 1, 2}, 0, 3);
        IntVectorSet one = new IntVectorSet();
        assertTrue(one.add(1) && !one.add(1) && set.addAll(one));
        assertEquals("[1, 1, 1, 2]", set.toString());
        set.removeAll(one);
        assertEquals("[2]", set.toString());
        assertFalse(new IntIntVectorMap().containsKey(0));
    }

    @Test
    void bulkMethodsAndViewsNeverConfuseEqualKeys() {
        IntIntVectorMap events = new IntIntVectorMap(EqualKeys.KEEP, ArrayAllocator.plain());
        events.loadSorted(new int[] {5, 5, 6}, new int[] {100, 101, 102}, 0, 3);
        events.putAll(events);
        assertThrows(IllegalArgumentException.class, () -> events.addAll(events));
        assertThrows(
                UnsupportedOperationException.class,
                () -> events.asMap().replaceAll((key, value) -> 0));
        assertTrue(events.asMap().entrySet().contains(Map.entry(5, 101)));
        assertFalse(events.asMap().entrySet().contains(Map.entry(5, 102)));
        assertEquals(List.of(5, 6), events.asMap().keySet().stream().distinct().toList());

        IntIntVectorMap copy = new IntIntVectorMap(EqualKeys.KEEP, ArrayAllocator.plain());
        copy.addAll(events);
        assertEquals("{5=100, 5=101, 6=102}", copy.toString());
    }

    @Test
    void equalsNeitherThrowsNorContradictsHashCode() {
        ObjectTreeSet<Object> words = new ObjectTreeSet<>();
        ObjectTreeSet<Object> numbers = new ObjectTreeSet<>();
        words.add("a");
        numbers.add(1);
        assertNotEquals(words, numbers);

        ObjectIntTreeMap<String> lower = new ObjectIntTreeMap<>(String.CASE_INSENSITIVE_ORDER);
        ObjectIntTreeMap<String> upper = new ObjectIntTreeMap<>(String.CASE_INSENSITIVE_ORDER);
        lower.put("a", 1);
        upper.put("A", 1);
        assertNotEquals(lower, upper);
    }

    @Test
    void aVectorsFilterCannotReadItHalfMoved() {
        IntVectorSet set = new IntVectorSet();
        set.loadSorted(new int[] {1, 2, 3, 4}, 0, 4);
        assertThrows(
                ConcurrentModificationException.class,
                () -> set.removeIf(key -> key == 1 || (key == 3 && set.contains(1))));
        set.validate();
        assertEquals("[2, 3, 4]", set.toString());
    }

    private static void misbehave(Set<Integer> set, OrderedTable<?> table, Runnable[] action) {
        IntStream.range(0, 100).forEach(set::add);
        for (Runnable call :
                List.<Runnable>of(() -> set.add(200), () -> set.remove(5), () -> set.contains(5))) {
            action[0] =
                    () -> {
                        throw new ArithmeticException();
                    };
            assertThrows(ArithmeticException.class, call::run);
            action[0] = () -> table.setCapacity(table.capacity() + 100);
            assertThrows(ConcurrentModificationException.class, call::run);
            table.validate();
            assertEquals(100, set.size());
        }
    }
}
