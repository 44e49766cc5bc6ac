/** Algorithms on arrays that make no garbage. */
@NullMarked
package dev.coffer.algorithm;

import org.jspecify.annotations.NullMarked;
