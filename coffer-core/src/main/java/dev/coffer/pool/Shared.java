package dev.coffer.pool;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One owner of a thing that several may own. When the last owner closes, the thing's release action
 * runs, exactly once. A {@link Weak} watches a thing without owning it.
 *
 * <pre>{@code
 * Shared<Texture> first = Shared.of(texture, Texture::delete);
 * Shared<Texture> second = first.share();
 * first.close();
 * second.close();      // deletes the texture
 * }</pre>
 *
 * <p>An owner is <em>empty</em> when new or closed, and can then take another thing. So code that
 * must make no garbage keeps its owners in fields, and fills them with {@link #shareFrom}, {@link
 * Weak#lockInto} and {@link #claim}; only the methods that return an owner allocate. Each owner is
 * for one thread at a time, but the owners of one thing may be on different threads. An owner that
 * is dropped without {@link #close} keeps its thing unreleased.
 *
 * @param <T> the type of the thing
 */
public final class Shared<T> implements AutoCloseable {
    private @Nullable RefCounted count;

    /** The life that was joined. Another means that someone released more than they owned. */
    private long life;

    /** The count for a thing that has none of its own. */
    private static final class Wrapper<T> extends RefCounted {
        private final Consumer<? super T> action;

        /** Null once released, so that weak owners do not keep it. */
        private @Nullable T thing;

        Wrapper(T thing, Consumer<? super T> action) {
            this.thing = Objects.requireNonNull(thing, "thing");
            this.action = Objects.requireNonNull(action, "action");
        }

        @Override
        protected void onRelease() {
            T released = thing();
            thing = null;
            action.accept(released);
        }

        @Override
        T thing() {
            return Objects.requireNonNull(thing);
        }
    }

    /** Makes an empty owner. */
    public Shared() {}

    /** Makes the first owner of any thing. Call it once for each thing, and share that owner. */
    public static <T> Shared<T> of(T thing, Consumer<? super T> releaseAction) {
        Shared<T> owner = new Shared<>();
        owner.start(new Wrapper<>(thing, releaseAction));
        return owner;
    }

    /** Makes the first owner of a thing that counts its own, by {@link RefCounted#claim}. */
    public static <T extends RefCounted> Shared<T> of(T thing) {
        Shared<T> owner = new Shared<>();
        owner.start(thing);
        return owner;
    }

    /**
     * Makes an empty owner the first of a thing that counts its own, by {@link RefCounted#claim}.
     */
    public static <T extends RefCounted> void claim(T thing, Shared<? super T> owner) {
        owner.checkEmpty();
        owner.start(thing);
    }

    /** Returns the thing, or throws {@link IllegalStateException} if this is empty. */
    @SuppressWarnings("unchecked") // Every way in checks that the thing is a T.
    public T get() {
        return (T) count().thing();
    }

    /** Returns whether this owns nothing. */
    public boolean isEmpty() {
        return count == null;
    }

    /** Returns how many owners the thing has, or zero if this is empty. */
    public int ownerCount() {
        return count == null ? 0 : count.ownerCount();
    }

    /** Returns a new owner of the same thing. */
    public Shared<T> share() {
        Shared<T> owner = new Shared<>();
        owner.shareFrom(this);
        return owner;
    }

    /** Makes this empty owner one more of another's thing. */
    public void shareFrom(Shared<? extends T> other) {
        RefCounted theirs = other.count();
        if (!join(theirs, other.life)) {
            throw theirs.unowned();
        }
    }

    /** Returns a new watcher of the thing. */
    public Weak<T> weak() {
        Weak<T> weak = new Weak<>();
        weak.watch(this);
        return weak;
    }

    /**
     * Lets go of the thing, and releases it if this was its last owner.
     *
     * @throws IllegalStateException if this is empty, or its thing was released behind its back. It
     *     is empty afterwards in any case
     */
    @Override
    public void close() {
        RefCounted owned;
        try {
            owned = count();
        } finally {
            count = null;
        }
        owned.release();
    }

    @Override
    public String toString() {
        return count == null || !count.isAlive(life) ? "Shared[]" : "Shared[" + get() + "]";
    }

    RefCounted count() {
        if (count == null) {
            throw new IllegalStateException(
                    "this owner is empty: it was closed, or never given a thing. isEmpty() tells"
                            + " without throwing");
        }
        if (!count.isAlive(life)) {
            throw new IllegalStateException(
                    "this owner's thing is gone: release() was called on it more often than"
                            + " retain(). Pair each release() with one retain()");
        }
        return count;
    }

    long life() {
        return life;
    }

    /** Becomes an owner, unless that life is over. */
    boolean join(RefCounted other, long otherLife) {
        checkEmpty();
        if (!other.tryRetain(otherLife)) {
            return false;
        }
        count = other;
        life = otherLife;
        return true;
    }

    void checkEmpty() {
        if (count != null) {
            throw new IllegalStateException("this owner holds a thing already: close() it first");
        }
    }

    private void start(RefCounted unowned) {
        unowned.claim();
        count = unowned;
        life = unowned.life();
    }
}
