package dev.coffer.benchmarks.heap;

import static dev.coffer.benchmarks.heap.Frontier.CELLS;
import static dev.coffer.benchmarks.heap.Frontier.SIDE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Work;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SameWorkTest {
    /** Only the shortest distances make each cell as far as its best neighbour plus the edge. */
    @ParameterizedTest
    @CsvSource({"Coffer,int", "Coffer,float", "fastutil,int", "fastutil,float", "libGDX,float"})
    void everyLibraryFindsTheShortestPaths(String library, String priority) {
        DijkstraBenchmark search = new DijkstraBenchmark();
        search.library = library;
        search.priority = priority;
        search.prepare();
        Work work = new Work();
        search.dijkstra(work);
        search.dijkstra(work);
        assertEquals(2 * CELLS, work.operations);

        Frontier found = search.frontier;
        for (int cell = 0; cell < CELLS; cell++) {
            int best = cell == DijkstraBenchmark.SOURCE ? 0 : Integer.MAX_VALUE;
            if (cell % SIDE > 0) {
                best = Math.min(best, found.distance(cell - 1) + search.across[cell - 1]);
            }
            if (cell % SIDE < SIDE - 1) {
                best = Math.min(best, found.distance(cell + 1) + search.across[cell]);
            }
            if (cell >= SIDE) {
                best = Math.min(best, found.distance(cell - SIDE) + search.down[cell - SIDE]);
            }
            if (cell < CELLS - SIDE) {
                best = Math.min(best, found.distance(cell + SIDE) + search.down[cell]);
            }
            assertEquals(best, found.distance(cell));
        }
    }
}
