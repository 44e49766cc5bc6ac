package dev.coffer.ordered;

import static dev.coffer.testing.Steps.assertConstant;
import static dev.coffer.testing.Steps.assertLinear;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.memory.ArrayAllocator;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Ten times the input takes about ten times the steps, in sorted containers, heaps and views. */
class OrderedCostTest {
    private static final int N = 400;
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();
    private static final Comparator<Integer> SCRAMBLED =
            Comparator.comparingInt(key -> key * 0x9E3779B9);

    private interface Work<T> extends Consumer<T>, Serializable {}

    private interface Bulk<T> extends BiConsumer<T, T>, Serializable {}

    private interface Part
            extends Function<NavigableMap<Integer, Integer>, Collection<?>>, Serializable {}

    private enum Shape {
        TREE,
        VECTOR,
        VECTOR_OF_ONE_KEY;

        NavigableMap<Integer, Integer> filled(int n) {
            if (this == TREE) {
                IntIntTreeMap tree = new IntIntTreeMap();
                IntStream.range(0, n).forEach(key -> tree.put(key, key));
                return tree.asMap();
            }
            IntIntVectorMap vector =
                    new IntIntVectorMap(this == VECTOR ? EqualKeys.REJECT : EqualKeys.KEEP, PLAIN);
            IntStream.range(0, n).forEach(key -> vector.add(this == VECTOR ? key : 0, key));
            return vector.asMap();
        }
    }

    private static final Map<String, Part> PARTS =
            Map.of(
                    "keys",
                    Map::keySet,
                    "values",
                    Map::values,
                    "entries",
                    Map::entrySet,
                    "descending keys",
                    map -> map.descendingKeySet().headSet(-1),
                    "values of a range",
                    map -> map.tailMap(-1).values(),
                    "descending entries",
                    map -> map.descendingMap().headMap(-1).entrySet());

    private static final Map<String, Bulk<Collection<?>>> BULK =
            Map.of(
                    "removeAll",
                    Collection::removeAll,
                    "retainAll",
                    Collection::retainAll,
                    "containsAll",
                    (all, some) -> assertTrue(all.containsAll(some)),
                    "removeIf",
                    (all, some) -> all.removeIf(new HashSet<>(some)::contains));

    @Test
    void bulkOperationsOfViews() {
        for (Shape shape : Shape.values()) {
            PARTS.forEach(
                    (name, part) ->
                            BULK.forEach(
                                    (verb, bulk) -> {
                                        String what = verb + " on the " + name + " of a " + shape;
                                        assertLinear(
                                                what + ", with a list",
                                                N,
                                                n -> {
                                                    Collection<?> view =
                                                            part.apply(shape.filled(n));
                                                    List<?> some = shuffledHalf(view);
                                                    return () -> bulk.accept(view, some);
                                                });
                                        assertLinear(
                                                what + ", with its like",
                                                N,
                                                n -> {
                                                    Collection<?> view =
                                                            part.apply(shape.filled(n));
                                                    Collection<?> some =
                                                            part.apply(shape.filled(n / 2));
                                                    return () -> bulk.accept(view, some);
                                                });
                                    }));
        }
    }

    @Test
    void loopsOverViews() {
        Map<String, Work<Collection<?>>> loops =
                Map.of(
                        "size and isEmpty",
                                view ->
                                        view.forEach(
                                                any ->
                                                        assertTrue(
                                                                view.size() > 0
                                                                        && !view.isEmpty())),
                        "draining by one iterator", view -> removeEvery(1, view),
                        "draining by new iterators",
                                view -> {
                                    while (!view.isEmpty()) {
                                        Iterator<?> iterator = view.iterator();
                                        iterator.next();
                                        iterator.remove();
                                    }
                                },
                        "reading and clearing",
                                view -> {
                                    assertEquals(
                                            view.toString(), view.stream().toList().toString());
                                    view.clear();
                                });
        for (Shape shape : Shape.values()) {
            PARTS.forEach(
                    (name, part) ->
                            loops.forEach(
                                    (verb, loop) ->
                                            assertLinear(
                                                    verb + " on the " + name + " of a " + shape,
                                                    2 * N,
                                                    n -> {
                                                        Collection<?> view =
                                                                part.apply(shape.filled(n));
                                                        return () -> loop.accept(view);
                                                    })));
        }
    }

    @Test
    void mapsAsAWhole() {
        Map<String, Work<NavigableMap<Integer, Integer>>> works =
                Map.of(
                        "pollFirstEntry",
                                map ->
                                        IntStream.range(0, map.size())
                                                .forEach(any -> map.pollFirstEntry()),
                        "pollLastEntry",
                                map ->
                                        IntStream.range(0, map.size())
                                                .forEach(any -> map.pollLastEntry()),
                        "replaceAll", map -> map.descendingMap().replaceAll(Integer::sum),
                        "equals", map -> assertEquals(map, new HashMap<>(map)),
                        "clearing heads",
                                map ->
                                        IntStream.range(0, map.size())
                                                .forEach(key -> map.headMap(key).clear()),
                        "putAll",
                                map -> {
                                    Map<Integer, Integer> below = new HashMap<>();
                                    map.keySet().forEach(key -> below.put(~key, key));
                                    map.headMap(0).putAll(below);
                                });
        for (Shape shape : List.of(Shape.TREE, Shape.VECTOR)) {
            works.forEach(
                    (name, work) ->
                            assertLinear(
                                    name + " on a " + shape,
                                    N,
                                    n -> {
                                        NavigableMap<Integer, Integer> map = shape.filled(n);
                                        return () -> work.accept(map);
                                    }));
        }
    }

    @Test
    void vectorSetsOfAnyOrderAndRoom() {
        Map<String, Bulk<ObjectVectorSet<Integer>>> works =
                Map.of(
                        "addAll", ObjectVectorSet::addAll,
                        "removeAll", ObjectVectorSet::removeAll,
                        "retainAll", ObjectVectorSet::retainAll,
                        "addAll of a list", (set, other) -> set.addAll(shuffledHalf(other)));
        for (EqualKeys rule : EqualKeys.values()) {
            for (int variant = 0; variant < 4; variant++) {
                boolean isScrambled = variant % 2 == 0;
                int room = variant / 2 + 1;
                works.forEach(
                        (name, work) ->
                                assertLinear(
                                        name
                                                + ", "
                                                + rule
                                                + ", scrambled "
                                                + isScrambled
                                                + ", room "
                                                + room,
                                        N,
                                        n -> {
                                            var set =
                                                    new ObjectVectorSet<Integer>(null, rule, PLAIN);
                                            var other =
                                                    new ObjectVectorSet<>(
                                                            isScrambled ? SCRAMBLED : null);
                                            IntStream.range(0, 4 * n)
                                                    .forEach(key -> set.add(2 * key));
                                            IntStream.range(0, 2 * n)
                                                    .forEach(key -> other.add(3 * key));
                                            set.setCapacity(room * set.size());
                                            return () -> work.accept(set, other);
                                        }));
            }
        }
    }

    @Test
    void primitiveVectors() {
        Map<String, Bulk<LongLongVectorMap>> works =
                Map.of(
                        "putAll", LongLongVectorMap::putAll,
                        "addAll", LongLongVectorMap::addAll,
                        "removeIf", (map, other) -> map.removeIf((key, value) -> key % 4 == 0),
                        "removeAt(first())",
                                (map, other) ->
                                        other.forEach((key, value) -> map.removeAt(map.first())),
                        "a sliding window",
                                (map, other) ->
                                        other.forEach(
                                                (key, value) -> {
                                                    map.remove(map.firstKey());
                                                    map.put(map.lastKey() + 1, value);
                                                }));
        works.forEach(
                (name, work) ->
                        assertLinear(
                                name,
                                1500,
                                n -> {
                                    LongLongVectorMap even = new LongLongVectorMap();
                                    LongLongVectorMap odd = new LongLongVectorMap();
                                    IntStream.range(0, 2 * n)
                                            .forEach(
                                                    key ->
                                                            (key % 2 == 0 ? even : odd)
                                                                    .put(key, key));
                                    even.setCapacity(n + n / 2);
                                    return () -> work.accept(even, odd);
                                }));
    }

    @Test
    void aFewKeysAtTheEndOfAVectorCostNoPassOverIt() {
        assertConstant(
                "addAll and removeAll",
                2000,
                n -> {
                    IntVectorSet set = IntVectorSet.fixed(n + 1);
                    IntVectorSet last = new IntVectorSet();
                    IntStream.range(0, n).forEach(set::add);
                    last.add(n);
                    return () ->
                            assertTrue(
                                    set.addAll(last)
                                            && set.removeAll(last)
                                            && set.asSet().addAll(List.of(n))
                                            && set.asSet().removeAll(List.of(n)));
                });
    }

    @Test
    void treeSetsAndMultisets() {
        assertLinear(
                "sets",
                N,
                n ->
                        () -> {
                            IntTreeSet set = new IntTreeSet();
                            IntTreeSet other = new IntTreeSet();
                            IntStream.range(0, n)
                                    .forEach(key -> (key % 2 == 0 ? set : other).add(key));
                            assertTrue(
                                    set.addAll(other)
                                            && set.containsAll(other)
                                            && set.retainAll(other));
                            assertTrue(set.equals(other) && set.removeAll(other));
                        });
        assertLinear(
                "a multiset",
                N,
                n ->
                        () -> {
                            IntTreeMultiset multiset = new IntTreeMultiset();
                            IntStream.range(0, n).forEach(key -> multiset.add(key, n));
                            IntStream.range(0, n)
                                    .forEach(
                                            key -> multiset.removeHead(multiset.higherKey(key, n)));
                            assertEquals(0, multiset.totalCount());
                        });
    }

    @Test
    void oneKeyOfAMultimap() {
        assertLinear(
                "add, count and remove",
                2000,
                n ->
                        () -> {
                            IntIntTreeMultimap map = new IntIntTreeMultimap();
                            for (int value = 0; value < n; value++) {
                                map.add(1, value);
                                assertEquals(value + 1, map.count(1));
                            }
                            IntStream.range(0, n / 3)
                                    .forEach(value -> assertTrue(map.remove(1, value)));
                            for (long c = map.find(1); c != Cursor.END; ) {
                                c =
                                        map.valueAt(c) % 2 == 0
                                                ? map.removeAtOfKey(c)
                                                : map.nextOfKey(c);
                            }
                            assertEquals(map.size(), map.removeAllOfKey(1));
                        });
    }

    @Test
    void heaps() {
        Map<String, Bulk<Collection<?>>> works = new HashMap<>(BULK);
        works.put("iterator removal", (heap, some) -> removeEvery(2, heap));
        for (boolean isView : new boolean[] {false, true}) {
            works.forEach(
                    (name, work) ->
                            assertLinear(
                                    name + (isView ? " on a view" : ""),
                                    2 * N,
                                    n -> {
                                        Collection<Integer> heap =
                                                isView
                                                        ? new IntHeap().asQueue()
                                                        : new ObjectHeap<>();
                                        heap.addAll(new Random(1).ints(n).boxed().toList());
                                        List<Integer> some = shuffledHalf(heap);
                                        return () -> work.accept(heap, some);
                                    }));
        }
        assertLinear(
                "an addressable heap",
                N,
                n ->
                        () -> {
                            IntAddressableHeap heap = new IntAddressableHeap();
                            long[] handles =
                                    IntStream.range(0, n)
                                            .mapToLong(key -> heap.add(-key, key))
                                            .toArray();
                            IntStream.range(0, n)
                                    .forEach(key -> heap.setPriority(handles[key], key));
                            heap.removeIf(handle -> heap.payload(handle) % 2 == 0);
                            IntStream.range(0, heap.size()).forEach(any -> heap.removeFirst());
                        });
    }

    @Test
    void wordingAnExceptionWalksNothing() {
        assertConstant(
                "exceptions",
                2000,
                n -> {
                    IntIntTreeMap map = new IntIntTreeMap();
                    IntStream.range(0, n).forEach(key -> map.put(key, key));
                    return () -> {
                        assertThrows(NoSuchElementException.class, () -> map.get(-1));
                        assertThrows(
                                NoSuchElementException.class,
                                () -> map.removeFromCursor(Cursor.END));
                        assertThrows(
                                NoSuchElementException.class,
                                () -> map.asMap().headMap(0).firstKey());
                        assertThrows(
                                IllegalArgumentException.class,
                                () -> map.asMap().tailMap(0).put(-1, 0));
                    };
                });
    }

    @Test
    void wordingAnExceptionDoesNotWalkAKey() {
        assertConstant(
                "a key outside a view",
                2000,
                n -> {
                    ObjectTreeSet<IntHeap> set =
                            new ObjectTreeSet<>(Comparator.comparingInt(IntHeap::size));
                    IntHeap key = new IntHeap();
                    IntStream.range(0, n).forEach(key::add);
                    return () ->
                            assertThrows(
                                    IllegalArgumentException.class,
                                    () -> set.headSet(key).add(key));
                });
    }

    private static <T> List<T> shuffledHalf(Collection<T> all) {
        List<T> list = new ArrayList<>(all);
        Collections.shuffle(list, new Random(1));
        return new ArrayList<>(list.subList(0, list.size() / 2));
    }

    private static void removeEvery(int nth, Collection<?> collection) {
        int seen = 0;
        for (Iterator<?> iterator = collection.iterator(); iterator.hasNext(); ) {
            iterator.next();
            if (++seen % nth == 0) {
                iterator.remove();
            }
        }
    }
}
