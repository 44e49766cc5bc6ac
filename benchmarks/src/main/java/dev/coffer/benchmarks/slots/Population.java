package dev.coffer.benchmarks.slots;

import dev.coffer.algorithm.Permutations;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.CompilerControl;

/**
 * A presized map that has turned over several times. So slots are in no order, and the live ids
 * have gaps, as in a game that has run for a while.
 */
final class Population {
    /** So many random picks are too many for a branch predictor to learn. */
    static final int PICKS = 1 << 17;

    final Registry registry;
    final Object[] values;

    /** The id of each value. */
    final long[] ids;

    /** Random numbers of values. */
    final int[] picks;

    /** Shuffles of all the values' numbers, one after the other. */
    private final int[] shuffles;

    private int shuffleStart;

    Population(String library, int size) {
        Random random = new Random(size);
        registry = Registry.withRoomFor(library, size);
        values = IntStream.range(0, size).mapToObj(number -> new int[] {number}).toArray();
        ids = new long[size];
        picks = random.ints(PICKS, 0, size).toArray();
        shuffles =
                IntStream.range(0, Math.ceilDiv(PICKS, size) * size).map(i -> i % size).toArray();
        for (int from = 0; from < shuffles.length; from += size) {
            Permutations.shuffle(shuffles, from, from + size, random.nextLong());
        }
        insertAll();
        random.ints(4L * size, 0, size).forEach(this::replace);
    }

    void replace(int number) {
        ids[number] = registry.insert(registry.remove(ids[number]));
    }

    /** Fills the map if it is empty, and returns how many values that took. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    int insertAll() {
        // Locals, since the compiler reloads fields after every store of a reference.
        Registry map = registry;
        Object[] from = values;
        long[] into = ids;
        int before = map.size();
        for (int number = before; number < from.length; number++) {
            into[number] = map.insert(from[number]);
        }
        return registry.size() - before;
    }

    /** Empties the map in a random order, and returns how many values it had. */
    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    int removeAll() {
        int before = registry.size();
        shuffleStart = (shuffleStart + values.length) % shuffles.length;
        Registry map = registry;
        long[] known = ids;
        int[] order = shuffles;
        for (int i = shuffleStart, end = shuffleStart + before; i < end; i++) {
            map.remove(known[order[i]]);
        }
        return before - registry.size();
    }
}
