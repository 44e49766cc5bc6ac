package dev.coffer.benchmarks.eastl;

import dev.coffer.sequence.Bits;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link Bits} beside {@link BitSet}, at EASTL's four lengths in turn. Times are for one call. */
public class BitsetBenchmark extends TwoSidedFamily {
    private static final int[] LENGTHS = {15, 35, 75, 1500};

    private final Bits[] cofferSets = new Bits[LENGTHS.length];
    private final BitSet[] jdkSets = new BitSet[LENGTHS.length];

    /** For each call, a bit within the length of the set whose turn it is. */
    private final int[] bits =
            IntStream.range(0, SIZE).map(call -> indexes[call] % LENGTHS[turn(call)]).toArray();

    @Override
    void fill() {
        for (int set = 0; set < LENGTHS.length; set++) {
            cofferSets[set] = new Bits();
            cofferSets[set].resize(LENGTHS[set]);
            jdkSets[set] = new BitSet(LENGTHS[set]);
            for (int bit = 0; bit < LENGTHS[set]; bit++) {
                cofferSets[set].set(bit, keys[bit] < SIZE);
                jdkSets[set].set(bit, keys[bit] < SIZE);
            }
        }
    }

    @Benchmark
    public int test() {
        int found = 0;
        for (int call = 0; call < SIZE; call++) {
            int set = turn(call);
            found +=
                    (coffer ? cofferSets[set].get(bits[call]) : jdkSets[set].get(bits[call]))
                            ? 1
                            : 0;
        }
        return found;
    }

    @Benchmark
    public void setOne() {
        for (int call = 0; call < SIZE; call++) {
            if (coffer) {
                cofferSets[turn(call)].set(bits[call]);
            } else {
                jdkSets[turn(call)].set(bits[call]);
            }
        }
    }

    /** The two go together, since a {@code BitSet} that is already clear has nothing to reset. */
    @Benchmark
    public void resetAndSetAll() {
        for (int call = 0; call < SIZE; call++) {
            int set = turn(call);
            if (coffer) {
                cofferSets[set].clearAll();
                cofferSets[set].setAll();
            } else {
                jdkSets[set].clear();
                jdkSets[set].set(0, LENGTHS[set]);
            }
        }
    }

    /** The first round is left out, so that each set is flipped an odd number of times. */
    @Benchmark
    @OperationsPerInvocation(SIZE - 4)
    public void flip() {
        for (int call = LENGTHS.length; call < SIZE; call++) {
            int set = turn(call);
            if (coffer) {
                cofferSets[set].flipAll();
            } else {
                jdkSets[set].flip(0, LENGTHS[set]);
            }
        }
    }

    @Benchmark
    public int count() {
        int sum = 0;
        for (int call = 0; call < SIZE; call++) {
            sum += coffer ? cofferSets[turn(call)].count() : jdkSets[turn(call)].cardinality();
        }
        return sum;
    }

    /** Feeds in a top bit, or the sets would empty. A {@code BitSet} shifts only by a copy. */
    @Benchmark
    public void shift() {
        for (int call = 0; call < SIZE; call++) {
            int set = turn(call);
            int length = LENGTHS[set];
            if (coffer) {
                cofferSets[set].shiftDown(1);
                cofferSets[set].set(length - 1, keys[call] < SIZE);
            } else {
                jdkSets[set] = jdkSets[set].get(1, length);
                jdkSets[set].set(length - 1, keys[call] < SIZE);
            }
        }
    }

    @Override
    List<?> contents() {
        return IntStream.range(0, LENGTHS.length)
                .mapToObj(
                        set ->
                                IntStream.rangeClosed(0, LENGTHS[set])
                                        .filter(coffer ? cofferSets[set]::get : jdkSets[set]::get)
                                        .boxed()
                                        .toList())
                .toList();
    }

    /** Equals the remainder by the number of lengths, with no division in the timed loops. */
    private static int turn(int call) {
        return call & 3;
    }
}
