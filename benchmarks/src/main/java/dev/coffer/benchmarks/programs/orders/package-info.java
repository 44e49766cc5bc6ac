/** A limit order book with cancels, written for Coffer and for each rival. */
@NullMarked
package dev.coffer.benchmarks.programs.orders;

import org.jspecify.annotations.NullMarked;
