/** Bit sets beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.bits;

import org.jspecify.annotations.NullMarked;
