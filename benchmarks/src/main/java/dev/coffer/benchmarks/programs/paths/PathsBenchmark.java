package dev.coffer.benchmarks.programs.paths;

import dev.coffer.benchmarks.Settings;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A route planner that has loaded 160,000 junctions. A call finds the lengths of 24 trips, whose
 * ends lie 50 blocks apart.
 */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
public class PathsBenchmark extends Settings {
    @Param({"Coffer", "fastutil", "HPPC", "Eclipse", "JDK"})
    public String library = "Coffer";

    final RoadMap roads = new RoadMap(400);
    final List<RoadMap.Trip> trips = roads.newTrips(24, 50);

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    private Router router;

    @Setup
    public void prepare() {
        router = Router.of(library);
        for (Junction junction : roads.junctions) {
            router.add(junction);
        }
    }

    @Benchmark
    public int[] shortestPaths() {
        int[] distances = new int[trips.size()];
        for (int trip = 0; trip < distances.length; trip++) {
            distances[trip] = router.shortestDistance(trips.get(trip).from(), trips.get(trip).to());
        }
        return distances;
    }
}
