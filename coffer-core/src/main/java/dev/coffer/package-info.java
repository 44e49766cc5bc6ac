/** Conventions that all containers share. */
@NullMarked
package dev.coffer;

import org.jspecify.annotations.NullMarked;
