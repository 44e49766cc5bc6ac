/** Saving and loading a large map. */
@NullMarked
package dev.coffer.benchmarks.save;

import org.jspecify.annotations.NullMarked;
