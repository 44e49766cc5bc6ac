/**
 * The kit that containers are built from: the base class with its guards, the storage policy that a
 * container holds, the layouts of arrays, and handles. It is no API.
 */
@NullMarked
package dev.coffer.internal.storage;

import org.jspecify.annotations.NullMarked;
