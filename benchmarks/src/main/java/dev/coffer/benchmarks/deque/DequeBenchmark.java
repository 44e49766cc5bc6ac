package dev.coffer.benchmarks.deque;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Deques of 1,000 values, which are {@code int} unless the work is named narrow. Each kind of work
 * runs on the libraries that can do it.
 */
public class DequeBenchmark extends Settings {
    private static final int SIZE = 1000;

    private final int[] indexes = new SplittableRandom(1).ints(SIZE, 0, SIZE).toArray();

    /** A deque that has been in use, so that its elements wrap round its array. */
    public abstract static class Filled {
        @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
        DequeContender deque;

        DequeContender empty(String library) {
            return DequeContender.empty(library);
        }

        final void fill(String library) {
            deque = empty(library);
            for (int value = 0; value < SIZE; value++) {
                deque.addLast(value);
            }
            for (int turn = 0; turn < SIZE / 2; turn++) {
                deque.addLast(deque.removeFirst());
            }
        }
    }

    /** Every library. */
    @State(Scope.Thread)
    public static class Queues extends Filled {
        @Param({"Coffer", "fastutil", "HPPC", "Agrona", "androidx", "libGDX", "JDK"})
        public String library = "Coffer";

        @Setup
        public void prepare() {
            fill(library);
        }
    }

    /** The libraries that can remove at the back. */
    @State(Scope.Thread)
    public static class Stacks extends Filled {
        @Param({"Coffer", "fastutil", "HPPC", "androidx", "libGDX", "JDK"})
        public String library = "Coffer";

        @Setup
        public void prepare() {
            fill(library);
        }
    }

    /** The libraries that can read by index. */
    @State(Scope.Thread)
    public static class Indexed extends Filled {
        @Param({"Coffer", "androidx", "libGDX"})
        public String library = "Coffer";

        @Setup
        public void prepare() {
            fill(library);
        }
    }

    /** The libraries that can visit every element. */
    @State(Scope.Thread)
    public static class Walked extends Filled {
        @Param({"Coffer", "HPPC", "Agrona", "androidx", "libGDX", "JDK"})
        public String library = "Coffer";

        @Setup
        public void prepare() {
            fill(library);
        }
    }

    /** Deques of {@code short} and {@code byte}. */
    @State(Scope.Thread)
    public static class Narrow extends Filled {
        @Param({"Coffer", "fastutil"})
        public String library = "Coffer";

        @Param({"short", "byte"})
        public String type = "short";

        @Override
        DequeContender empty(String from) {
            return DequeContender.narrow(from, type);
        }

        @Setup
        public void prepare() {
            fill(library);
        }
    }

    /** Takes the type of a narrow deque, or null for {@code int}. */
    public static double bytesPerElement(String library, @Nullable String type) {
        return Footprint.perElement(
                SIZE,
                count -> {
                    DequeContender deque =
                            type == null
                                    ? DequeContender.empty(library)
                                    : DequeContender.narrow(library, type);
                    IntStream.range(0, count).forEach(value -> deque.addLast(SIZE + value));
                    return deque;
                });
    }

    /** Slides a window: one removal at the front and one add at the back. */
    @Benchmark
    public int window(Queues state, Work work) {
        return slide(state.deque, work);
    }

    @Benchmark
    public int narrowWindow(Narrow state, Work work) {
        return slide(state.deque, work);
    }

    private int slide(DequeContender deque, Work work) {
        work.operations += SIZE;
        int sum = 0;
        for (int value : indexes) {
            sum += deque.removeFirst();
            deque.addLast(value);
        }
        return sum;
    }

    /** Empties the queue and fills it again, as a frame's events do; the time is per element. */
    @Benchmark
    public int queue(Queues state, Work work) {
        return drainAndRefill(state.deque, work);
    }

    @Benchmark
    public int narrowQueue(Narrow state, Work work) {
        return drainAndRefill(state.deque, work);
    }

    private int drainAndRefill(DequeContender deque, Work work) {
        work.operations += SIZE;
        int sum = 0;
        for (int count = 0; count < SIZE; count++) {
            sum += deque.removeFirst();
        }
        refill(deque);
        return sum;
    }

    /** The same, emptying from the back. */
    @Benchmark
    public int stack(Stacks state, Work work) {
        work.operations += SIZE;
        DequeContender deque = state.deque;
        int sum = 0;
        for (int count = 0; count < SIZE; count++) {
            sum += deque.removeLast();
        }
        refill(deque);
        return sum;
    }

    @Benchmark
    public int get(Indexed state, Work work) {
        work.operations += SIZE;
        DequeContender deque = state.deque;
        int sum = 0;
        for (int index : indexes) {
            sum += deque.get(index);
        }
        return sum;
    }

    @Benchmark
    public long walk(Walked state, Work work) {
        work.operations += SIZE;
        return state.deque.sum();
    }

    private void refill(DequeContender deque) {
        for (int value : indexes) {
            deque.addLast(value);
        }
    }
}
