/** What a frame shows: vertex lists off the heap, and a line of text. */
@NullMarked
package dev.coffer.examples.skirmish.render;

import org.jspecify.annotations.NullMarked;
