/** Code that Coffer's packages share. Not API. */
@NullMarked
package dev.coffer.internal;

import org.jspecify.annotations.NullMarked;
