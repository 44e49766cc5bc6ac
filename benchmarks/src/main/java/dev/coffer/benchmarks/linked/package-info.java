/** Range moves in linked lists. */
@NullMarked
package dev.coffer.benchmarks.linked;

import org.jspecify.annotations.NullMarked;
