/** The table beside maps kept in step by hand, and beside CQEngine. */
@NullMarked
package dev.coffer.benchmarks.table;

import org.jspecify.annotations.NullMarked;
