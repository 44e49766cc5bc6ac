/** The computer's players, which act only through the planner. */
@NullMarked
package dev.coffer.examples.skirmish.player;

import org.jspecify.annotations.NullMarked;
