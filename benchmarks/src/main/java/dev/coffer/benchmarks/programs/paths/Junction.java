package dev.coffer.benchmarks.programs.paths;

/** A node of the graph, with the id at the far end of each of its roads, and that road's length. */
final class Junction {
    final long id;
    final long[] neighbours;
    final int[] lengths;

    Junction(long id, long[] neighbours, int[] lengths) {
        this.id = id;
        this.neighbours = neighbours;
        this.lengths = lengths;
    }
}
