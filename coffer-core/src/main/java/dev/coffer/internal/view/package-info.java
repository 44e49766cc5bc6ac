/** The {@code java.util} views that several families of containers share. It is no API. */
@NullMarked
package dev.coffer.internal.view;

import org.jspecify.annotations.NullMarked;
