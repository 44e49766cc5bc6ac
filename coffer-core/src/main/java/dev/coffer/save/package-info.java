/** Saves state to files and streams, and loads it back exactly. */
@NullMarked
package dev.coffer.save;

import org.jspecify.annotations.NullMarked;
