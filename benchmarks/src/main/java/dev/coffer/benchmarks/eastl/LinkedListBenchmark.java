package dev.coffer.benchmarks.eastl;

import dev.coffer.Handle;
import dev.coffer.linked.ObjectLinkedList;
import dev.coffer.linked.ObjectNodePool;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.ListIterator;
import org.openjdk.jmh.annotations.Benchmark;

/** {@link ObjectLinkedList} beside {@link LinkedList}. */
@SuppressWarnings("JdkObsolete") // LinkedList is the rival.
public class LinkedListBenchmark extends TwoSidedFamily {
    private final Item[] items = Item.each(keys);
    private final Item absent = new Item(-1);
    private final ObjectNodePool<Item> pool = new ObjectNodePool<>();
    private ObjectLinkedList<Item> cofferList = new ObjectLinkedList<>(pool);
    private ObjectLinkedList<Item> cofferSpare = new ObjectLinkedList<>(pool);
    private LinkedList<Item> jdkList = new LinkedList<>();
    private LinkedList<Item> jdkSpare = new LinkedList<>();

    @Override
    void fill() {
        pushBack();
    }

    @Benchmark
    public void pushBack() {
        if (coffer) {
            cofferList.clear();
        } else {
            jdkList.clear();
        }
        for (Item item : items) {
            append(item);
        }
    }

    @Benchmark
    public boolean find() {
        return coffer ? cofferList.find(absent) != Handle.NONE : jdkList.contains(absent);
    }

    /** Walks the list, and replaces each node with a new one. */
    @Benchmark
    public void insertAndErase() {
        if (coffer) {
            long node = cofferList.first();
            for (int index = SIZE - 1; index >= 0; index--) {
                long next = cofferList.next(node);
                cofferList.addAfter(node, items[index]);
                cofferList.remove(node);
                node = next;
            }
        } else {
            ListIterator<Item> walk = jdkList.listIterator();
            for (int index = SIZE - 1; index >= 0; index--) {
                walk.next();
                walk.remove();
                walk.add(items[index]);
            }
        }
    }

    /** Removes the one element that matches, and appends it. The time is per element passed. */
    @Benchmark
    public void remove() {
        Item target = items[SIZE / 2];
        if (coffer) {
            cofferList.removeIf(target::equals);
        } else {
            jdkList.removeIf(target::equals);
        }
        append(target);
    }

    @Benchmark
    public void reverse() {
        if (coffer) {
            cofferList.reverse();
        } else {
            Collections.reverse(jdkList);
        }
    }

    /** Moves each node from the front of one list to the front of another. */
    @Benchmark
    public void splice() {
        if (coffer) {
            ObjectLinkedList<Item> source = cofferList;
            for (int moved = 0; moved < SIZE; moved++) {
                source.move(source.first(), cofferSpare, cofferSpare.head());
            }
            cofferList = cofferSpare;
            cofferSpare = source;
        } else {
            LinkedList<Item> source = jdkList;
            for (int moved = 0; moved < SIZE; moved++) {
                jdkSpare.addFirst(source.removeFirst());
            }
            jdkList = jdkSpare;
            jdkSpare = source;
        }
    }

    @Override
    List<?> contents() {
        return List.copyOf(coffer ? cofferList.asQueue() : jdkList);
    }

    private void append(Item item) {
        if (coffer) {
            cofferList.addLast(item);
        } else {
            jdkList.addLast(item);
        }
    }
}
