package dev.coffer.testing;

import com.google.common.collect.testing.MapTestSuiteBuilder;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.SetFeature;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Runs Guava's suites on sets and maps that must keep the order of insertion. */
public final class OrderedSuites {
    private OrderedSuites() {}

    public static <E> void checkSet(Supplier<Set<E>> empty, IntFunction<E> samples) {
        class Generator extends GuavaSuites.Elements<E> implements TestSetGenerator<E> {
            Generator() {
                super(samples);
            }

            @Override
            public Set<E> create(Object... elements) {
                return fill(empty.get(), elements);
            }
        }
        GuavaSuites.run(
                SetTestSuiteBuilder.using(new Generator())
                        .named("linked set")
                        .withFeatures(
                                SetFeature.GENERAL_PURPOSE,
                                CollectionSize.ANY,
                                CollectionFeature.KNOWN_ORDER,
                                CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION)
                        .createTestSuite());
    }

    public static <K, V> void checkMap(
            Supplier<Map<K, V>> empty,
            IntFunction<K> keys,
            IntFunction<V> values,
            boolean nullValues) {
        GuavaSuites.run(
                MapTestSuiteBuilder.using(new GuavaSuites.Entries<>(empty, keys, values))
                        .named("linked map")
                        .withFeatures(GuavaSuites.mapFeatures(nullValues))
                        .withFeatures(CollectionFeature.KNOWN_ORDER)
                        .createTestSuite());
    }
}
