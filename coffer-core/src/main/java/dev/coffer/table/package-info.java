/** A table of rows under any number of indexes, and a history for rollback. */
@NullMarked
package dev.coffer.table;

import org.jspecify.annotations.NullMarked;
