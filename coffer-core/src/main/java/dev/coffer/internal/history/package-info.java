/** The ring of frames and the snapshots behind a history. */
@NullMarked
package dev.coffer.internal.history;

import org.jspecify.annotations.NullMarked;
