package dev.coffer.readonly;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.ReadableIntSequence;
import dev.coffer.ReadableIntSet;
import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.hash.ObjectSet;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.ordered.ObjectIntTreeMap;
import dev.coffer.ordered.ObjectObjectTreeMap;
import dev.coffer.ordered.ObjectTreeSet;
import dev.coffer.ordered.ObjectVectorSet;
import dev.coffer.pool.IndexAllocator;
import dev.coffer.pool.SparseIntSet;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.sequence.ObjectList;
import dev.coffer.testing.Item;
import dev.coffer.testing.Steps;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the tests of each element type leave out. */
class ReadOnlyTest {
    @Test
    void setsOfIndexesAreReadable() {
        SparseIntSet sparse = new SparseIntSet();
        sparse.addAll(IntList.of(2, 1, 0, 2));
        sparse.remove(1);
        IndexAllocator allocator = new IndexAllocator();
        IntStream.range(0, 3).forEach(unused -> allocator.allocate());
        allocator.free(1);
        for (ReadableIntSet set : List.of(sparse, allocator, sparse.readOnly())) {
            assertEquals(2, set.keyAt(set.find(2)));
            assertEquals(0, set.keyAt(set.find(0)));
            IntStream.of(-1, 1, 99).forEach(key -> assertEquals(Cursor.END, set.find(key)));
            assertTrue(set.contentEquals(sparse));
        }
    }

    @Test
    void aSparseSetAddsAllOrNothing() {
        SparseIntSet set = SparseIntSet.fixed(10);
        assertThrows(ContainerFullException.class, () -> set.addAll(IntList.of(1, 10)));
        assertThrows(IllegalArgumentException.class, () -> set.addAll(IntList.of(1, -1)));
        assertTrue(set.isEmpty());
        assertTrue(set.addAll(IntDeque.of(9, 1, 9, 4, 5)));
        assertFalse(set.addAll(set.readOnly()));
        assertTrue(set.removeAll(IntList.of(-1, 4)));
        assertTrue(set.retainAll(IntList.of(9, 5, 7)));
        assertEquals(Set.of(5, 9), set.asSet());
        assertTrue(set.containsAll(IntList.of(5, 5)));
        assertFalse(set.containsAll(IntList.of(5, 1)));
        assertTrue(set.removeAll(set.readOnly()));
        assertTrue(set.isEmpty());
    }

    @Test
    void keysThatOnlyTheReceiverTakesForEqualNeedOnePlace() {
        var order = String.CASE_INSENSITIVE_ORDER;
        var tree = ObjectTreeSet.fixed(1, order, ArrayAllocator.plain(), Overflow.REFUSE);
        tree.addAllOf(ObjectList.of("a", "A"));
        assertEquals(List.of("a"), List.copyOf(tree));

        var source = new ObjectIntMap<String>();
        source.put("a", 1);
        source.put("A", 1);
        var map = ObjectIntTreeMap.fixed(1, order, ArrayAllocator.plain(), Overflow.REFUSE);
        map.putAll(source);
        assertEquals(1, map.get("a"));
    }

    @Test
    void aSortedVectorKeepsTheFirstOfEqualKeys() {
        var vector = new ObjectVectorSet<>(String.CASE_INSENSITIVE_ORDER);
        vector.ensureCapacity(100);
        vector.addAllOf(ObjectList.of("c", "b", "C", "A", "B", "a"));
        assertEquals(List.of("A", "b", "c"), List.copyOf(vector));
    }

    @Test
    void aComparisonThatThrowsLosesNoKeyOfASortedVector() {
        ObjectList<Item> offered = new ObjectList<>();
        IntStream.range(0, 20).forEach(id -> offered.add(new Item(id * 7 % 20)));
        List<Item> start = List.of(new Item(-1), new Item(5), new Item(30));
        Runnable failure =
                () -> {
                    throw new ArithmeticException();
                };
        for (int nth = 1; nth <= 100; nth++) {
            var vector = new ObjectVectorSet<Item>();
            vector.addAll(start);
            vector.ensureCapacity(30);
            int call = nth;
            assertThrows(
                    ArithmeticException.class,
                    () -> Item.atCall(call, failure, () -> vector.addAllOf(offered)));
            vector.validate();
            assertTrue(vector.containsAll(start));
        }
    }

    @Test
    void setsWithDifferentRulesCompareBothWays() {
        var lenient = new ObjectTreeSet<>(String.CASE_INSENSITIVE_ORDER);
        lenient.add("a");
        var strict = new ObjectSet<String>();
        strict.add("A");
        assertFalse(lenient.contentEquals(strict));
        assertFalse(strict.contentEquals(lenient));
    }

    @Test
    void aUsersSequenceNeverSeesTheContainerOrItsArray() {
        List<Object> seen = new ArrayList<>();
        ReadableIntSequence spy =
                new ReadableIntSequence() {
                    @Override
                    public int size() {
                        return 2;
                    }

                    @Override
                    public int get(int index) {
                        return index;
                    }

                    @Override
                    public void copyTo(int from, int to, int[] destination, int destinationIndex) {
                        seen.add(destination);
                    }

                    @Override
                    public boolean equals(Object other) {
                        return seen.add(other);
                    }

                    @Override
                    public int hashCode() {
                        return 0;
                    }
                };
        IntList list = new IntList();
        list.addAll(spy);
        assertFalse(spy.readOnly().equals(list.readOnly()));
        assertFalse(list.readOnly().equals(spy.readOnly()));
        assertTrue(list.readOnly().contentEquals(spy));
        list.readOnly().toArray()[0] = 9;
        assertArrayEquals(new int[] {0, 1}, list.toArray());
        assertEquals(List.of(), seen);
    }

    /** An overload for the read-only types would stop each of these from compiling. */
    @Test
    @SuppressWarnings({"rawtypes", "unchecked"})
    void callsThatNeedOneCandidateStillCompile() {
        var set = IntStream.of(1, 2).collect(IntSet::new, (s, key) -> s.add(key), IntSet::addAll);
        var map =
                IntStream.of(1)
                        .collect(IntIntMap::new, (m, key) -> m.put(key, 5), IntIntMap::putAll);
        assertTrue(set.contains(2));
        assertEquals(5, map.get(1));

        ObjectList raw = new ObjectList();
        raw.addAll(ObjectDeque.of("a"));
        assertEquals(List.of("a"), raw);

        var sorted = new ObjectObjectTreeMap<String, String>();
        sorted.put("k", "v");
        var hashed = new ObjectObjectMap<String, String>();
        hashed.putAll(sorted);
        assertEquals(Map.of("k", "v"), hashed);
    }

    @Test
    void aContainerOfWrappersHasAChecksumThatFollowsTheirContents() {
        IntList inner = new IntList();
        ObjectList<ReadableIntSequence> outer = ObjectList.of(inner.readOnly());
        long whileEmpty = outer.checksum();
        inner.add(1);
        assertNotEquals(whileEmpty, outer.checksum());
        outer.set(0, ReadableIntSequence.empty());
        assertEquals(whileEmpty, outer.checksum());
    }

    @Test
    void aListThatHoldsItsOwnWrapperPrints() {
        ObjectList<Object> list = new ObjectList<>();
        list.add(list.readOnly());
        assertEquals("[(this Collection)]", list.toString());
    }

    @Test
    void entriesThatHashAlikeAreRemovedInLinearTime() {
        Steps.assertLinear(
                "removeAllOf",
                200,
                count -> {
                    ObjectList<Map.Entry<Item, Item>> entries = new ObjectList<>();
                    ObjectList<Map.Entry<Item, Item>> others = new ObjectList<>();
                    for (int id = 0; id < count; id++) {
                        entries.add(Map.entry(new Item(id), new Item(id)));
                        others.add(Map.entry(new Item(count + id), new Item(count + id)));
                    }
                    return () -> entries.removeAllOf(others);
                });
    }

    @Test
    void keysThatAHandlerPutsIntoTheSourceAreCountedBeforeAnyIsAdded() {
        Budget budget = Budget.root("game", 1);
        IntList source = new IntList();
        source.addCopies(0, 100, 1);
        budget.onExhausted(
                (exhausted, missing) -> {
                    IntStream.range(0, 100).forEach(index -> source.set(index, index));
                    budget.setLimit(IntSet.bytesFor(7));
                    budget.onExhausted(null);
                });
        IntSet set = new IntSet(budget);
        assertThrows(BudgetExceededException.class, () -> set.addAll(source));
        assertEquals(0, set.size());
    }
}
