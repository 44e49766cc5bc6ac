package dev.coffer.benchmarks.eastl;

import java.util.Arrays;
import java.util.Comparator;

/** Stands for EASTL's {@code TestObject} and {@code ValuePair}: a small object with an order. */
record Item(int key) implements Comparable<Item> {
    static final Comparator<Item> ORDER = Comparator.naturalOrder();

    static Item[] each(int[] keys) {
        return Arrays.stream(keys).mapToObj(Item::new).toArray(Item[]::new);
    }

    @Override
    public int compareTo(Item other) {
        return Integer.compare(key, other.key);
    }
}
