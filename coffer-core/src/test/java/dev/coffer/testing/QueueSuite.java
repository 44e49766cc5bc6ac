package dev.coffer.testing;

import com.google.common.collect.testing.QueueTestSuiteBuilder;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.TestQueueGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import com.google.common.collect.testing.features.Feature;
import java.lang.reflect.Array;
import java.util.List;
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

    private record Generator<E>(Supplier<Queue<E>> empty, IntFunction<E> values)
            implements TestQueueGenerator<E> {
        @Override
        public SampleElements<E> samples() {
            return new SampleElements<>(
                    values.apply(0),
                    values.apply(1),
                    values.apply(2),
                    values.apply(3),
                    values.apply(4));
        }

        @Override
        @SuppressWarnings("unchecked")
        public Queue<E> create(Object... elements) {
            Queue<E> queue = empty.get();
            for (Object element : elements) {
                queue.add((E) element);
            }
            return queue;
        }

        @Override
        @SuppressWarnings("unchecked")
        public E[] createArray(int length) {
            return (E[]) Array.newInstance(values.apply(0).getClass(), length);
        }

        @Override
        public Iterable<E> order(List<E> insertionOrder) {
            return insertionOrder;
        }
    }
}
