/** Pools that lend objects and take them back. */
@NullMarked
package dev.coffer.benchmarks.pool;

import org.jspecify.annotations.NullMarked;
