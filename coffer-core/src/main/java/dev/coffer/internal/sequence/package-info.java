/** The base class and the machinery of the containers in {@code dev.coffer.sequence}. No API. */
@NullMarked
package dev.coffer.internal.sequence;

import org.jspecify.annotations.NullMarked;
