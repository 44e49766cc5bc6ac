/** The off-heap allocators beside an Arena, malloc and jemalloc. */
@NullMarked
package dev.coffer.benchmarks.allocators;

import org.jspecify.annotations.NullMarked;
