/** Allocators of memory outside the heap, and containers on them. */
@NullMarked
package dev.coffer.offheap;

import org.jspecify.annotations.NullMarked;
