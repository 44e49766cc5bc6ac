package dev.coffer.benchmarks.eastl;

import dev.coffer.Cursor;
import dev.coffer.benchmarks.Total;
import dev.coffer.ordered.ObjectIntTreeMap;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import org.openjdk.jmh.annotations.Benchmark;

/** {@link ObjectIntTreeMap} beside {@link TreeMap}. */
public class TreeMapBenchmark extends TwoSidedFamily {
    private final Item[] items = Item.each(keys);
    private final Item[] probeItems = Item.each(probes);
    private final ObjectIntTreeMap<Item> cofferMap = new ObjectIntTreeMap<>();
    private final TreeMap<Item, Integer> jdkMap = new TreeMap<>();

    @Override
    void fill() {
        insertAll();
    }

    @Benchmark
    public void clearAndInsert() {
        if (coffer) {
            cofferMap.clear();
        } else {
            jdkMap.clear();
        }
        insertAll();
    }

    @Benchmark
    public long find() {
        long sum = 0;
        for (Item probe : probeItems) {
            sum += coffer ? cofferMap.getOrDefault(probe, -1) : jdkMap.getOrDefault(probe, -1);
        }
        return sum;
    }

    @Benchmark
    public long lowerBound() {
        long sum = 0;
        for (Item probe : probeItems) {
            sum +=
                    (coffer ? cofferMap.keyAt(cofferMap.ceiling(probe)) : jdkMap.ceilingKey(probe))
                            .key();
        }
        return sum;
    }

    @Benchmark
    public long iteration() {
        Total total = new Total();
        if (coffer) {
            cofferMap.forEach((item, value) -> total.value += item.key() + value);
        } else {
            jdkMap.forEach((item, value) -> total.value += item.key() + value);
        }
        return total.value;
    }

    @Benchmark
    public int eraseKeyAndInsert() {
        int count = 0;
        for (Item item : items) {
            count += (coffer ? cofferMap.remove(item) : jdkMap.remove(item) != null) ? 1 : 0;
        }
        insertAll();
        return count;
    }

    /** Removes every entry in the course of a walk. */
    @Benchmark
    public long erasePositionAndInsert() {
        long digest = 0;
        if (coffer) {
            for (long at = cofferMap.first(); at != Cursor.END; at = cofferMap.removeAt(at)) {
                digest = 31 * digest + cofferMap.valueAt(at);
            }
            digest += cofferMap.size();
        } else {
            for (Iterator<Integer> walk = jdkMap.values().iterator();
                    walk.hasNext();
                    walk.remove()) {
                digest = 31 * digest + walk.next();
            }
            digest += jdkMap.size();
        }
        insertAll();
        return digest;
    }

    @Override
    List<?> contents() {
        return List.of(new TreeMap<>(coffer ? cofferMap.asMap() : jdkMap));
    }

    private void insertAll() {
        for (int index = 0; index < SIZE; index++) {
            if (coffer) {
                cofferMap.put(items[index], index);
            } else {
                jdkMap.put(items[index], index);
            }
        }
    }
}
