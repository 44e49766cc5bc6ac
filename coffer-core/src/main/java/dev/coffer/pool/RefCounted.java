package dev.coffer.pool;

import java.util.concurrent.atomic.AtomicLong;

/**
 * An object that counts its own owners, and acts when the last one lets go. Extend it for pooled
 * and native things, whose end cannot wait for the collector.
 *
 * <p>A new object has no owner. {@link #claim} starts a <em>life</em> with one, {@link #retain}
 * adds one and {@link #release} drops one. A subclass implements the protected method {@code
 * onRelease()}. That runs exactly once for each life, on the thread that dropped the last owner,
 * and after it a pooled object can be claimed again. {@link Shared} makes these calls for its
 * holder, and catches one owner that lets go twice, which a bare count cannot.
 *
 * <p>Counting is thread-safe, takes constant time and allocates nothing. It is not part of any
 * snapshot. An object can have 268,435,455 owners at once, and 2<sup>35</sup> - 1 lives.
 */
public abstract class RefCounted {
    private static final int COUNT_BITS = 28;
    private static final long MAX_COUNT = (1 << COUNT_BITS) - 1;
    private static final long LAST_LIFE = Long.MAX_VALUE >>> COUNT_BITS;

    /** The life above the count, so that a weak owner never takes a later life for its own. */
    private final AtomicLong state = new AtomicLong();

    /** Makes an object with no owner. */
    protected RefCounted() {}

    /**
     * Starts a life, with the caller as its one owner.
     *
     * @throws IllegalStateException if it has an owner
     */
    public final void claim() {
        long seen = state.get();
        if (seen >>> COUNT_BITS == LAST_LIFE) {
            throw misuse("has used all its lives: make a new one");
        }
        if ((seen & MAX_COUNT) != 0 || !state.compareAndSet(seen, seen + (1L << COUNT_BITS) + 1)) {
            throw misuse("has an owner already: retain it, or share that owner");
        }
    }

    /**
     * Adds an owner.
     *
     * @throws IllegalStateException if it has none
     */
    public final void retain() {
        if (!tryRetain(life())) {
            throw unowned();
        }
    }

    /**
     * Drops an owner. If that was the last, it calls {@link #onRelease} and returns true.
     *
     * @throws IllegalStateException if it has none
     */
    public final boolean release() {
        long seen;
        do {
            seen = state.get();
            if ((seen & MAX_COUNT) == 0) {
                throw unowned();
            }
        } while (!state.compareAndSet(seen, seen - 1));
        boolean last = (seen & MAX_COUNT) == 1;
        if (last) {
            onRelease();
        }
        return last;
    }

    /** Returns the number of owners. Weak ones do not count. */
    public final int ownerCount() {
        return (int) (state.get() & MAX_COUNT);
    }

    /**
     * Ends a life, on the thread that dropped the last owner. It is not called again if it throws.
     */
    protected abstract void onRelease();

    /** Returns the thing that is owned. */
    Object thing() {
        return this;
    }

    final long life() {
        return state.get() >>> COUNT_BITS;
    }

    final boolean isAlive(long life) {
        return isAlive(state.get(), life);
    }

    /** Adds an owner, unless that life is over. */
    final boolean tryRetain(long life) {
        for (long seen = state.get(); isAlive(seen, life); seen = state.get()) {
            if ((seen & MAX_COUNT) == MAX_COUNT) {
                throw misuse(
                        "has "
                                + MAX_COUNT
                                + " owners, which is the limit: release() after each retain()");
            }
            if (state.compareAndSet(seen, seen + 1)) {
                return true;
            }
        }
        return false;
    }

    final IllegalStateException unowned() {
        return misuse(
                life() == 0
                        ? "has no owner: claim() it first"
                        : "has been released already: retain() it for as long as you use it");
    }

    private IllegalStateException misuse(String what) {
        return new IllegalStateException("this " + getClass().getName() + " " + what);
    }

    private static boolean isAlive(long state, long life) {
        return state >>> COUNT_BITS == life && (state & MAX_COUNT) != 0;
    }
}
