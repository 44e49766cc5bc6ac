/** Intrusive lists beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.intrusive;

import org.jspecify.annotations.NullMarked;
