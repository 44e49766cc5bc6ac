/** Hash sets and maps. */
@NullMarked
package dev.coffer.hash;

import org.jspecify.annotations.NullMarked;
