/**
 * A battle on a hex map, in a frame loop that makes no garbage. Start at {@link
 * dev.coffer.examples.skirmish.Battle}.
 */
@NullMarked
package dev.coffer.examples.skirmish;

import org.jspecify.annotations.NullMarked;
