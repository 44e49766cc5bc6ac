package dev.coffer.collect;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.IntIntMap;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.ObjectFloatMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.ordered.IntTreeSet;
import dev.coffer.sequence.DoubleList;
import dev.coffer.sequence.FloatList;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CollectTest {
    private static final int[] NUMBERS = new Random(1).ints(20_000, -3000, 3000).toArray();

    private static IntStream numbers(boolean parallel) {
        return parallel ? IntStream.of(NUMBERS).parallel() : IntStream.of(NUMBERS);
    }

    @Test
    void listsKeepTheOrderOfTheStream() {
        for (boolean parallel : new boolean[] {false, true}) {
            assertEquals(IntList.of(NUMBERS), Collect.toIntList(numbers(parallel)));
            assertEquals(
                    IntList.of(NUMBERS),
                    numbers(parallel).boxed().collect(Collect.toIntList(n -> n)));
            assertEquals(
                    numbers(false).boxed().toList(),
                    numbers(parallel).boxed().collect(Collect.toObjectList()));
        }
        assertEquals(LongList.of(1L << 40), Collect.toLongList(LongStream.of(1L << 40)));
        assertEquals(DoubleList.of(-0.0), Collect.toDoubleList(DoubleStream.of(-0.0)));
        assertEquals(
                FloatList.of(1.5f), Stream.of("1.5").collect(Collect.toFloatList(Float::valueOf)));
    }

    @Test
    void aSetIsLaidOutAsByALoopHoweverTheStreamIsSplit() {
        IntSet expected = new IntSet();
        numbers(false).forEach(expected::add);

        assertArrayEquals(expected.toArray(), Collect.toIntSet(numbers(true)).toArray());
        assertArrayEquals(
                expected.toArray(),
                numbers(true).boxed().collect(Collect.toIntSet(n -> n)).toArray());
        assertEquals(
                numbers(false).boxed().distinct().toList(),
                List.copyOf(numbers(true).boxed().collect(Collect.toObjectSet())));
        assertEquals(expected.size(), Collect.toLongSet(numbers(true).asLongStream()).size());
    }

    @Test
    void mapsMergeInTheOrderOfTheStream() {
        IntIntMap merged =
                numbers(true)
                        .boxed()
                        .collect(Collect.toIntIntMap(n -> n % 7, n -> n, (a, b) -> 31 * a + b));
        ObjectFloatMap<String> halves =
                Stream.of("a", "b", "a")
                        .collect(Collect.toObjectFloatMap(s -> s, s -> 0.5f, Double::sum));

        assertEquals(
                numbers(false)
                        .boxed()
                        .collect(Collectors.toMap(n -> n % 7, n -> n, (a, b) -> 31 * a + b)),
                merged.asMap());
        assertEquals(Map.of("a", 1f, "b", 0.5f), halves.asMap());
    }

    @Test
    void aPrimitiveStreamGivesTheKeysOfAMap() {
        assertEquals(
                Map.of(1, "1", 2, "2"),
                Collect.toIntObjectMap(IntStream.of(1, 2, 1), Integer::toString).asMap());
        assertEquals(
                Map.of(4L, 2.0), Collect.toLongDoubleMap(LongStream.of(4), Math::sqrt).asMap());
    }

    @Test
    void aRepeatedKeyIsRefusedEvenIfItsValueIsNull() {
        Stream<String> names = Stream.of("elf", "orc", "elf");
        String message =
                assertThrows(
                                IllegalStateException.class,
                                () -> names.collect(Collect.toObjectObjectMap(s -> s, s -> null)))
                        .getMessage();
        assertTrue(message.contains("elf"), message);
    }

    @Test
    void onlyTheResultIsChargedAndAFailureReleasesIt() {
        Budget budget = Budget.root("test");
        IntTreeSet sorted =
                Collect.into(numbers(true), () -> new IntTreeSet(budget), IntTreeSet::add);
        assertArrayEquals(numbers(false).sorted().distinct().toArray(), sorted.toArray());
        assertEquals(sorted.storageBytes(), budget.bytes());
        sorted.release();

        assertThrows(
                ContainerFullException.class,
                () -> Collect.into(numbers(true), () -> IntSet.fixed(9, budget), IntSet::add));
        assertThrows(
                ContainerFullException.class,
                () ->
                        numbers(true)
                                .boxed()
                                .collect(Collect.into(() -> IntSet.fixed(9, budget), IntSet::add)));
        assertEquals(0, budget.bytes());
    }
}
