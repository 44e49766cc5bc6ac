/** Sums over primitive streams, sequential and parallel. */
@NullMarked
package dev.coffer.benchmarks.stream;

import org.jspecify.annotations.NullMarked;
