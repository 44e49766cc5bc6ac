/** Budgets, array allocators, and the base class that ties a container to them. */
@NullMarked
package dev.coffer.memory;

import org.jspecify.annotations.NullMarked;
