/** Lets a save reach the parts of a composite. */
@NullMarked
package dev.coffer.internal.composite;

import org.jspecify.annotations.NullMarked;
