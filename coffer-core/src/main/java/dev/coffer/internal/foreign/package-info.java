/** What lets other serializers carry a container: Java's own, Kryo, and those that write JSON. */
@NullMarked
package dev.coffer.internal.foreign;

import org.jspecify.annotations.NullMarked;
