/** An LRU cache under skewed traffic, written for each library. */
@NullMarked
package dev.coffer.benchmarks.programs.cache;

import org.jspecify.annotations.NullMarked;
