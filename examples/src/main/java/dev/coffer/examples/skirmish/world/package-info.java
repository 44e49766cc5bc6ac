/** The map, the unit types and the state of a battle. */
@NullMarked
package dev.coffer.examples.skirmish.world;

import org.jspecify.annotations.NullMarked;
