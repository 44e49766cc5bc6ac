package dev.coffer.internal.stream;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.ReadableIntIntMap;
import dev.coffer.ReadableIntSequence;
import dev.coffer.ReadableIntSet;
import dev.coffer.contract.Splitting;
import dev.coffer.contract.Subjects;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.ordered.IntVectorSet;
import dev.coffer.ordered.ObjectIntTreeMap;
import dev.coffer.ordered.ObjectTreeSet;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.testing.Item;
import dev.coffer.testing.Samples;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class StreamsTest {
    @TestFactory
    Stream<DynamicTest> everyStreamIsOrderedSizedHalvedAndGuarded() {
        return Subjects.chosen().stream()
                .filter(Splitting::appliesTo)
                .map(
                        subject ->
                                DynamicTest.dynamicTest(
                                        subject.title(), () -> Splitting.check(subject)));
    }

    @Test
    void aTableWithItsKeysInOneCornerStillSplitsIntoHalves() {
        IntSet set = new IntSet();
        ObjectIntMap<Item> map = new ObjectIntMap<>();
        for (int id = 0; id < 40_000; id++) {
            set.add(id);
            map.put(Samples.ofObject(id), id);
        }
        set.removeIf(id -> id % 9000 < 8700);
        map.removeIf((key, id) -> id % 9000 < 8700);

        assertEquals(
                new ArrayList<>(set.asSet()), Splitting.piecesOf(set.stream().spliterator(), 40));
        assertEquals(
                new ArrayList<>(map.asMap().values()),
                Splitting.piecesOf(map.valueStream().spliterator(), 40));
    }

    @Test
    void aParallelStreamGivesEachTaskAnEqualShare() {
        LongLongMap map = new LongLongMap();
        new Random(1).longs(1 << 14).forEach(key -> map.put(key, key >> 20));

        List<Integer> shares =
                map.valueStream()
                        .parallel()
                        .collect(
                                () -> new ArrayList<>(List.of(0)),
                                (counts, value) -> counts.set(0, counts.get(0) + 1),
                                ArrayList::addAll);

        assertTrue(shares.size() >= 4, shares.toString());
        assertEquals(Set.of(map.size() / shares.size()), Set.copyOf(shares));
        assertArrayEquals(map.keyStream().toArray(), map.keyStream().parallel().toArray());
    }

    @Test
    void rangesOfViewsSplitWithinTheirBounds() {
        ObjectList<Integer> list = new ObjectList<>();
        ObjectTreeSet<Integer> tree = new ObjectTreeSet<>();
        IntStream.range(0, 500).forEach(list::add);
        tree.addAll(list);
        List<Integer> middle = IntStream.range(100, 300).boxed().toList();

        assertEquals(
                middle,
                Splitting.piecesOf(list.subList(50, 400).subList(50, 250).spliterator(), 9));
        assertEquals(middle, Splitting.piecesOf(tree.subSet(100, 300).spliterator(), 9));
        assertEquals(
                middle.stream().sorted(Comparator.reverseOrder()).toList(),
                Splitting.piecesOf(tree.descendingSet().subSet(299, 99).spliterator(), 9));
        assertEquals(list, tree.descendingSet().stream().sorted().toList());
    }

    @Test
    void aStreamClaimsNoTraitThatItsElementsLack() {
        IntVectorSet repeats = new IntVectorSet(EqualKeys.KEEP, ArrayAllocator.plain());
        IntStream.of(2, 1, 2).forEach(repeats::add);
        ObjectIntMap<Item> twins = new ObjectIntMap<>(Hashing.identity());
        twins.put(new Item(1), 7);
        twins.put(new Item(1), 7);
        ObjectIntTreeMap<String> backwards = new ObjectIntTreeMap<>(Comparator.reverseOrder());
        backwards.put("a", 1);
        backwards.put("b", 2);

        assertArrayEquals(new int[] {1, 2}, repeats.stream().distinct().toArray());
        assertEquals(1, twins.keyStream().distinct().count());
        assertEquals(1, twins.valueStream().distinct().count());
        assertEquals(List.of("a", "b"), backwards.keyStream().sorted().toList());
        assertArrayEquals(new int[] {1, 2}, backwards.valueStream().sorted().toArray());
    }

    @Test
    void aChangeThatKeepsTheSizeIsNoticed() {
        IntDeque window = IntDeque.circular(3);
        window.addAll(new int[] {1, 2, 3});
        assertThrows(
                ConcurrentModificationException.class,
                () -> window.stream().forEach(window::addLast));
    }

    @Test
    void aSequenceOfOnesOwnAndTheEmptyInstancesHaveStreams() {
        IntList behind = IntList.of(3, 1, 4, 1, 5);
        ReadableIntSequence own =
                new ReadableIntSequence() {
                    @Override
                    public int size() {
                        return behind.size();
                    }

                    @Override
                    public int get(int index) {
                        return behind.get(index);
                    }
                };

        assertEquals(behind.asList(), Splitting.piecesOf(own.stream().spliterator(), 2));
        assertThrows(
                ConcurrentModificationException.class, () -> own.stream().forEach(behind::add));
        assertEquals(0, ReadableIntSet.empty().stream().sum());
        assertEquals(0, ReadableIntIntMap.empty().valueStream().sum());
    }
}
