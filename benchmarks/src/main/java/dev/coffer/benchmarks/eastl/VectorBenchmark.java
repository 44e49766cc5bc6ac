package dev.coffer.benchmarks.eastl;

import dev.coffer.sequence.LongList;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** {@link LongList} beside {@link ArrayList}. */
public class VectorBenchmark extends TwoSidedFamily {
    private final LongList cofferList = new LongList();
    private final ArrayList<Long> jdkList = new ArrayList<>();

    @Override
    void fill() {
        pushBack();
    }

    @Benchmark
    public void pushBack() {
        if (coffer) {
            cofferList.clear();
            for (long key : keys) {
                cofferList.add(key);
            }
        } else {
            jdkList.clear();
            for (long key : keys) {
                jdkList.add(key);
            }
        }
    }

    @Benchmark
    public long iteration() {
        long sum = 0;
        for (int index = 0; index < SIZE; index++) {
            sum += coffer ? cofferList.get(index) : jdkList.get(index);
        }
        return sum;
    }

    @Benchmark
    public long index() {
        long sum = 0;
        for (int index : indexes) {
            sum += coffer ? cofferList.get(index) : jdkList.get(index);
        }
        return sum;
    }

    /** Moves an element from one random index to another. */
    @Benchmark
    @OperationsPerInvocation(EDITS)
    public void eraseAndInsert() {
        for (int edit = 0; edit < EDITS; edit++) {
            if (coffer) {
                cofferList.add(indexes[EDITS + edit], cofferList.removeAt(indexes[edit]));
            } else {
                jdkList.add(indexes[EDITS + edit], jdkList.remove(indexes[edit]));
            }
        }
    }

    @Override
    List<?> contents() {
        return List.copyOf(coffer ? cofferList.asList() : jdkList);
    }
}
