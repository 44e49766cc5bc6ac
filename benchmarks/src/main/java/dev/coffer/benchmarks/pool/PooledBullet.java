package dev.coffer.benchmarks.pool;

import dev.coffer.pool.Pooled;

/** A {@link Bullet} on another base class. A shared interface would slow every pool's casts. */
final class PooledBullet extends Pooled {
    private int range;
    private int damage;

    /** Adds to the fields, so that a missed reset shows in {@link #worth}. */
    PooledBullet load(int extraRange) {
        range += extraRange;
        damage++;
        return this;
    }

    int worth() {
        return range + damage;
    }

    void reset() {
        range = 0;
        damage = 0;
    }
}
