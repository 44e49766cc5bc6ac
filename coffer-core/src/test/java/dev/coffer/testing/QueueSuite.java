package dev.coffer.testing;

import com.google.common.collect.testing.QueueTestSuiteBuilder;
import com.google.common.collect.testing.TestQueueGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import java.util.Queue;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Runs Guava's conformance suite for queues as one test, as {@link GuavaSuites} does the rest. */
public final class QueueSuite {
    private QueueSuite() {}

    public static <E> void check(
            Supplier<Queue<E>> empty, IntFunction<E> samples, Feature<?>... features) {
        GuavaSuites.run(
                QueueTestSuiteBuilder.using(new Generator<>(empty, samples))
                        .named("queue")
                        .withFeatures(
                                CollectionFeature.GENERAL_PURPOSE,
                                CollectionFeature.FAILS_FAST_ON_CONCURRENT_MODIFICATION,
                                CollectionFeature.ALLOWS_NULL_QUERIES,
                                CollectionSize.ANY)
                        .withFeatures(features)
                        .createTestSuite());
    }

    private static final class Generator<E> extends GuavaSuites.Elements<E>
            implements TestQueueGenerator<E> {
        private final Supplier<Queue<E>> empty;

        Generator(Supplier<Queue<E>> empty, IntFunction<E> samples) {
            super(samples);
            this.empty = empty;
        }

        @Override
        public Queue<E> create(Object... elements) {
            return fill(empty.get(), elements);
        }
    }
}
