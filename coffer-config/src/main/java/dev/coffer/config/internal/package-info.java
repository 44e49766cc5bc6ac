/** Shared with the {@code coffer} command only. It is not exported, and is no API. */
@NullMarked
package dev.coffer.config.internal;

import org.jspecify.annotations.NullMarked;
