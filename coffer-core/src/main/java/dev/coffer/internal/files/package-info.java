/** Replaces a file all at once, and clears up after processes that were killed. */
@NullMarked
package dev.coffer.internal.files;

import org.jspecify.annotations.NullMarked;
