/** Saves and loads each kind of state, and makes a load all or nothing. */
@NullMarked
package dev.coffer.internal.states;

import org.jspecify.annotations.NullMarked;
