package dev.coffer.examples.skirmish;

import dev.coffer.memory.Budget;

/** What each subsystem may take: a fixed part, and so many bytes for each unit. */
final class Budgets {
    private static final long KIB = 1024;

    final Budget map;
    final Budget world;
    final Budget planner;
    final Budget players;
    final Budget scratch;
    final Budget history;
    final Budget render;

    Budgets(Budget game, Scenario scenario) {
        long units = scenario.units();
        long typePairs = (long) scenario.types().size() * scenario.types().size();
        map = game.child("map", 8 * KIB + 16 * units);
        world = game.child("world", 8 * KIB + 120 * units);
        planner = game.child("planner", 128 * KIB + 900 * units);
        players = game.child("players", 8 * KIB + (Float.BYTES + 1) * typePairs);
        scratch = game.child("scratch", 64 * KIB + 32 * units);
        history = game.child("history", 64 * KIB + 480 * units);
        render = game.child("render", 128 * KIB + 200 * units);
    }
}
