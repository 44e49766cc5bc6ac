package dev.coffer.benchmarks.programs.paths;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private static final int[] EXPECTED = plainDistances();

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil", "HPPC", "Eclipse", "JDK"})
    void eachRouterFindsWhatAPlainSearchDoes(String library) {
        PathsBenchmark program = new PathsBenchmark();
        program.library = library;
        program.prepare();
        assertArrayEquals(EXPECTED, program.shortestPaths());
        assertArrayEquals(EXPECTED, program.shortestPaths());
    }

    @Test
    void everyTripIsLongAndPossible() {
        assertTrue(
                Arrays.stream(EXPECTED).allMatch(distance -> distance > 5_000),
                Arrays.toString(EXPECTED));
    }

    private static int[] plainDistances() {
        PathsBenchmark program = new PathsBenchmark();
        Map<Long, Junction> junctions = new HashMap<>();
        for (Junction junction : program.roads.junctions) {
            junctions.put(junction.id, junction);
        }
        assertEquals(program.roads.junctions.length, junctions.size());
        return program.trips.stream().mapToInt(trip -> plainDistance(junctions, trip)).toArray();
    }

    /** Queues every road, and takes the first arrival at each junction. */
    private static int plainDistance(Map<Long, Junction> junctions, RoadMap.Trip trip) {
        record Arrival(long id, int distance) {}
        Set<Long> seen = new HashSet<>();
        PriorityQueue<Arrival> arrivals =
                new PriorityQueue<>(Comparator.comparingInt(Arrival::distance));
        Arrival next = new Arrival(trip.from(), 0);
        for (; next.id() != trip.to(); next = arrivals.remove()) {
            if (seen.add(next.id())) {
                Junction junction = Objects.requireNonNull(junctions.get(next.id()));
                for (int road = 0; road < junction.neighbours.length; road++) {
                    arrivals.add(
                            new Arrival(
                                    junction.neighbours[road],
                                    next.distance() + junction.lengths[road]));
                }
            }
        }
        return next.distance();
    }
}
