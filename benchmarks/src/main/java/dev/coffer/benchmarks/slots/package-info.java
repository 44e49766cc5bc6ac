/** The slot map beside a hash map with a counter. */
@NullMarked
package dev.coffer.benchmarks.slots;

import org.jspecify.annotations.NullMarked;
