/** Stands in for the parts of Java 17 that Android 8 lacks. It knows nothing else of Coffer. */
@NullMarked
package dev.coffer.internal.platform;

import org.jspecify.annotations.NullMarked;
