package dev.coffer.benchmarks.eastl;

import dev.coffer.algorithm.Heaps;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * {@link Heaps} on arrays beside {@link PriorityQueue}. That heapifies only in a constructor, which
 * copies its input, so Coffer's side copies too. Its {@code int} input is boxed beforehand.
 */
public class HeapBenchmark extends TwoSidedFamily {
    private final Item[] items = Item.each(keys);
    private final List<Item> itemList = new ArrayList<>(List.of(items));
    private final List<Integer> keyList = new ArrayList<>(boxed(keys));
    private final int[] cofferInts = new int[SIZE];
    private final Item[] cofferItems = new Item[SIZE];
    private PriorityQueue<Integer> jdkInts = new PriorityQueue<>();
    private PriorityQueue<Item> jdkItems = new PriorityQueue<>();

    @Override
    void fill() {
        intMake();
        objectMake();
    }

    @Benchmark
    public int intMake() {
        if (coffer) {
            System.arraycopy(keys, 0, cofferInts, 0, SIZE);
            Heaps.make(cofferInts, 0, SIZE);
            return cofferInts[0];
        }
        jdkInts = new PriorityQueue<>(keyList);
        return jdkInts.element();
    }

    @Benchmark
    public long intPush() {
        long leasts = 0;
        jdkInts.clear();
        for (int index = 0; index < SIZE; index++) {
            if (coffer) {
                cofferInts[index] = keys[index];
                Heaps.push(cofferInts, 0, index + 1);
                leasts += cofferInts[0];
            } else {
                jdkInts.add(keyList.get(index));
                leasts += jdkInts.element();
            }
        }
        return leasts;
    }

    /** Makes a heap and pops all of it, which is also what {@code sort_heap} does. */
    @Benchmark
    public long intMakeAndPop() {
        long digest = intMake();
        for (int size = SIZE; size > 0; size--) {
            digest = 31 * digest + (coffer ? Heaps.pop(cofferInts, 0, size) : jdkInts.remove());
        }
        return digest;
    }

    @Benchmark
    public int objectMake() {
        if (coffer) {
            System.arraycopy(items, 0, cofferItems, 0, SIZE);
            Heaps.make(cofferItems, 0, SIZE, Item.ORDER);
            return cofferItems[0].key();
        }
        jdkItems = new PriorityQueue<>(itemList);
        return jdkItems.element().key();
    }

    @Benchmark
    public long objectPush() {
        long leasts = 0;
        jdkItems.clear();
        for (int index = 0; index < SIZE; index++) {
            if (coffer) {
                cofferItems[index] = items[index];
                Heaps.push(cofferItems, 0, index + 1, Item.ORDER);
                leasts += cofferItems[0].key();
            } else {
                jdkItems.add(items[index]);
                leasts += jdkItems.element().key();
            }
        }
        return leasts;
    }

    @Benchmark
    public long objectMakeAndPop() {
        long digest = objectMake();
        for (int size = SIZE; size > 0; size--) {
            digest =
                    31 * digest
                            + (coffer
                                            ? Heaps.pop(cofferItems, 0, size, Item.ORDER)
                                            : jdkItems.remove())
                                    .key();
        }
        return digest;
    }

    /** An array that has been popped empty is in descending order, and so is no heap. */
    @Override
    List<?> contents() {
        if (coffer) {
            return List.of(
                    Heaps.isHeap(cofferInts, 0, SIZE) ? new TreeSet<>(boxed(cofferInts)) : Set.of(),
                    Heaps.isHeap(cofferItems, 0, SIZE, Item.ORDER)
                            ? new TreeSet<>(List.of(cofferItems))
                            : Set.of());
        }
        return List.of(new TreeSet<>(jdkInts), new TreeSet<>(jdkItems));
    }
}
