/** Containers that keep elements in the order the caller gives. */
@NullMarked
package dev.coffer.sequence;

import org.jspecify.annotations.NullMarked;
