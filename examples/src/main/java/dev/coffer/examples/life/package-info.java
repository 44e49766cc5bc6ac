/**
 * The Game of Life on an unbounded plane. {@link dev.coffer.examples.life.Life} is the engine, and
 * the place to see the containers at work. The rest reads patterns, measures runs and draws them.
 */
@NullMarked
package dev.coffer.examples.life;

import org.jspecify.annotations.NullMarked;
