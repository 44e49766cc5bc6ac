/** Actions planned for the turns ahead, and the future that they lead to. */
@NullMarked
package dev.coffer.examples.skirmish.planner;

import org.jspecify.annotations.NullMarked;
