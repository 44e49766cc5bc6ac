/** Maps whose keys are UUIDs. */
@NullMarked
package dev.coffer.benchmarks.pairs;

import org.jspecify.annotations.NullMarked;
