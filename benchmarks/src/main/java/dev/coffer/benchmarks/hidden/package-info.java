/** Two costs that microbenchmarks hide: cold caches, and call sites that many classes share. */
@NullMarked
package dev.coffer.benchmarks.hidden;

import org.jspecify.annotations.NullMarked;
