/** String pools beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.strings;

import org.jspecify.annotations.NullMarked;
