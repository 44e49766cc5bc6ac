/** The spliterators behind every stream. It knows no container. */
@NullMarked
package dev.coffer.internal.stream;

import org.jspecify.annotations.NullMarked;
