package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Many small maps of one library, whose sizes are spread over a doubling. One map alone would show
 * only the luck of its few keys.
 *
 * @param <A> an array of keys
 */
final class SmallMapWork<A> {
    static final int LOOK_UPS = 1 << 16;

    private static final int MAPS = 64;

    /** A program does a few look-ups in one small map, and then turns to another. */
    private static final int LOOK_UPS_A_VISIT = 8;

    private final KeyType<A> type;
    private final Library library;
    private final int[] sizes;

    /** Each map's keys, from an index that is a multiple of the greatest size. */
    private final A stored;

    private final int greatest;
    private final List<Contender<A>> visits = new ArrayList<>();
    private final A wanted;

    /** Makes maps of from {@code least} to twice as many entries. */
    SmallMapWork(KeyType<A> type, Library library, int least) {
        this.type = type;
        this.library = library;
        this.greatest = 2 * least;
        SplittableRandom random = new SplittableRandom(least);
        this.sizes = random.ints(MAPS, least, greatest + 1).toArray();
        // Random keys differ from map to map, but every map's ids start at the first.
        int period = type.pattern() == KeyPattern.RANDOM ? MAPS * greatest : greatest;
        this.stored =
                type.keys()
                        .of(
                                IntStream.range(0, MAPS * greatest).map(i -> i % period).toArray(),
                                greatest);
        List<Contender<A>> maps = IntStream.range(0, MAPS).mapToObj(this::fill).toList();
        int[] numbers = new int[LOOK_UPS];
        for (int first = 0; first < LOOK_UPS; first += LOOK_UPS_A_VISIT) {
            int map = random.nextInt(MAPS);
            visits.add(maps.get(map));
            for (int at = first; at < first + LOOK_UPS_A_VISIT; at++) {
                numbers[at] = (map * greatest + random.nextInt(sizes[map])) % period;
            }
        }
        this.wanted = type.keys().of(numbers, greatest);
    }

    long hit() {
        long sum = 0;
        int at = 0;
        for (Contender<A> map : visits) {
            sum += map.getAll(wanted, at, at + LOOK_UPS_A_VISIT);
            at += LOOK_UPS_A_VISIT;
        }
        return sum;
    }

    private Contender<A> fill(int number) {
        Contender<A> map = type.emptyMap().apply(library);
        for (int entry = 0; entry < sizes[number]; entry++) {
            map.put(stored, number * greatest + entry);
        }
        return map;
    }
}
