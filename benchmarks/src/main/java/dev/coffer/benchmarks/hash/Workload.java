package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The five kinds of work on one library's maps of one size.
 *
 * @param <A> an array of keys
 */
final class Workload<A> {
    /** Look-ups or churn steps per call: enough that warming the caches does not count. */
    static final int STEPS = 1 << 19;

    /** Key sequences are at least this long, so that no branch predictor can learn them. */
    private static final int SEQUENCE = 1 << 16;

    /** A scan covers at least this many entries, in several maps, for the same reason. */
    private static final int SCANNED = 1 << 13;

    private final KeyType<A> type;
    private final Library library;
    private final int size;
    private final int length;
    private final A keys;
    private final Contender<A>[] maps;
    private int position;

    /** What a workload is prepared for. */
    enum Kind {
        HIT,
        MISS,
        INSERT,
        CHURN,
        ITERATE
    }

    @SuppressWarnings("unchecked") // The array holds only this type's maps.
    Workload(KeyType<A> type, Library library, int size, Kind kind) {
        this.type = type;
        this.library = library;
        this.size = size;
        this.length = Math.max(SEQUENCE, kind == Kind.CHURN ? size + size / 2 : size);

        int mapCount =
                switch (kind) {
                    case INSERT -> 0;
                    case ITERATE -> Math.ceilDiv(SCANNED, size);
                    default -> 1;
                };
        A stored = type.keysOf().apply(IntStream.range(0, length).toArray());
        this.maps = (Contender<A>[]) new Contender<?>[mapCount];
        for (int i = 0; i < mapCount; i++) {
            maps[i] = fill(stored, i * size);
        }
        this.keys =
                switch (kind) {
                    case HIT ->
                            type.keysOf()
                                    .apply(
                                            new SplittableRandom(size)
                                                    .ints(length, 0, size)
                                                    .toArray());
                    case MISS -> type.keysOf().apply(IntStream.range(length, 2 * length).toArray());
                    default -> stored;
                };
    }

    /** Returns the four sizes that stand for the doubling around this one, evenly spaced in log. */
    static int[] sizesAround(int size) {
        return IntStream.range(0, 4).map(i -> (int) (size * Math.pow(2, (i - 1.5) / 4))).toArray();
    }

    long lookUp() {
        long sum = 0;
        for (int left = STEPS; left > 0; ) {
            int count = Math.min(left, length - position);
            sum += maps[0].getAll(keys, position, position + count);
            position = (position + count) % length;
            left -= count;
        }
        return sum;
    }

    /** Fills a new map, growth included. */
    Object insert() {
        position = position + 2 * size <= length ? position + size : 0;
        Contender<A> map = fill(keys, position);
        map.discard();
        return map.map();
    }

    /** Slides a window over the keys: each step removes the oldest and puts a new one. */
    void churn() {
        for (int left = STEPS; left > 0; ) {
            int newest = (position + size) % length;
            int count = Math.min(left, length - Math.max(position, newest));
            churn(maps[0], keys, position, newest, count);
            position = (position + count) % length;
            left -= count;
        }
    }

    long iterate() {
        long sum = 0;
        for (Contender<A> map : maps) {
            sum += map.scan();
        }
        return sum;
    }

    A keys() {
        return keys;
    }

    int size() {
        return size;
    }

    int entries() {
        return maps.length * size;
    }

    private Contender<A> fill(A source, int from) {
        Contender<A> map = type.emptyMap().apply(library);
        for (int index = from; index < from + size; index++) {
            map.put(source, index);
        }
        return map;
    }

    private static <A> void churn(Contender<A> map, A keys, int oldest, int newest, int count) {
        for (int step = 0; step < count; step++) {
            map.remove(keys, oldest + step);
            map.put(keys, newest + step);
        }
    }
}
