/** Finds where two states differ, by their saved forms. It serves histories and save files. */
@NullMarked
package dev.coffer.internal.difference;

import org.jspecify.annotations.NullMarked;
