/** Shortest paths in a graph with sparse ids, written for each library. */
@NullMarked
package dev.coffer.benchmarks.programs.paths;

import org.jspecify.annotations.NullMarked;
