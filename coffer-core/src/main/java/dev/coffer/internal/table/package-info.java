/** The structures of a table's indexes that need nothing of the table. */
@NullMarked
package dev.coffer.internal.table;

import org.jspecify.annotations.NullMarked;
