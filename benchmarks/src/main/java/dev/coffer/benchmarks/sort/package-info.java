/** Sorts beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.sort;

import org.jspecify.annotations.NullMarked;
