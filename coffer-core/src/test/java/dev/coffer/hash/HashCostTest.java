package dev.coffer.hash;

import dev.coffer.Cursor;
import dev.coffer.memory.Container;
import dev.coffer.testing.Item;
import dev.coffer.testing.Steps;
import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Ten times the input takes about ten times the steps. */
class HashCostTest {
    private static final int N = 3000;

    /** A container, how to add and remove a key, how to read the first, and its fastest walk. */
    private record Bag(
            Container<?> container,
            IntConsumer add,
            IntConsumer remove,
            IntSupplier first,
            Runnable walk) {
        Bag fill(int count) {
            IntStream.range(0, count).forEach(add);
            return this;
        }

        /** Leaves a few keys, and the holes in no order. */
        Bag onceLarge(int count) {
            fill(count);
            List<Integer> keys = new ArrayList<>(IntStream.range(0, count).boxed().toList());
            Collections.shuffle(keys, new Random(1));
            keys.subList(3, count).forEach(remove::accept);
            return this;
        }

        void removeFirst() {
            remove.accept(first.getAsInt());
        }
    }

    enum Kind {
        INT_SET,
        OBJECT_SET,
        MULTISET,
        MULTIMAP,
        CACHE,
        INT_MAP,
        OBJECT_MAP,
        SEGMENTED_MAP;

        Map<Integer, Integer> map() {
            return switch (this) {
                case INT_MAP -> new IntObjectMap<Integer>().asMap();
                case OBJECT_MAP -> new ObjectObjectMap<>();
                default -> new IntIntSegmentedMap().asMap();
            };
        }

        Bag bag() {
            IntSet ints = new IntSet();
            ObjectSet<Integer> objects = new ObjectSet<>();
            IntMultiset counts = new IntMultiset();
            IntIntMultimap multi = new IntIntMultimap();
            LongLruCache<String> cache = new LongLruCache<>(Integer.MAX_VALUE);
            IntObjectMap<Integer> flat = new IntObjectMap<>();
            ObjectObjectMap<Integer, Integer> boxed = new ObjectObjectMap<>();
            IntIntSegmentedMap segmented = new IntIntSegmentedMap();
            return switch (this) {
                case INT_SET ->
                        new Bag(
                                ints,
                                ints::add,
                                ints::remove,
                                () -> ints.keyAt(ints.firstCursor()),
                                () -> ints.forEach(key -> {}));
                case OBJECT_SET ->
                        new Bag(
                                objects,
                                objects::add,
                                objects::remove,
                                () -> objects.iterator().next(),
                                () -> objects.forEach(key -> {}));
                case MULTISET ->
                        new Bag(
                                counts,
                                counts::add,
                                counts::remove,
                                () -> counts.keyAt(counts.firstCursor()),
                                counts::hashCode);
                case MULTIMAP ->
                        new Bag(
                                multi,
                                key -> multi.add(key, 0),
                                multi::removeAllOfKey,
                                () -> multi.keyAt(multi.first()),
                                multi::checksum);
                case CACHE ->
                        new Bag(
                                cache,
                                key -> cache.put(key, ""),
                                cache::remove,
                                () -> (int) cache.keyAt(cache.first()),
                                cache::checksum);
                case INT_MAP -> through(flat, flat.asMap());
                case OBJECT_MAP -> through(boxed, boxed);
                case SEGMENTED_MAP -> through(segmented, segmented.asMap());
            };
        }

        private static Bag through(Container<?> container, Map<Integer, Integer> view) {
            return new Bag(
                    container,
                    key -> view.put(key, key),
                    view::remove,
                    () -> view.keySet().iterator().next(),
                    container::checksum);
        }
    }

    private interface View extends Function<Map<Integer, Integer>, Collection<?>>, Serializable {}

    private interface Bulk extends BiConsumer<Collection<?>, Collection<?>>, Serializable {}

    @ParameterizedTest
    @EnumSource
    void drainingByTheFirstEntry(Kind kind) {
        Steps.assertLinear(
                "a drain",
                N,
                n -> {
                    Bag bag = kind.bag().fill(n);
                    return () -> repeat(n, i -> bag.removeFirst());
                });
        for (int batch : new int[] {1, 2, 50}) {
            Steps.assertLinear(
                    "a work list in batches of " + batch,
                    N,
                    n -> {
                        Bag bag = kind.bag().fill(n);
                        repeat(n / 3, i -> bag.removeFirst());
                        return () ->
                                repeat(
                                        n / batch,
                                        i -> {
                                            repeat(batch, j -> bag.removeFirst());
                                            repeat(
                                                    batch - i % 2,
                                                    j -> bag.add.accept(n + i * batch + j));
                                        });
                    });
        }
    }

    /** The removals that look for gaps must not all fall on the other keys. */
    @ParameterizedTest
    @CsvSource({"INT_SET, 1", "INT_SET, 2", "OBJECT_SET, 1", "OBJECT_SET, 2"})
    void drainingWhileOtherKeysAreRemoved(Kind kind, int others) {
        for (int lead : new int[] {0, 1, 2}) {
            Steps.assertLinear(
                    "a drain after " + lead + " removals",
                    3 * N,
                    n -> {
                        Bag twin = kind.bag().fill(n);
                        List<Integer> keys = new ArrayList<>();
                        repeat(
                                n,
                                i -> {
                                    keys.add(twin.first.getAsInt());
                                    twin.removeFirst();
                                });
                        List<Integer> later = keys.subList(n / 4, n);
                        Collections.shuffle(later, new Random(1));
                        Iterator<Integer> doomed = later.iterator();
                        Bag bag = kind.bag().fill(n);
                        repeat(lead, i -> bag.remove.accept(doomed.next()));
                        return () ->
                                repeat(
                                        n / 4,
                                        i -> {
                                            bag.removeFirst();
                                            repeat(others, j -> bag.remove.accept(doomed.next()));
                                        });
                    });
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTableThatWasOnceLarge(Kind kind) {
        Steps.assertLinear(
                "a short work list",
                N,
                n -> {
                    Bag bag = kind.bag().onceLarge(n);
                    return () ->
                            repeat(
                                    n,
                                    i -> {
                                        bag.add.accept(n + i);
                                        bag.removeFirst();
                                    });
                });
        Steps.assertConstant("a walk", N, n -> kind.bag().onceLarge(n).walk);
        Steps.assertLinear(
                "clear in a loop",
                N,
                n -> {
                    Bag bag = kind.bag().fill(n);
                    return () ->
                            repeat(
                                    n / 10,
                                    i -> {
                                        bag.container.clear();
                                        bag.fill(3).walk.run();
                                    });
                });
    }

    @ParameterizedTest
    @EnumSource(names = ".*_MAP", mode = EnumSource.Mode.MATCH_ALL)
    void bulkOperationsWithAList(Kind kind) {
        List<Bulk> operations =
                List.of(Collection::removeAll, Collection::retainAll, Collection::containsAll);
        for (View view : List.<View>of(Map::keySet, Map::values, Map::entrySet)) {
            for (Bulk operation : operations) {
                Steps.assertLinear(
                        "operation " + operations.indexOf(operation),
                        300,
                        n -> {
                            Collection<?> elements = view.apply(filled(kind.map(), 0, n));
                            List<?> list = counted(view.apply(filled(new HashMap<>(), 0, n)));
                            return () -> operation.accept(elements, list);
                        });
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = ".*_MAP", mode = EnumSource.Mode.MATCH_ALL)
    void operationsOnTwoMaps(Kind kind) {
        Steps.assertLinear(
                "small maps into a large one",
                N,
                n -> {
                    Map<Integer, Integer> large = kind.map();
                    return () -> repeat(n, i -> large.putAll(filled(kind.map(), i, i + 2)));
                });
        Steps.assertLinear(
                "a large map into a small one, and comparing",
                N,
                n -> {
                    Map<Integer, Integer> large = filled(kind.map(), 0, n);
                    Map<Integer, Integer> small = filled(kind.map(), 0, 3);
                    return () -> {
                        small.putAll(large);
                        small.replaceAll((key, value) -> key);
                        if (small.equals(large) && small.entrySet().equals(large.entrySet())) {
                            small.values().removeAll(large.values());
                        }
                    };
                });
    }

    @Test
    void retainingEntriesWhoseHashesAreAllZero() {
        Steps.assertLinear(
                "each key is its own value",
                300,
                n -> {
                    Map<Item, Item> map = new ObjectObjectMap<>();
                    repeat(n, id -> map.put(new Item(id), new Item(id)));
                    List<?> list = counted(map.entrySet());
                    return () -> map.entrySet().retainAll(list);
                });
    }

    @Test
    void operationsOnTwoSets() {
        Steps.assertLinear(
                "a few keys against many",
                N,
                n -> {
                    IntSet large = new IntSet();
                    IntSet few = IntSet.fixed(n);
                    return () ->
                            repeat(
                                    n,
                                    i -> {
                                        few.add(i);
                                        large.addAll(few);
                                        few.retainAll(large);
                                        if (large.containsAll(few)) {
                                            few.removeAll(few);
                                        }
                                    });
                });
        Steps.assertLinear(
                "an object set and a list",
                300,
                n -> {
                    ObjectSet<Object> set = new ObjectSet<>();
                    List<?> list = counted(IntStream.range(0, n).boxed().toList());
                    return () -> {
                        set.addAll(list);
                        set.retainAll(list);
                        if (set.containsAll(list)) {
                            set.removeAll(list);
                        }
                    };
                });
    }

    @Test
    void manyValuesOnOneKey() {
        Steps.assertLinear(
                "adding, counting and draining",
                N,
                n ->
                        () -> {
                            IntIntMultimap map = new IntIntMultimap();
                            repeat(n, i -> map.add(1, map.count(1)));
                            repeat(n / 2, i -> map.remove(1, i));
                            while (map.find(1) != Cursor.END) {
                                map.removeAtOfKey(map.find(1));
                            }
                        });
    }

    private static Map<Integer, Integer> filled(Map<Integer, Integer> map, int from, int to) {
        IntStream.range(from, to).forEach(key -> map.put(key, key));
        return map;
    }

    private static void repeat(int times, IntConsumer action) {
        IntStream.range(0, times).forEach(action);
    }

    /** Returns a list whose every read is a step, as one of the JDK's would not be. */
    private static List<?> counted(Collection<?> elements) {
        Object[] array = elements.toArray();
        return new AbstractList<>() {
            @Override
            public Object get(int index) {
                return array[array.length - 1 - index];
            }

            @Override
            public int size() {
                return array.length;
            }
        };
    }
}
