package dev.coffer.benchmarks.eastl;

import dev.coffer.benchmarks.Total;
import dev.coffer.ordered.IntTreeSet;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import org.openjdk.jmh.annotations.Benchmark;

/** {@link IntTreeSet} beside {@link TreeSet}. */
public class TreeSetBenchmark extends TwoSidedFamily {
    /** The width of an erased range, which holds half as many keys. */
    private static final int SPAN = 200;

    private final IntTreeSet cofferSet = new IntTreeSet();
    private final TreeSet<Integer> jdkSet = new TreeSet<>();

    @Override
    void fill() {
        insertAll();
    }

    @Benchmark
    public void clearAndInsert() {
        if (coffer) {
            cofferSet.clear();
        } else {
            jdkSet.clear();
        }
        insertAll();
    }

    @Benchmark
    public int find() {
        int count = 0;
        for (int probe : probes) {
            count += (coffer ? cofferSet.contains(probe) : jdkSet.contains(probe)) ? 1 : 0;
        }
        return count;
    }

    @Benchmark
    public long upperBound() {
        long sum = 0;
        for (int probe : probes) {
            sum +=
                    coffer
                            ? cofferSet.keyAt(cofferSet.higherCursor(probe))
                            : Objects.requireNonNull(jdkSet.higher(probe));
        }
        return sum;
    }

    @Benchmark
    public long iteration() {
        Total total = new Total();
        if (coffer) {
            cofferSet.forEach(key -> total.value += key);
        } else {
            jdkSet.forEach(key -> total.value += key);
        }
        return total.value;
    }

    @Benchmark
    public int eraseKeyAndInsert() {
        int count = 0;
        for (int key : keys) {
            count += (coffer ? cofferSet.remove(key) : jdkSet.remove(key)) ? 1 : 0;
        }
        insertAll();
        return count;
    }

    /** Removes each range of the keys in turn, and puts it back. */
    @Benchmark
    public long eraseRangeAndInsert() {
        long sizes = 0;
        for (int from = 0; from < KEY_LIMIT; from += SPAN) {
            if (coffer) {
                cofferSet.removeRange(from, from + SPAN);
            } else {
                jdkSet.subSet(from, from + SPAN).clear();
            }
            sizes += coffer ? cofferSet.size() : jdkSet.size();
            for (int key = from; key < from + SPAN; key += 2) {
                insert(key);
            }
        }
        return sizes;
    }

    @Override
    List<?> contents() {
        return List.copyOf(coffer ? cofferSet.asSet() : jdkSet);
    }

    private void insertAll() {
        for (int key : keys) {
            insert(key);
        }
    }

    private void insert(int key) {
        if (coffer) {
            cofferSet.add(key);
        } else {
            jdkSet.add(key);
        }
    }
}
