/** The primitive callbacks that {@code java.util.function} lacks. */
@NullMarked
package dev.coffer.function;

import org.jspecify.annotations.NullMarked;
