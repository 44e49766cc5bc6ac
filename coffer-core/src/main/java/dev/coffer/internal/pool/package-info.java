/** The base class of the sets of indexes, and the arrangement that they share with object pools. */
@NullMarked
package dev.coffer.internal.pool;

import org.jspecify.annotations.NullMarked;
