/**
 * What the wrappers behind {@code readOnly()} share. It depends on no other package, since {@code
 * dev.coffer} depends on it.
 */
@NullMarked
package dev.coffer.internal.readonly;

import org.jspecify.annotations.NullMarked;
