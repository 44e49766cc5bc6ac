/** A history beside whole copies, and beside undoing by hand. */
@NullMarked
package dev.coffer.benchmarks.rollback;

import org.jspecify.annotations.NullMarked;
