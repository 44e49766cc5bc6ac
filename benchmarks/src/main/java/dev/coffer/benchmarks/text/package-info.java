/** Text beside its rivals. */
@NullMarked
package dev.coffer.benchmarks.text;

import org.jspecify.annotations.NullMarked;
