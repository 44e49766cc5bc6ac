package dev.coffer.memory;

/** What a fixed container does when it is asked to hold more than its fixed capacity. */
public enum Overflow {
    /** Throw {@link ContainerFullException} and change nothing. */
    REFUSE,

    /** Grow through the allocator, and count each growth in {@link Container#spillCount()}. */
    SPILL
}
