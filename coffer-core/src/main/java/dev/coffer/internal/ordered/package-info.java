/**
 * The base classes and the machinery of the containers in {@code dev.coffer.ordered}. It is no API.
 */
@NullMarked
package dev.coffer.internal.ordered;

import org.jspecify.annotations.NullMarked;
