/**
 * Life beside the same algorithm on other primitive maps, and beside baselines written from the
 * description in the article "Optimising the hash-based Life" (pzemtsov, 2015).
 */
@NullMarked
package dev.coffer.benchmarks.life;

import org.jspecify.annotations.NullMarked;
