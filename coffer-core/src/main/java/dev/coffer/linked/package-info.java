/** Linked lists and trees whose nodes are slots of a shared pool. */
@NullMarked
package dev.coffer.linked;

import org.jspecify.annotations.NullMarked;
