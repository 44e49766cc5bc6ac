package dev.coffer.benchmarks.bits;

import dev.coffer.benchmarks.Footprint;
import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * Sets of 262,144 bits, about an eighth of them set. Each kind of work runs on the libraries that
 * can do it. The time is per bit visited, or per word for work on the whole set.
 */
public class BitsBenchmark extends Settings {
    private static final int LENGTH = 1 << 18;
    private static final int WORDS = LENGTH / Long.SIZE;

    private final int[] indexes = randomIndexes(1);

    /** Two sets of the same length. */
    public abstract static class Filled {
        @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
        BitsContender bits;

        @SuppressWarnings("NullAway.Init")
        BitsContender other;

        int count;

        final void fill(String library) {
            bits = random(library, 2);
            other = random(library, 3);
            for (int index = 0; index < LENGTH; index++) {
                count += bits.get(index) ? 1 : 0;
            }
        }

        private static BitsContender random(String library, long seed) {
            BitsContender bits = BitsContender.empty(library);
            bits.set(LENGTH - 1);
            for (int index : randomIndexes(seed)) {
                bits.set(index);
            }
            return bits;
        }
    }

    /** Every library. */
    @State(Scope.Thread)
    public static class Basic extends Filled {
        @Param({"Coffer", "HPPC", "libGDX", "JDK"})
        public String library = "Coffer";

        @Setup
        public void prepare() {
            fill(library);
        }
    }

    /** The libraries that can count and work on ranges. */
    @State(Scope.Thread)
    public static class Ranged extends Filled {
        @Param({"Coffer", "HPPC", "JDK"})
        public String library = "Coffer";

        @Setup
        public void prepare() {
            fill(library);
        }
    }

    public static double bytesPerBit(String library) {
        return Footprint.perElement(
                LENGTH,
                count -> {
                    BitsContender bits = BitsContender.empty(library);
                    IntStream.range(0, count).forEach(bits::set);
                    return bits;
                });
    }

    @Benchmark
    public int get(Basic state, Work work) {
        work.operations += indexes.length;
        BitsContender bits = state.bits;
        int found = 0;
        for (int index : indexes) {
            found += bits.get(index) ? 1 : 0;
        }
        return found;
    }

    @Benchmark
    public void setAndClear(Basic state, Work work) {
        work.operations += 2L * indexes.length;
        BitsContender bits = state.bits;
        for (int index : indexes) {
            bits.set(index);
        }
        for (int index : indexes) {
            bits.clear(index);
        }
    }

    /** Finds the next set bit from random places. */
    @Benchmark
    public long nextSet(Basic state, Work work) {
        work.operations += indexes.length;
        BitsContender bits = state.bits;
        long sum = 0;
        for (int index : indexes) {
            sum += bits.nextSet(index);
        }
        return sum;
    }

    @Benchmark
    public long walk(Basic state, Work work) {
        work.operations += state.count;
        return state.bits.sum();
    }

    @Benchmark
    public void xor(Basic state, Work work) {
        work.operations += WORDS;
        state.bits.xor(state.other);
    }

    @Benchmark
    public int count(Ranged state, Work work) {
        work.operations += WORDS;
        return state.bits.count();
    }

    @Benchmark
    public void flipRange(Ranged state, Work work) {
        work.operations += WORDS;
        state.bits.flip(3, LENGTH - 3);
    }

    private static int[] randomIndexes(long seed) {
        return new SplittableRandom(seed).ints(LENGTH / 8, 0, LENGTH).toArray();
    }
}
