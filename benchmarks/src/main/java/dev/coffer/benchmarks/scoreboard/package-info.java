/** Runs the suites, and writes their one table and chart. */
@NullMarked
package dev.coffer.benchmarks.scoreboard;

import org.jspecify.annotations.NullMarked;
