/** What the example programs share. */
@NullMarked
package dev.coffer.examples;

import org.jspecify.annotations.NullMarked;
