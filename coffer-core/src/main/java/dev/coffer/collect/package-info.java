/** Collects streams into containers. */
@NullMarked
package dev.coffer.collect;

import org.jspecify.annotations.NullMarked;
