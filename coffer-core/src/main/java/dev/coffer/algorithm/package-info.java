/**
 * Algorithms on arrays that make no garbage. These rules hold for all of them:
 *
 * <ul>
 *   <li>A range {@code (values, from, to)} includes {@code from} and excludes {@code to}. Indexes,
 *       given or returned, count from the start of the array. One that is out of bounds throws
 *       {@link IndexOutOfBoundsException} before any write.
 *   <li>Scratch space is used from its index 0, and must be a different array from the values. If
 *       it is not, or is too short, {@link IllegalArgumentException} is thrown before any write. No
 *       reference stays in it.
 *   <li>Without a comparator, numbers are ordered and equal as their boxed types are: -0.0 precedes
 *       0.0, and all NaNs tie for last. Elements are only moved, so a NaN keeps its payload.
 *   <li>If a comparator or predicate throws or contradicts itself, the call still ends, and the
 *       range holds the same elements in some order.
 *   <li>The result depends on the arguments alone, and the stack's depth is O(log n).
 * </ul>
 */
@NullMarked
package dev.coffer.algorithm;

import org.jspecify.annotations.NullMarked;
