/**
 * The rows of EASTL's own comparison (N2271, appendix 20) that have a meaning in Java, beside the
 * JDK. Methods keep EASTL's names. A row that removes elements also puts them back, on both sides
 * and within its time, so that no row needs a set-up between calls.
 */
@NullMarked
package dev.coffer.benchmarks.eastl;

import org.jspecify.annotations.NullMarked;
