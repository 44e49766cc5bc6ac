/** The machinery of the string pool: its blocks, its table and its indexes. It is no API. */
@NullMarked
package dev.coffer.internal.strings;

import org.jspecify.annotations.NullMarked;
