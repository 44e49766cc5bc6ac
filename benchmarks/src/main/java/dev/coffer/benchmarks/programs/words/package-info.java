/** Counting words and building an inverted index, written for each library. */
@NullMarked
package dev.coffer.benchmarks.programs.words;

import org.jspecify.annotations.NullMarked;
