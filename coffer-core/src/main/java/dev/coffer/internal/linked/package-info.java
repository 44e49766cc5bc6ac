/** The base classes and the link work of the lists and trees on a node pool. */
@NullMarked
package dev.coffer.internal.linked;

import org.jspecify.annotations.NullMarked;
