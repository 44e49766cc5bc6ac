package dev.coffer.testing;

import com.google.common.collect.testing.Helpers;
import com.google.common.collect.testing.NavigableMapTestSuiteBuilder;
import com.google.common.collect.testing.NavigableSetTestSuiteBuilder;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.TestSortedMapGenerator;
import com.google.common.collect.testing.TestSortedSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.SetFeature;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Runs Guava's suites for sorted collections. They need nine keys in ascending order: five samples,
 * and two on each side to bound the sub-ranges.
 */
public final class NavigableSuites {
    private NavigableSuites() {}

    public static <E extends Comparable<E>> void checkSet(
            Supplier<NavigableSet<E>> empty, IntFunction<E> ascending) {
        GuavaSuites.run(
                NavigableSetTestSuiteBuilder.using(new Keys<>(empty, ascending))
                        .named("set")
                        .withFeatures(
                                SetFeature.GENERAL_PURPOSE,
                                CollectionSize.ANY,
                                CollectionFeature.KNOWN_ORDER,
                                CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION)
                        .createTestSuite());
    }

    public static <K extends Comparable<K>, V> void checkMap(
            Supplier<NavigableMap<K, V>> empty,
            IntFunction<K> ascending,
            IntFunction<V> values,
            boolean nullValues) {
        GuavaSuites.run(
                NavigableMapTestSuiteBuilder.using(
                                new SortedEntries<>(
                                        new GuavaSuites.Entries<K, V>(
                                                empty::get, id -> ascending.apply(id + 2), values)))
                        .named("map")
                        .withFeatures(GuavaSuites.mapFeatures(nullValues))
                        .withFeatures(CollectionFeature.KNOWN_ORDER)
                        .createTestSuite());
    }

    private static final class Keys<E extends Comparable<E>> extends GuavaSuites.Elements<E>
            implements TestSortedSetGenerator<E> {
        private final Supplier<NavigableSet<E>> empty;
        private final IntFunction<E> ascending;

        Keys(Supplier<NavigableSet<E>> empty, IntFunction<E> ascending) {
            super(id -> ascending.apply(id + 2));
            this.empty = empty;
            this.ascending = ascending;
        }

        @Override
        public SortedSet<E> create(Object... elements) {
            return fill(empty.get(), elements);
        }

        @Override
        public Iterable<E> order(List<E> insertionOrder) {
            return new ArrayList<>(insertionOrder.stream().sorted().toList());
        }

        @Override
        public E belowSamplesLesser() {
            return ascending.apply(0);
        }

        @Override
        public E belowSamplesGreater() {
            return ascending.apply(1);
        }

        @Override
        public E aboveSamplesLesser() {
            return ascending.apply(7);
        }

        @Override
        public E aboveSamplesGreater() {
            return ascending.apply(8);
        }
    }

    private record SortedEntries<K extends Comparable<K>, V>(GuavaSuites.Entries<K, V> entries)
            implements TestSortedMapGenerator<K, V> {
        @Override
        public SampleElements<Map.Entry<K, V>> samples() {
            return entries.samples();
        }

        @Override
        public SortedMap<K, V> create(Object... elements) {
            return (SortedMap<K, V>) entries.create(elements);
        }

        @Override
        public Map.Entry<K, V>[] createArray(int length) {
            return entries.createArray(length);
        }

        @Override
        public K[] createKeyArray(int length) {
            return entries.createKeyArray(length);
        }

        @Override
        public V[] createValueArray(int length) {
            return entries.createValueArray(length);
        }

        @Override
        public Iterable<Map.Entry<K, V>> order(List<Map.Entry<K, V>> insertionOrder) {
            return new ArrayList<>(
                    insertionOrder.stream().sorted(Map.Entry.comparingByKey()).toList());
        }

        @Override
        public Map.Entry<K, V> belowSamplesLesser() {
            return beyond(-2);
        }

        @Override
        public Map.Entry<K, V> belowSamplesGreater() {
            return beyond(-1);
        }

        @Override
        public Map.Entry<K, V> aboveSamplesLesser() {
            return beyond(5);
        }

        @Override
        public Map.Entry<K, V> aboveSamplesGreater() {
            return beyond(6);
        }

        private Map.Entry<K, V> beyond(int id) {
            return Helpers.mapEntry(entries.keys().apply(id), entries.values().apply(id + 10));
        }
    }
}
