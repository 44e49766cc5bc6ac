package dev.coffer.benchmarks.programs.entities;

/** A pooled component that an entity has for a few ticks after it is hit. */
final class Burn {
    int age;
    int damage;

    void reset() {
        age = 0;
        damage = 0;
    }
}
