/** Sets and maps that keep their keys in the order of insertion. */
@NullMarked
package dev.coffer.benchmarks.order;

import org.jspecify.annotations.NullMarked;
