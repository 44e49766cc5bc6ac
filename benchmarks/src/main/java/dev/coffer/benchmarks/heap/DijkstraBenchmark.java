package dev.coffer.benchmarks.heap;

import static dev.coffer.benchmarks.heap.Frontier.CELLS;
import static dev.coffer.benchmarks.heap.Frontier.SIDE;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Shortest paths from the middle of a 512×512 grid to every cell; the time is per cell. Costs lie
 * on the edges: on the cells, no priority would ever be lowered. All distances are exact as floats.
 */
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 300, timeUnit = TimeUnit.MILLISECONDS)
public class DijkstraBenchmark extends Settings {
    static final int SOURCE = CELLS / 2 + SIDE / 2;

    private static final int MAX_COST = 100;

    @Param({"int", "float"})
    public String priority = "int";

    @Param({"Coffer", "fastutil", "libGDX"})
    public String library = "Coffer";

    /** The costs of the edges from each cell to the next in its row, and in its column. */
    final byte[] across = costs(1);

    final byte[] down = costs(2);

    @SuppressWarnings("NullAway.Init") // JMH calls prepare first.
    Frontier frontier;

    @Setup
    public void prepare() {
        frontier = Frontier.of(library, priority);
    }

    @Benchmark
    public int dijkstra(Work work) {
        frontier.start(SOURCE);
        while (!frontier.isEmpty()) {
            expand(frontier.removeNearest());
            work.operations++;
        }
        return frontier.distance(0);
    }

    private void expand(int cell) {
        int column = cell % SIDE;
        if (column > 0) {
            frontier.relax(cell, cell - 1, across[cell - 1]);
        }
        if (column < SIDE - 1) {
            frontier.relax(cell, cell + 1, across[cell]);
        }
        if (cell >= SIDE) {
            frontier.relax(cell, cell - SIDE, down[cell - SIDE]);
        }
        if (cell < CELLS - SIDE) {
            frontier.relax(cell, cell + SIDE, down[cell]);
        }
    }

    private static byte[] costs(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        byte[] costs = new byte[CELLS];
        for (int cell = 0; cell < CELLS; cell++) {
            costs[cell] = (byte) random.nextInt(1, MAX_COST + 1);
        }
        return costs;
    }
}
