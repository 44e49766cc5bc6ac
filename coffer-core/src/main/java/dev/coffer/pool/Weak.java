package dev.coffer.pool;

import org.jspecify.annotations.Nullable;

/**
 * Watches a {@link Shared} thing without keeping it from being released, and can become an owner
 * while any other remains. Once the thing is released a watcher stays expired, even if a pool lends
 * the same object again. It needs no closing.
 *
 * @param <T> the type of the thing
 */
public final class Weak<T> {
    private @Nullable RefCounted count;
    private long life;

    /** Makes a watcher of nothing, which counts as expired. */
    public Weak() {}

    /** Watches an owner's thing from now on, allocating nothing. */
    public void watch(Shared<? extends T> owner) {
        count = owner.count();
        life = owner.life();
    }

    /** Watches nothing from now on. */
    public void clear() {
        count = null;
    }

    /** Returns whether the thing has been released. */
    public boolean isExpired() {
        return count == null || !count.isAlive(life);
    }

    /** Returns a new owner of the thing, or null if it has been released. */
    public @Nullable Shared<T> lock() {
        Shared<T> owner = new Shared<>();
        return lockInto(owner) ? owner : null;
    }

    /** Makes an empty owner one more of the thing, or returns false if it has been released. */
    public boolean lockInto(Shared<? super T> owner) {
        owner.checkEmpty();
        return count != null && owner.join(count, life);
    }

    @Override
    public String toString() {
        return isExpired() ? "Weak[expired]" : "Weak[live]";
    }
}
