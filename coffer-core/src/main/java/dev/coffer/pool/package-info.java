/** Slot maps, index and object pools, counted owners, and containers lent for a frame. */
@NullMarked
package dev.coffer.pool;

import org.jspecify.annotations.NullMarked;
