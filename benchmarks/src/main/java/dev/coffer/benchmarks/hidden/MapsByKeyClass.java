package dev.coffer.benchmarks.hidden;

import dev.coffer.benchmarks.Footprint;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map for each key class, all used from the same call sites. */
final class MapsByKeyClass {
    private final Object[][] keys = KeyClass.keys();
    private final Object[][] probes = KeyClass.probes();
    private final Integer[] values =
            IntStream.range(0, KeyClass.SIZE).boxed().toArray(Integer[]::new);
    private final KeyedMap[] maps;

    MapsByKeyClass(Supplier<KeyedMap> empty) {
        maps = Stream.generate(empty).limit(keys.length).toArray(KeyedMap[]::new);
        putAll();
    }

    double bytesPerEntry() {
        return Footprint.perElement(
                KeyClass.ALL_KEYS,
                new Object[] {keys, values},
                count -> count == 0 ? new KeyedMap[0] : maps);
    }

    /** The classes take turns at each key, so that the JIT's first profile has them all. */
    long lookUpAll() {
        long sum = 0;
        for (int index = 0; index < KeyClass.SIZE; index++) {
            for (int type = 0; type < maps.length; type++) {
                Integer value = maps[type].get().apply(probes[type][index]);
                sum += value == null ? -1 : value;
            }
        }
        return sum;
    }

    /** Puts each key back at once, since a map that emptied might shrink. */
    long removeAndPutAll() {
        long sum = 0;
        for (int index = 0; index < KeyClass.SIZE; index++) {
            for (int type = 0; type < maps.length; type++) {
                Integer value = maps[type].remove().apply(keys[type][index]);
                maps[type].put().accept(keys[type][index], values[index]);
                sum += value == null ? -1 : value;
            }
        }
        return sum;
    }

    private void putAll() {
        for (int index = 0; index < KeyClass.SIZE; index++) {
            for (int type = 0; type < maps.length; type++) {
                maps[type].put().accept(keys[type][index], values[index]);
            }
        }
    }
}
