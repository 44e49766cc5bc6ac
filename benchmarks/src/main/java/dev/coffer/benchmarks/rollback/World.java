package dev.coffer.benchmarks.rollback;

import dev.coffer.hash.LongLongMap;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.memory.Container;
import dev.coffer.ordered.LongHeap;
import dev.coffer.ordered.LongLongTreeMap;
import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.LongList;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** A container of a million elements, and one frame's changes to it. */
record World(Function<String, Past> past, Runnable frame) {
    static final int SIZE = 1_000_000;

    static World of(String name) {
        SplittableRandom random = new SplittableRandom(2);
        return switch (name) {
            case "table, one column" -> army(army -> army::wound);
            case "table, mixed" -> army(army -> army::fight);
            case "table, every row" -> army(army -> army::march);
            case "list" -> list(random);
            case "hash map" -> hashMap(random);
            case "tree map" -> treeMap(random);
            case "slot map" -> slotMap(random);
            case "heap" -> heap(random);
            case "node pool" -> nodePool(random);
            case "bit set" -> bits(random);
            default -> throw new IllegalArgumentException(name);
        };
    }

    private static World army(Function<Army, Runnable> frame) {
        Army army = new Army(SIZE);
        return new World(library -> Past.of(library, army.table), frame.apply(army));
    }

    private static World list(SplittableRandom random) {
        LongList list = LongList.of(random.longs(SIZE).toArray());
        return changing(list, random, index -> list.set(index, random.nextLong()));
    }

    /** One change in five replaces an entry, and the others overwrite a value. */
    private static World hashMap(SplittableRandom random) {
        long[] keys = random.longs(SIZE).toArray();
        LongLongMap map = new LongLongMap();
        Arrays.stream(keys).forEach(key -> map.put(key, key));
        return changing(
                map,
                random,
                index -> {
                    if (index % 5 == 0) {
                        map.remove(keys[index]);
                        keys[index] = random.nextLong();
                    }
                    map.addTo(keys[index], 1);
                });
    }

    private static World treeMap(SplittableRandom random) {
        long[] keys = random.longs(SIZE).toArray();
        LongLongTreeMap map = new LongLongTreeMap();
        Arrays.stream(keys).forEach(key -> map.put(key, key));
        return changing(
                map,
                random,
                index -> {
                    if (index % 5 == 0) {
                        map.remove(keys[index]);
                        keys[index] = random.nextLong();
                    }
                    map.addTo(keys[index], 1);
                });
    }

    private static World slotMap(SplittableRandom random) {
        String[] names = {"elf", "orc", "troll"};
        SlotMap<String> map = new SlotMap<>();
        long[] handles = new long[SIZE];
        Arrays.setAll(handles, index -> map.add(names[index % names.length]));
        return changing(
                map,
                random,
                index -> {
                    String name = names[random.nextInt(names.length)];
                    if (index % 5 == 0) {
                        map.remove(handles[index]);
                        handles[index] = map.add(name);
                    } else {
                        map.set(handles[index], name);
                    }
                });
    }

    /** Timers that fire and are set again. */
    private static World heap(SplittableRandom random) {
        LongHeap heap = new LongHeap();
        heap.addAll(random.longs(SIZE, 0, SIZE).toArray());
        return changing(heap, random, delay -> heap.replaceFirst(heap.getFirst() + delay));
    }

    /** A queue in which nodes go to the back. */
    private static World nodePool(SplittableRandom random) {
        IntNodePool pool = new IntNodePool();
        IntLinkedList queue = new IntLinkedList(pool);
        long[] nodes = new long[SIZE];
        Arrays.setAll(nodes, queue::addLast);
        return changing(
                pool,
                random,
                index -> {
                    if (index % 5 == 0) {
                        nodes[index] = queue.addLast(queue.remove(nodes[index]));
                    } else {
                        pool.set(nodes[index], random.nextInt());
                    }
                });
    }

    /** It has a million words, of which one in a hundred changes. */
    private static World bits(SplittableRandom random) {
        Bits bits = new Bits();
        bits.set(0, SIZE * Long.SIZE);
        return changing(bits, random, word -> bits.flip(word * Long.SIZE + word % Long.SIZE));
    }

    private static <C extends Container<C>> World changing(
            C container, SplittableRandom random, IntConsumer change) {
        return new World(
                library -> Past.of(library, container),
                () -> {
                    for (int count = SIZE / 100; count > 0; count--) {
                        change.accept(random.nextInt(SIZE));
                    }
                });
    }
}
