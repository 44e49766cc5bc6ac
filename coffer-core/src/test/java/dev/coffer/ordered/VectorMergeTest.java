package dev.coffer.ordered;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.ReadableObjectObjectMap;
import dev.coffer.ReadableObjectSet;
import dev.coffer.internal.ordered.OrderedTable;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Garbage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A sorted vector's bulk operations give what the same keys would give one by one. */
class VectorMergeTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    /** Two numbers share each place, so a test can tell which of two equal keys was stored. */
    private static final Comparator<Integer> HALVES = Comparator.comparingInt(key -> key / 2);

    private static final Comparator<Integer> SCRAMBLED =
            Comparator.comparingInt(key -> key * 0x9E3779B9);

    private final Random random = new Random(1);

    @Test
    void mapsMergeAsIfOneByOne() {
        for (int round = 0; round < 1500; round++) {
            var map = randomMap(HALVES);
            var source = randomMap(random.nextBoolean() ? HALVES : SCRAMBLED);
            Map<Integer, Integer> boxed = new LinkedHashMap<>();
            source.forEach(boxed::put);
            assertSameEffect(map, m -> source.forEach(m::put), m -> m.putAll(source));
            assertSameEffect(map, m -> source.forEach(m::add), m -> m.addAll(source));
            assertSameEffect(map, m -> boxed.forEach(m::put), m -> m.putAll(boxed));
        }
    }

    @Test
    void setsMergeAndSubtractAsIfOneByOne() {
        for (int round = 0; round < 1500; round++) {
            var set = randomSet(HALVES);
            var source = randomSet(random.nextBoolean() ? HALVES : SCRAMBLED);
            List<Integer> list = new ArrayList<>(source);
            Consumer<ObjectVectorSet<Integer>> removeEach =
                    s -> list.forEach(key -> s.removeRange(key, true, key, true));
            assertSameEffect(set, s -> list.forEach(s::add), s -> s.addAll(source));
            assertSameEffect(set, s -> list.forEach(s::add), s -> s.addAll(list));
            assertSameEffect(set, removeEach, s -> s.removeAll(source));
            assertSameEffect(set, removeEach, s -> s.removeAll(list));
            assertSameEffect(
                    set, s -> s.removeIf(key -> !list.contains(key)), s -> s.retainAll(list));
        }
    }

    @Test
    void viewsFilterOnlyTheirRange() {
        for (int round = 0; round < 500; round++) {
            var map = randomMap(HALVES);
            List<Map.Entry<Integer, Integer>> entries = new ArrayList<>();
            map.forEach((key, value) -> entries.add(Map.entry(key, value)));
            entries.removeIf(entry -> random.nextBoolean());
            List<Integer> values = entries.stream().map(Map.Entry::getValue).toList();
            Consumer<ObjectObjectVectorMap<Integer, Integer>> listed =
                    m -> m.removeIf((key, value) -> key >= 20 && values.contains(value));
            Consumer<ObjectObjectVectorMap<Integer, Integer>> unlisted =
                    m -> m.removeIf((key, value) -> key >= 20 && !values.contains(value));
            assertSameEffect(
                    map,
                    listed,
                    m -> m.descendingMap().headMap(20, true).values().removeAll(values));
            assertSameEffect(map, listed, m -> m.tailMap(20).entrySet().removeAll(entries));
            assertSameEffect(map, unlisted, m -> m.tailMap(20).values().retainAll(values));
            assertSameEffect(map, unlisted, m -> m.tailMap(20).entrySet().retainAll(entries));
            assertTrue(map.entrySet().containsAll(entries) && map.values().containsAll(values));
            entries.add(Map.entry(20, -1));
            assertFalse(map.entrySet().containsAll(entries));
        }
    }

    @Test
    void aViewsFilterMayReadTheMapAndThrowButNotChangeIt() {
        IntIntVectorMap map = new IntIntVectorMap();
        IntStream.range(0, 6).forEach(key -> map.put(key, key));
        assertThrows(
                ArithmeticException.class,
                () -> map.asMap().keySet().removeIf(key -> 4 / (4 - map.get(key)) == 1));
        assertEquals("{2=2, 3=3, 4=4, 5=5}", map.toString());
        assertThrows(
                ConcurrentModificationException.class,
                () ->
                        map.asMap()
                                .keySet()
                                .removeIf(key -> key == 3 || (key == 5 && map.remove(2))));
        assertEquals("{3=3, 4=4, 5=5}", map.toString());
    }

    @Test
    void aComparatorThatFailsAtAnyPointLosesNothing() {
        int[] fuse = {0};
        Comparator<Integer> failing =
                (a, b) -> {
                    if (--fuse[0] == 0) {
                        throw new ArithmeticException();
                    }
                    return a - b;
                };
        List<BiConsumer<ObjectVectorSet<Integer>, ObjectVectorSet<Integer>>> operations =
                List.of(
                        ObjectVectorSet::addAll,
                        ObjectVectorSet::removeAll,
                        (set, source) -> set.addAll(List.copyOf(source)),
                        (set, source) -> set.removeAll(List.copyOf(source)));
        for (var operation : operations) {
            for (Comparator<Integer> order : List.of(failing, SCRAMBLED)) {
                boolean failed = true;
                for (int comparisons = 1; failed; comparisons++) {
                    var set = multiples(2, 20, failing);
                    var source = multiples(3, 20, order);
                    set.ensureCapacity(40);
                    fuse[0] = comparisons;
                    try {
                        operation.accept(set, source);
                        failed = false;
                    } catch (ArithmeticException expected) {
                        assertEquals(0, fuse[0]);
                    }
                    fuse[0] = 0;
                    set.validate();
                    assertEquals(13, set.stream().filter(key -> key % 3 != 0).count());
                }
            }
        }
    }

    @Test
    void aComparatorThatChangesItsMindCannotOverrunTheRoomThatWasCounted() {
        int[] ties = {0};
        Comparator<Integer> fickle = (a, b) -> ties[0]-- > 0 ? 0 : a - b;
        var set = multiples(2, 1, fickle);
        var source = new ObjectVectorSet<>(fickle);
        source.add(5);
        ties[0] = 2;
        assertRefused(
                IllegalArgumentException.class, "compare differently", () -> set.addAll(source));
        set.validate();
        assertEquals("[0]", set.toString());
    }

    @Test
    void aRefusalChangesNothingWhateverTheArgumentsOrder() {
        ObjectVectorSet<Integer> set =
                ObjectVectorSet.fixed(29, null, EqualKeys.REJECT, PLAIN, Overflow.REFUSE);
        set.addAll(multiples(2, 20, null));
        for (var source :
                List.of(
                        multiples(1, 20, null),
                        multiples(1, 20, SCRAMBLED),
                        List.copyOf(multiples(1, 20, null)))) {
            assertThrows(ContainerFullException.class, () -> set.addAll(source));
            assertEquals(multiples(2, 20, null), set);
        }
        assertTrue(set.addAll(multiples(1, 19, SCRAMBLED)));
        assertEquals(29, set.size());
    }

    @Test
    void replacingValuesVoidsNoCursor() {
        ObjectIntVectorMap<Integer> map = ObjectIntVectorMap.fixed(40);
        IntStream.range(0, 10).forEach(key -> map.put(key, 0));
        map.remove(0);
        long cursor = map.find(5);
        for (Comparator<Integer> order : Arrays.asList(null, SCRAMBLED)) {
            ObjectIntVectorMap<Integer> source = new ObjectIntVectorMap<>(order);
            int value = random.nextInt();
            IntStream.range(1, 10).forEach(key -> source.put(key, value));
            map.putAll(source);
            assertEquals(value, map.valueAt(cursor));
        }
    }

    @Test
    void aVectorOfAnyOrderIsMergedWithNoGarbage() {
        ObjectVectorSet<Integer> set = ObjectVectorSet.fixed(300);
        set.addAll(multiples(2, 100, null));
        var sorted = multiples(3, 100, null);
        var scrambled = multiples(5, 100, SCRAMBLED);
        Garbage.assertNone(
                () ->
                        () -> {
                            assertTrue(set.addAll(sorted) && set.addAll(scrambled));
                            assertTrue(set.removeAll(scrambled) && set.removeAll(sorted));
                        });
    }

    /** Runs both on copies that have lost entries at the front, and have any amount of room. */
    private <C extends OrderedTable<C>> void assertSameEffect(
            C start, Consumer<C> oneByOne, Consumer<C> bulk) {
        C expected = start.emptyCopy(PLAIN);
        C actual = start.emptyCopy(PLAIN);
        expected.copyFrom(start);
        actual.copyFrom(start);
        actual.setCapacity(start.size() + random.nextInt(1 << random.nextInt(9)));
        for (int gone = random.nextInt(3); gone > 0 && !actual.isEmpty(); gone--) {
            expected.removeAt(firstCursorOf(expected));
            actual.removeAt(firstCursorOf(actual));
        }
        oneByOne.accept(expected);
        bulk.accept(actual);
        actual.validate();
        assertEquals(expected.toString(), actual.toString());
    }

    private static long firstCursorOf(Object vector) {
        return vector instanceof ReadableObjectSet<?> set
                ? set.firstCursor()
                : ((ReadableObjectObjectMap<?, ?>) vector).first();
    }

    private ObjectObjectVectorMap<Integer, Integer> randomMap(Comparator<Integer> order) {
        var map = new ObjectObjectVectorMap<Integer, Integer>(order, randomRule(), PLAIN);
        random.ints(random.nextInt(70), 0, 120)
                .forEach(key -> map.add(key, random.nextInt(1 << 30)));
        map.pollFirstEntry();
        return map;
    }

    private ObjectVectorSet<Integer> randomSet(Comparator<Integer> order) {
        var set = new ObjectVectorSet<>(order, randomRule(), PLAIN);
        random.ints(random.nextInt(70), 0, 120).forEach(set::add);
        set.pollFirst();
        return set;
    }

    private EqualKeys randomRule() {
        return random.nextBoolean() ? EqualKeys.KEEP : EqualKeys.REJECT;
    }

    private static ObjectVectorSet<Integer> multiples(
            int factor, int count, Comparator<Integer> order) {
        ObjectVectorSet<Integer> set = new ObjectVectorSet<>(order);
        IntStream.range(0, count).forEach(index -> set.add(index * factor));
        return set;
    }
}
