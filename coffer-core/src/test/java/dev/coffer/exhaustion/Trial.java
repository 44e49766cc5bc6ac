package dev.coffer.exhaustion;

import java.util.function.Supplier;

/**
 * A {@link Scene} that can be made any number of times.
 *
 * @param close whether the room rises slowly, so that the heap ends at more places in the operation
 */
public record Trial(String name, boolean close, Supplier<Scene> scene) {}
