/** Lists beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.list;

import org.jspecify.annotations.NullMarked;
