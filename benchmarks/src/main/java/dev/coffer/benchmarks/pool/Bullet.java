package dev.coffer.benchmarks.pool;

import com.badlogic.gdx.utils.Pool;

/** A small pooled object. */
final class Bullet implements Pool.Poolable {
    private int range;
    private int damage;

    /** Adds to the fields, so that a missed reset shows in {@link #worth}. */
    Bullet load(int extraRange) {
        range += extraRange;
        damage++;
        return this;
    }

    int worth() {
        return range + damage;
    }

    @Override
    public void reset() {
        range = 0;
        damage = 0;
    }
}
