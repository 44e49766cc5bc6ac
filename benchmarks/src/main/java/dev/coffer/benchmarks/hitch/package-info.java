/** The pause when a large hash map grows, and the price of a map that has none. */
@NullMarked
package dev.coffer.benchmarks.hitch;

import org.jspecify.annotations.NullMarked;
