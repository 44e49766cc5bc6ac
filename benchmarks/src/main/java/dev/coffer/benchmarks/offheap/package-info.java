/** Off-heap allocators and containers beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.offheap;

import org.jspecify.annotations.NullMarked;
