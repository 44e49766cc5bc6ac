/** Deques beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.deque;

import org.jspecify.annotations.NullMarked;
