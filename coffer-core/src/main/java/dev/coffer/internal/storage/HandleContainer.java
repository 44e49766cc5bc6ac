package dev.coffer.internal.storage;

import dev.coffer.memory.Container;

/**
 * What every container that gives out {@linkplain dev.coffer.Handle handles} offers. Each keeps its
 * slots in a {@link SlotLedger}.
 *
 * @param <C> the container's own class
 * @hidden
 */
public interface HandleContainer<C extends HandleContainer<C>> extends Container<C> {
    /** Returns whether a handle names an entry of this container. It accepts any number. */
    boolean isLive(long handle);

    /**
     * Makes the handles follow from a seed alone. Call it with the same seed on peers whose names,
     * budgets or histories differ, such as a server and its clients, and with another seed for each
     * container.
     *
     * @throws IllegalStateException if a handle has been given out
     */
    void seedHandles(long seed);

    /**
     * Returns the least that {@link #setCapacity} accepts. It can exceed the size, since an entry
     * that was added while the container was large keeps its high slot.
     */
    @Override
    int leastCapacity();
}
