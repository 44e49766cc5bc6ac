package dev.coffer.benchmarks.eastl;

import dev.coffer.Cursor;
import dev.coffer.benchmarks.Total;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.ObjectIntMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Maps from {@code int} to an object and from {@code String} to {@code int}, beside {@link
 * HashMap}.
 */
public class HashMapBenchmark extends TwoSidedFamily {
    private static final Item ABSENT = new Item(-1);

    private final Item[] items = Item.each(keys);
    private final String[] names = namesOf(keys);
    private final String[] probeNames = namesOf(probes);

    /** The probes' names end to end, as a parser would meet them. */
    private final String line = String.join("", probeNames);

    private final int nameLength = names[0].length();
    private final IntObjectMap<Item> cofferByInt = new IntObjectMap<>();
    private final ObjectIntMap<String> cofferByName = new ObjectIntMap<>();
    private final HashMap<Integer, Item> jdkByInt = new HashMap<>();
    private final HashMap<String, Integer> jdkByName = new HashMap<>();

    @Override
    void fill() {
        intClearAndInsert();
        stringClearAndInsert();
    }

    @Benchmark
    public void intClearAndInsert() {
        if (coffer) {
            cofferByInt.clear();
        } else {
            jdkByInt.clear();
        }
        insertItems();
    }

    @Benchmark
    public long intFind() {
        long sum = 0;
        for (int probe : probes) {
            sum +=
                    (coffer
                                    ? cofferByInt.getOrDefault(probe, ABSENT)
                                    : jdkByInt.getOrDefault(probe, ABSENT))
                            .key();
        }
        return sum;
    }

    @Benchmark
    public long intIteration() {
        Total total = new Total();
        if (coffer) {
            cofferByInt.forEach((key, item) -> total.value += key + item.key());
        } else {
            jdkByInt.forEach((key, item) -> total.value += key + item.key());
        }
        return total.value;
    }

    @Benchmark
    public int intEraseKeyAndInsert() {
        int count = 0;
        for (int key : keys) {
            count += (coffer ? cofferByInt.remove(key) : jdkByInt.remove(key) != null) ? 1 : 0;
        }
        insertItems();
        return count;
    }

    /** Removes every entry in the course of a walk. */
    @Benchmark
    public long intErasePositionAndInsert() {
        long sum = 0;
        if (coffer) {
            for (long at = cofferByInt.first(); at != Cursor.END; at = cofferByInt.removeAt(at)) {
                sum += cofferByInt.valueAt(at).key();
            }
            sum += cofferByInt.size();
        } else {
            for (Iterator<Item> walk = jdkByInt.values().iterator();
                    walk.hasNext();
                    walk.remove()) {
                sum += walk.next().key();
            }
            sum += jdkByInt.size();
        }
        insertItems();
        return sum;
    }

    @Benchmark
    public void stringClearAndInsert() {
        if (coffer) {
            cofferByName.clear();
        } else {
            jdkByName.clear();
        }
        insertNames();
    }

    @Benchmark
    public long stringFind() {
        long sum = 0;
        for (String name : probeNames) {
            sum += coffer ? cofferByName.getOrDefault(name, -1) : jdkByName.getOrDefault(name, -1);
        }
        return sum;
    }

    /** Looks up part of a longer text, which the JDK must first copy out. */
    @Benchmark
    public long stringFindAs() {
        long sum = 0;
        for (int from = 0; from < line.length(); from += nameLength) {
            if (coffer) {
                long at = cofferByName.findText(line, from, from + nameLength);
                sum += at == Cursor.END ? -1 : cofferByName.valueAt(at);
            } else {
                sum += jdkByName.getOrDefault(line.substring(from, from + nameLength), -1);
            }
        }
        return sum;
    }

    @Benchmark
    public int stringEraseKeyAndInsert() {
        int count = 0;
        for (String name : names) {
            count += (coffer ? cofferByName.remove(name) : jdkByName.remove(name) != null) ? 1 : 0;
        }
        insertNames();
        return count;
    }

    @Override
    List<?> contents() {
        return List.of(
                new TreeMap<>(coffer ? cofferByInt.asMap() : jdkByInt),
                new TreeMap<>(coffer ? cofferByName.asMap() : jdkByName));
    }

    private void insertItems() {
        for (Item item : items) {
            if (coffer) {
                cofferByInt.put(item.key(), item);
            } else {
                jdkByInt.put(item.key(), item);
            }
        }
    }

    private void insertNames() {
        for (int index = 0; index < SIZE; index++) {
            if (coffer) {
                cofferByName.put(names[index], index);
            } else {
                jdkByName.put(names[index], index);
            }
        }
    }

    private static String[] namesOf(int[] numbers) {
        return Arrays.stream(numbers)
                .mapToObj(number -> "unit-" + (100_000 + number))
                .toArray(String[]::new);
    }
}
