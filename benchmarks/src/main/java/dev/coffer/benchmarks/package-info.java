/** Runs the JMH benchmarks and writes their tables. */
@NullMarked
package dev.coffer.benchmarks;

import org.jspecify.annotations.NullMarked;
