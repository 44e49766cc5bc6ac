/** What keeps other serializers from state that they cannot rebuild. It needs no other package. */
@NullMarked
package dev.coffer.internal.marks;

import org.jspecify.annotations.NullMarked;
