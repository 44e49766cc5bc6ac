package dev.coffer.examples.skirmish.player;

/** What a side is trying to do. */
public enum Stance {
    /** Marches on the enemy's keeps, and fights whatever it sees. */
    ATTACK,

    /** Fights only in the area before its own keeps, and pulls its wounded back to heal. */
    HOLD
}
