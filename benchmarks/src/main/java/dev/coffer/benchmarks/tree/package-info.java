/** Tree maps beside their rivals. */
@NullMarked
package dev.coffer.benchmarks.tree;

import org.jspecify.annotations.NullMarked;
