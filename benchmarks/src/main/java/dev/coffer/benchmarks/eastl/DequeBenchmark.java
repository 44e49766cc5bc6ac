package dev.coffer.benchmarks.eastl;

import dev.coffer.benchmarks.Total;
import dev.coffer.sequence.ObjectDeque;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/**
 * {@link ObjectDeque} beside {@link ArrayDeque}. That has no indexes, so the rows that need them go
 * to {@link ArrayList}.
 */
public class DequeBenchmark extends TwoSidedFamily {
    private final Item[] items = Item.each(keys);
    private final Item absent = new Item(-1);
    private final ObjectDeque<Item> cofferDeque = new ObjectDeque<>();
    private final ArrayDeque<Item> jdkDeque = new ArrayDeque<>();
    private final ArrayList<Item> jdkList = new ArrayList<>();
    private boolean editedByIndex;

    @Override
    void fill() {
        Collections.addAll(coffer ? cofferDeque : jdkDeque, items);
        Collections.addAll(jdkList, items);
    }

    @Benchmark
    public void pushBack() {
        if (coffer) {
            cofferDeque.clear();
            for (Item item : items) {
                cofferDeque.addLast(item);
            }
        } else {
            jdkDeque.clear();
            for (Item item : items) {
                jdkDeque.addLast(item);
            }
        }
    }

    @Benchmark
    public void pushFront() {
        if (coffer) {
            cofferDeque.clear();
            for (Item item : items) {
                cofferDeque.addFirst(item);
            }
        } else {
            jdkDeque.clear();
            for (Item item : items) {
                jdkDeque.addFirst(item);
            }
        }
    }

    @Benchmark
    public long iteration() {
        Total total = new Total();
        if (coffer) {
            cofferDeque.forEach(item -> total.value += item.key());
        } else {
            jdkDeque.forEach(item -> total.value += item.key());
        }
        return total.value;
    }

    @Benchmark
    public boolean find() {
        return coffer ? cofferDeque.contains(absent) : jdkDeque.contains(absent);
    }

    @Benchmark
    public long index() {
        long sum = 0;
        for (int index : indexes) {
            sum += (coffer ? cofferDeque.get(index) : jdkList.get(index)).key();
        }
        return sum;
    }

    /** Moves an element from one random index to another. */
    @Benchmark
    @OperationsPerInvocation(EDITS)
    public void eraseAndInsert() {
        editedByIndex = true;
        for (int edit = 0; edit < EDITS; edit++) {
            if (coffer) {
                cofferDeque.add(indexes[EDITS + edit], cofferDeque.removeAt(indexes[edit]));
            } else {
                jdkList.add(indexes[EDITS + edit], jdkList.remove(indexes[edit]));
            }
        }
    }

    @Override
    List<?> contents() {
        if (coffer) {
            return List.copyOf(cofferDeque);
        }
        return List.copyOf(editedByIndex ? jdkList : jdkDeque);
    }
}
