package dev.coffer.benchmarks.programs.entities;

import org.jspecify.annotations.Nullable;

/** A creature. It is pooled, so others refer to it by its id, which is never used again. */
final class Entity {
    /** An id that no entity has. */
    static final long NOBODY = 0;

    long id;

    /** Its place in the order of birth, which unlike its id is the same in every library. */
    int serial;

    int x;
    int y;
    int speedX;
    int speedY;
    int health;
    int hitsTaken;
    long target;
    long cell;
    @Nullable Burn burn;

    /** The next entity in its cell. */
    @Nullable Entity nextInCell;

    void reset() {
        hitsTaken = 0;
        target = NOBODY;
        burn = null;
    }
}
