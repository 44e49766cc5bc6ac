package dev.coffer.benchmarks.life;

/** One implementation of Conway's Life. */
interface Board {
    /** Makes a dead cell live. */
    void add(int x, int y);

    void step();

    long population();
}
