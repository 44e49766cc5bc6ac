package dev.coffer.benchmarks.programs.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * A square grid of two-way roads with a fifth of them missing. Ids are like those of a map that
 * many people have drawn: short consecutive runs along a street, scattered over 34 bits.
 */
final class RoadMap {
    static final int ID_BITS = 34;

    private static final int LONGEST_RUN = 16;

    final Junction[] junctions;

    private final int side;
    private final SplittableRandom random = new SplittableRandom(5);

    record Trip(long from, long to) {}

    RoadMap(int side) {
        this.side = side;
        long[] ids = newIds(side * side);
        int[] east = newLengths(ids.length);
        int[] south = newLengths(ids.length);
        junctions = new Junction[ids.length];
        for (int at = 0; at < ids.length; at++) {
            int[] ends = {at - 1, at + 1, at - side, at + side};
            int[] lengths = {
                at % side > 0 ? east[at - 1] : 0,
                at % side < side - 1 ? east[at] : 0,
                at >= side ? south[at - side] : 0,
                at < ids.length - side ? south[at] : 0
            };
            long[] neighbours = new long[ends.length];
            int roads = 0;
            for (int way = 0; way < ends.length; way++) {
                if (lengths[way] > 0) {
                    neighbours[roads] = ids[ends[way]];
                    lengths[roads++] = lengths[way];
                }
            }
            junctions[at] =
                    new Junction(
                            ids[at],
                            Arrays.copyOf(neighbours, roads),
                            Arrays.copyOf(lengths, roads));
        }
    }

    /** Returns trips whose ends lie so many blocks apart. */
    List<Trip> newTrips(int count, int blocks) {
        List<Trip> trips = new ArrayList<>();
        while (trips.size() < count) {
            int from = random.nextInt(side - blocks) * side + random.nextInt(side - blocks);
            int across = random.nextInt(blocks + 1);
            Junction start = junctions[from];
            Junction end = junctions[from + across + (blocks - across) * side];
            // A junction that has all its roads is hardly ever cut off from the rest.
            if (start.neighbours.length == 4 && end.neighbours.length == 4) {
                trips.add(new Trip(start.id, end.id));
            }
        }
        return trips;
    }

    private long[] newIds(int count) {
        long[] ids = new long[count];
        Set<Long> runs = new HashSet<>();
        int filled = 0;
        while (filled < count) {
            long first = random.nextLong(1, 1L << ID_BITS) & -LONGEST_RUN;
            if (runs.add(first)) {
                int length = Math.min(random.nextInt(1, LONGEST_RUN + 1), count - filled);
                long start = first + random.nextInt(LONGEST_RUN - length + 1);
                for (int step = 0; step < length; step++) {
                    ids[filled++] = start + step;
                }
            }
        }
        return ids;
    }

    /** A length of zero stands for a missing road. */
    private int[] newLengths(int count) {
        int[] lengths = new int[count];
        Arrays.setAll(lengths, _ -> random.nextInt(5) == 0 ? 0 : random.nextInt(20, 400));
        return lengths;
    }
}
