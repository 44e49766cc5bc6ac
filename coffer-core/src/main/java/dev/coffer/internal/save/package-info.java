/** The bytes of a save, and the codecs. None of it knows a container. */
@NullMarked
package dev.coffer.internal.save;

import org.jspecify.annotations.NullMarked;
