/** Coffer's wider keys and values, beside maps that are made for narrow ones. */
@NullMarked
package dev.coffer.benchmarks.widening;

import org.jspecify.annotations.NullMarked;
