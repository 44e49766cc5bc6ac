/** The reference game at three sizes. */
@NullMarked
package dev.coffer.benchmarks.skirmish;

import org.jspecify.annotations.NullMarked;
