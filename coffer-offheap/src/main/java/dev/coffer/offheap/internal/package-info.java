/**
 * The machinery of the off-heap containers: their blocks, the spans that stand for arrays, and the
 * algorithms on spans. It reaches the allocators' own machinery only through a {@link Landlord}. It
 * is no API.
 */
@NullMarked
package dev.coffer.offheap.internal;

import org.jspecify.annotations.NullMarked;
