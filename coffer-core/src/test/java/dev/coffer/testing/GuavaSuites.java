package dev.coffer.testing;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.testing.CollectionTestSuiteBuilder;
import com.google.common.collect.testing.Helpers;
import com.google.common.collect.testing.ListTestSuiteBuilder;
import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestCollectionGenerator;
import com.google.common.collect.testing.TestListGenerator;
import com.google.common.collect.testing.TestMapGenerator;
import com.google.common.collect.testing.TestSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import com.google.common.collect.testing.features.ListFeature;
import com.google.common.collect.testing.features.MapFeature;
import com.google.common.collect.testing.features.SetFeature;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import junit.framework.TestFailure;
import junit.framework.TestResult;
import junit.framework.TestSuite;

/**
 * Runs Guava's conformance suites. Each suite is one test here, since reporting its hundreds of
 * cases one by one would take longer than running them.
 */
public final class GuavaSuites {
    private GuavaSuites() {}

    public static <E> void checkList(
            Supplier<List<E>> empty, IntFunction<E> samples, boolean nulls) {
        class Generator extends Elements<E> implements TestListGenerator<E> {
            Generator() {
                super(samples);
            }

            @Override
            public List<E> create(Object... elements) {
                return fill(empty.get(), elements);
            }
        }
        run(
                ListTestSuiteBuilder.using(new Generator())
                        .named("list")
                        .withFeatures(
                                ListFeature.GENERAL_PURPOSE,
                                CollectionSize.ANY,
                                CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION,
                                nulls
                                        ? CollectionFeature.ALLOWS_NULL_VALUES
                                        : CollectionFeature.ALLOWS_NULL_QUERIES)
                        .createTestSuite());
    }

    public static <E> void checkCollection(Supplier<Collection<E>> empty, IntFunction<E> samples) {
        class Generator extends Elements<E> {
            Generator() {
                super(samples);
            }

            @Override
            public Collection<E> create(Object... elements) {
                return fill(empty.get(), elements);
            }
        }
        run(
                CollectionTestSuiteBuilder.using(new Generator())
                        .named("collection")
                        .withFeatures(
                                CollectionFeature.GENERAL_PURPOSE,
                                CollectionSize.ANY,
                                CollectionFeature.KNOWN_ORDER,
                                CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION,
                                CollectionFeature.ALLOWS_NULL_VALUES)
                        .createTestSuite());
    }

    public static <E> void checkSet(Supplier<Set<E>> empty, IntFunction<E> samples) {
        class Generator extends Elements<E> implements TestSetGenerator<E> {
            Generator() {
                super(samples);
            }

            @Override
            public Set<E> create(Object... elements) {
                return fill(empty.get(), elements);
            }
        }
        run(
                SetTestSuiteBuilder.using(new Generator())
                        .named("set")
                        .withFeatures(
                                SetFeature.GENERAL_PURPOSE,
                                CollectionSize.ANY,
                                CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION)
                        .createTestSuite());
    }

    public static <K, V> void checkMap(
            Supplier<Map<K, V>> empty,
            IntFunction<K> keys,
            IntFunction<V> values,
            boolean nullValues) {
        run(
                MapTestSuiteBuilder.using(new Entries<>(empty, keys, values))
                        .named("map")
                        .withFeatures(mapFeatures(nullValues))
                        .createTestSuite());
    }

    static List<Feature<?>> mapFeatures(boolean nullValues) {
        List<Feature<?>> features =
                new ArrayList<>(
                        List.of(
                                MapFeature.GENERAL_PURPOSE,
                                        MapFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION,
                                CollectionFeature.SUPPORTS_ITERATOR_REMOVE, CollectionSize.ANY));
        if (nullValues) {
            features.add(MapFeature.ALLOWS_NULL_VALUES);
        }
        return features;
    }

    static void run(TestSuite suite) {
        TestResult result = new TestResult();
        suite.run(result);
        List<TestFailure> failures = Collections.list(result.errors());
        failures.addAll(Collections.list(result.failures()));
        if (!failures.isEmpty()) {
            throw new AssertionError(
                    failures.size() + " cases failed, first " + failures.get(0).failedTest(),
                    failures.get(0).thrownException());
        }
        assertTrue(result.runCount() > 200, "the suite ran only " + result.runCount() + " cases");
    }

    @SuppressWarnings("unchecked")
    static <T> T[] arrayLike(T sample, int length) {
        return (T[]) Array.newInstance(sample.getClass(), length);
    }

    private static <T> SampleElements<T> five(IntFunction<T> samples) {
        return new SampleElements<>(
                samples.apply(0),
                samples.apply(1),
                samples.apply(2),
                samples.apply(3),
                samples.apply(4));
    }

    abstract static class Elements<E> implements TestCollectionGenerator<E> {
        private final IntFunction<E> samples;

        Elements(IntFunction<E> samples) {
            this.samples = samples;
        }

        @Override
        public SampleElements<E> samples() {
            return five(samples);
        }

        @Override
        public E[] createArray(int length) {
            return arrayLike(samples.apply(0), length);
        }

        @Override
        public Iterable<E> order(List<E> insertionOrder) {
            return insertionOrder;
        }

        @SuppressWarnings("unchecked")
        <C extends Collection<E>> C fill(C collection, Object[] elements) {
            for (Object element : elements) {
                collection.add((E) element);
            }
            return collection;
        }
    }

    record Entries<K, V>(Supplier<Map<K, V>> empty, IntFunction<K> keys, IntFunction<V> values)
            implements TestMapGenerator<K, V> {
        @Override
        public SampleElements<Map.Entry<K, V>> samples() {
            return five(id -> Helpers.mapEntry(keys.apply(id), values.apply(4 - id)));
        }

        @Override
        @SuppressWarnings("unchecked")
        public Map<K, V> create(Object... entries) {
            Map<K, V> map = empty.get();
            for (Object entry : entries) {
                map.put(((Map.Entry<K, V>) entry).getKey(), ((Map.Entry<K, V>) entry).getValue());
            }
            return map;
        }

        @Override
        @SuppressWarnings("unchecked")
        public Map.Entry<K, V>[] createArray(int length) {
            return (Map.Entry<K, V>[]) new Map.Entry<?, ?>[length];
        }

        @Override
        public Iterable<Map.Entry<K, V>> order(List<Map.Entry<K, V>> insertionOrder) {
            return insertionOrder;
        }

        @Override
        public K[] createKeyArray(int length) {
            return arrayLike(keys.apply(0), length);
        }

        @Override
        public V[] createValueArray(int length) {
            return arrayLike(values.apply(0), length);
        }
    }
}
