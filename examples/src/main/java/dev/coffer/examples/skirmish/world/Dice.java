package dev.coffer.examples.skirmish.world;

/** Decides whether a strike hits. */
@FunctionalInterface
public interface Dice {
    /** For a plan, which must not know how its fights will go. */
    Dice ALWAYS_MISS = percent -> false;

    boolean hits(int percent);
}
