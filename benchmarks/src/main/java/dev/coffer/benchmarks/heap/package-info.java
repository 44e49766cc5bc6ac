/** Addressable heaps beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.heap;

import org.jspecify.annotations.NullMarked;
