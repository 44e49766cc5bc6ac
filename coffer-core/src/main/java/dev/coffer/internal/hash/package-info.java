/**
 * The base classes and the machinery of the containers in {@code dev.coffer.hash}. It is no API.
 */
@NullMarked
package dev.coffer.internal.hash;

import org.jspecify.annotations.NullMarked;
