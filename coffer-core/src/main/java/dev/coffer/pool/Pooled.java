package dev.coffer.pool;

/**
 * An object that remembers its place in an {@link ObjectPool}, so that the pool need not look it up
 * when it is freed. Extend it where many objects are freed in no particular order. It adds four
 * bytes to an object, and changes nothing but the speed: the pool makes the same checks.
 */
public abstract class Pooled {
    /** Only a hint, which a pool checks: the object may be a clone, or in several pools. */
    int indexInPool;

    /** Makes an object that is in no pool yet. */
    protected Pooled() {}
}
