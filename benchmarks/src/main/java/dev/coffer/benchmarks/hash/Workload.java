package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import dev.coffer.benchmarks.Work;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The kinds of work on one library's maps of one size.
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
    private final Kind kind;
    private final int size;
    private final int length;
    private final A keys;
    private final Contender<A>[] maps;
    private int position;

    /** What a workload is prepared for. */
    enum Kind {
        HIT,
        HIT_IN_ORDER,
        DEPENDENT_HIT,
        MISS,
        INSERT,
        CHURN,
        ITERATE,
        CURSOR_WALK;

        /** Returns the kind that a benchmark's method is named for. */
        static Kind of(String benchmark) {
            String method = benchmark.substring(benchmark.lastIndexOf('.') + 1);
            return valueOf(method.replaceAll("(?=[A-Z])", "_").toUpperCase(Locale.ROOT));
        }
    }

    @SuppressWarnings("unchecked") // The array holds only this type's maps.
    Workload(KeyType<A> type, Library library, int size, Kind kind) {
        this.type = type;
        this.library = library;
        this.kind = kind;
        this.size = size;
        this.length = Math.max(SEQUENCE, kind == Kind.CHURN ? size + size / 2 : size);

        int mapCount =
                switch (kind) {
                    case INSERT -> 0;
                    case ITERATE, CURSOR_WALK -> Math.ceilDiv(SCANNED, size);
                    default -> 1;
                };
        A stored = keysFor(IntStream.range(0, length));
        this.maps = (Contender<A>[]) new Contender<?>[mapCount];
        for (int i = 0; i < mapCount; i++) {
            maps[i] = fill(stored, i * size);
        }
        int oldest = type.pattern() == KeyPattern.WINDOW && kind == Kind.HIT ? slide(maps[0]) : 0;
        this.keys =
                switch (kind) {
                    case HIT, DEPENDENT_HIT ->
                            keysFor(new SplittableRandom(size).ints(length, oldest, oldest + size));
                    case HIT_IN_ORDER -> keysFor(IntStream.range(0, length).map(i -> i % size));
                    case MISS -> keysFor(IntStream.range(length, 2 * length));
                    default -> stored;
                };
    }

    /** Returns the workloads that together stand for a size. */
    static List<Workload<?>> around(int size, KeyType<?> type, Library library, Kind kind) {
        return Arrays.stream(sizesAround(size))
                .<Workload<?>>mapToObj(entries -> new Workload<>(type, library, entries, kind))
                .toList();
    }

    /** Does the work that the workloads were prepared for, counts it, and returns a digest. */
    static long run(List<Workload<?>> workloads, Work work) {
        long sum = 0;
        for (Workload<?> workload : workloads) {
            sum += workload.run();
            work.operations += workload.operations();
        }
        return sum;
    }

    /** Returns the four sizes that stand for the doubling around this one, evenly spaced in log. */
    static int[] sizesAround(int size) {
        return IntStream.range(0, 4).map(i -> (int) (size * Math.pow(2, (i - 1.5) / 4))).toArray();
    }

    long run() {
        return switch (kind) {
            case HIT, HIT_IN_ORDER, DEPENDENT_HIT, MISS -> lookUp();
            case INSERT -> System.identityHashCode(insert());
            case CHURN -> churn();
            case ITERATE, CURSOR_WALK -> iterate();
        };
    }

    /** Fills a new map, growth included. */
    Object insert() {
        position = position + 2 * size <= length ? position + size : 0;
        Contender<A> map = fill(keys, position);
        map.discard();
        return map.map();
    }

    long iterate() {
        long sum = 0;
        for (Contender<A> map : maps) {
            sum += kind == Kind.CURSOR_WALK ? map.walk() : map.scan();
        }
        return sum;
    }

    A keys() {
        return keys;
    }

    private int operations() {
        return switch (kind) {
            case INSERT -> size;
            case ITERATE, CURSOR_WALK -> maps.length * size;
            default -> STEPS;
        };
    }

    private long lookUp() {
        long sum = 0;
        for (int left = STEPS; left > 0; ) {
            int count = Math.min(left, length - position);
            sum +=
                    kind == Kind.DEPENDENT_HIT
                            ? maps[0].getEachAfterTheLast(keys, position, position + count)
                            : maps[0].getAll(keys, position, position + count);
            position = (position + count) % length;
            left -= count;
        }
        return sum;
    }

    /** Slides a window over the keys: each step removes the oldest and puts a new one. */
    private int churn() {
        for (int left = STEPS; left > 0; ) {
            int newest = (position + size) % length;
            int count =
                    Math.min(Math.min(left, length - size), length - Math.max(position, newest));
            churn(maps[0], keys, position, newest, count);
            if (type.pattern().isCounted()) {
                type.raise().by(length, keys, position, position + count);
            }
            position = (position + count) % length;
            left -= count;
        }
        return position;
    }

    /** Replaces a map's keys two and a half times over, and returns the oldest's number. */
    private int slide(Contender<A> map) {
        int steps = 2 * size + size / 2;
        churn(map, keysFor(IntStream.range(0, steps + size)), 0, size, steps);
        return steps;
    }

    private A keysFor(IntStream numbers) {
        return type.keys().of(numbers.toArray(), size);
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
