/** Shows who holds the bytes of a tree of budgets: as text, JSON, a page, or in a JFR recording. */
@NullMarked
package dev.coffer.inspect;

import org.jspecify.annotations.NullMarked;
