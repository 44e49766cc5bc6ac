/** Hash maps beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.hash;

import org.jspecify.annotations.NullMarked;
