/** Containers that order their elements by comparing them. */
@NullMarked
package dev.coffer.ordered;

import org.jspecify.annotations.NullMarked;
