package dev.coffer.benchmarks.table;

/** A rival's row. It is equal only to itself. */
final class Unit {
    final int id;
    int hex;
    int initiative;

    Unit(int id, int hex, int initiative) {
        this.id = id;
        this.hex = hex;
        this.initiative = initiative;
    }
}
