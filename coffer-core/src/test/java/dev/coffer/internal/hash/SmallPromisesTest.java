package dev.coffer.internal.hash;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.IntObjectSegmentedMap;
import dev.coffer.hash.LongIntSegmentedMap;
import dev.coffer.hash.LongLruCache;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.hash.ObjectLruCache;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.intrusive.HashLink;
import dev.coffer.intrusive.IntrusiveObjectMap;
import dev.coffer.intrusive.Links;
import java.lang.reflect.Method;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Statements of the manual about maps and caches that no model test makes. */
class SmallPromisesTest {
    @ParameterizedTest
    @ValueSource(strings = {"IntInt", "IntLong", "IntObject", "LongInt", "LongLong", "LongObject"})
    void aSegmentedMapLacksOnlyProbeStats(String types) throws ClassNotFoundException {
        Set<String> lacking = methodsOf(types + "Map");
        lacking.removeAll(methodsOf(types + "SegmentedMap"));
        assertEquals(Set.of("probeStats[]"), lacking);
    }

    @Test
    void aSegmentedMapsFindAllAgreesWithFind() {
        long[] wanted = LongStream.range(0, 40_000).toArray();
        for (int size : new int[] {0, 5, 33_000}) {
            LongIntSegmentedMap map = new LongIntSegmentedMap();
            map.setSeed(1);
            LongStream.range(0, size).forEach(key -> map.put(key, 1));
            long[] cursors = new long[wanted.length + 1];
            map.findAll(wanted, 1, wanted.length, cursors, 2);
            long[] expected = new long[cursors.length];
            Arrays.setAll(expected, at -> at < 2 ? 0 : map.find(at - 1));
            assertArrayEquals(expected, cursors);
            assertThrows(
                    IllegalArgumentException.class, () -> map.findAll(wanted, 0, 1, wanted, 0));
        }
    }

    @Test
    void aFunctionThatGivesNullLeavesNoEntry() {
        for (Map<Integer, String> map :
                List.of(
                        new IntObjectMap<String>().asMap(),
                        new IntObjectSegmentedMap<String>().asMap(),
                        new ObjectObjectMap<Integer, String>())) {
            map.putAll(Map.of(1, "a", 2, "b", 3, "c"));
            assertNull(map.compute(1, (key, old) -> null));
            assertNull(map.computeIfPresent(2, (key, old) -> null));
            assertNull(map.merge(3, "d", (old, given) -> null));
            assertNull(map.compute(4, (key, old) -> null));
            assertNull(map.computeIfAbsent(5, key -> null));
            assertEquals(Map.of(), map);
        }
        IntObjectSegmentedMap<String> segmented = new IntObjectSegmentedMap<>();
        assertNull(segmented.computeIfAbsent(1, key -> null));
        assertEquals(0, segmented.size());
    }

    @Test
    void bulkOperationsWithALongListAgreeWithTheJdk() {
        List<Object> list = new ArrayList<>();
        for (int key = 0; key < 40; key += 2) {
            Integer value = key % 8 == 0 ? null : key / 2;
            list.addAll(Arrays.asList(value, new AbstractMap.SimpleEntry<>(key, value)));
        }
        List<BiPredicate<Collection<?>, Collection<?>>> operations =
                List.of(
                        Collection::removeAll,
                        Collection::retainAll,
                        (view, all) ->
                                view.containsAll(
                                        all.stream().filter(Integer.class::isInstance).toList()));
        List<Function<Map<Integer, Integer>, Collection<?>>> views =
                List.of(Map::keySet, Map::values, Map::entrySet);
        for (var view : views) {
            for (var operation : operations) {
                Map<Integer, Integer> model = new HashMap<>();
                for (int key = 0; key < 50; key++) {
                    model.put(key, key % 3 == 0 ? null : key / 2);
                }
                for (Map<Integer, Integer> map :
                        List.of(
                                new IntObjectMap<Integer>().asMap(),
                                new IntObjectSegmentedMap<Integer>().asMap())) {
                    Map<Integer, Integer> expected = new HashMap<>(model);
                    map.putAll(model);
                    assertEquals(
                            operation.test(view.apply(expected), list),
                            operation.test(view.apply(map), list));
                    assertEquals(expected, map);
                }
            }
        }
    }

    @Test
    void peekingAtACacheChangesNothing() {
        LongLruCache<String> cache = new LongLruCache<>(2);
        cache.put(1, "a");
        cache.put(2, "b");
        long cursor = cache.first();
        assertEquals("a", cache.peek(1));
        assertEquals("a", cache.peekOrNull(1));
        assertEquals("a", cache.peekOrDefault(1, "none"));
        assertNull(cache.peekOrNull(3));
        assertEquals("none", cache.peekOrDefault(3, "none"));
        assertRefused(NoSuchElementException.class, "peekOrDefault", () -> cache.peek(3));
        assertEquals(1, cache.keyAt(cursor));
        cache.put(3, "c");
        assertEquals("{2=b, 3=c}", cache.toString());
    }

    @Test
    void anEntryReturnsTheValueThatItReplaces() {
        Map<String, String> map = new ObjectObjectMap<>();
        map.put("key", "old");
        Map.Entry<String, String> entry = map.entrySet().iterator().next();
        map.put("key", "newer");
        assertEquals("newer", entry.setValue("newest"));
    }

    @Test
    void aMessageNeverSpellsOutAStructure() {
        Unspeakable key = new Unspeakable();
        ObjectIntMap<Object> map = new ObjectIntMap<>();
        IntrusiveObjectMap<Object, Unspeakable> linked =
                new IntrusiveObjectMap<>(Links.inherited(), element -> element);
        for (Executable get :
                List.<Executable>of(
                        () -> map.get(key),
                        () -> new ObjectLruCache<>(1).get(key),
                        () -> linked.get(key))) {
            assertRefused(NoSuchElementException.class, "Unspeakable", get);
        }
        assertRefused(NoSuchElementException.class, "key 12:", () -> map.get(12));
        assertRefused(NoSuchElementException.class, "key NEW:", () -> map.get(Thread.State.NEW));
        assertRefused(
                NoSuchElementException.class,
                "key " + "x".repeat(100) + "...:",
                () -> map.get("x".repeat(5000)));

        map.put(key, 1);
        Map.Entry<Object, Integer> entry = map.asMap().entrySet().iterator().next();
        map.clear();
        assertRefused(IllegalStateException.class, "Unspeakable", () -> entry.setValue(2));
    }

    private static Set<String> methodsOf(String name) throws ClassNotFoundException {
        Set<String> methods = new TreeSet<>();
        for (Method method : Class.forName("dev.coffer.hash." + name).getMethods()) {
            String signature = method.getName() + Arrays.toString(method.getParameterTypes());
            methods.add(signature.replace("Segmented", ""));
        }
        return methods;
    }

    private static final class Unspeakable extends HashLink<Unspeakable> {
        @Override
        public String toString() {
            throw new AssertionError("a message asked for the key's text");
        }
    }
}
