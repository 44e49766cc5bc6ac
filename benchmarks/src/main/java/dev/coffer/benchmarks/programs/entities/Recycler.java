package dev.coffer.benchmarks.programs.entities;

import com.badlogic.gdx.utils.Pool;
import dev.coffer.pool.ObjectPool;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One library's pool of objects. It resets an object when that is freed. */
interface Recycler<T> {
    T acquire();

    void free(T object);

    record OnCoffer<T>(ObjectPool<T> pool) implements Recycler<T> {
        @Override
        public T acquire() {
            return pool.acquire();
        }

        @Override
        public void free(T object) {
            pool.free(object);
        }
    }

    /** The pool for a library that has none. */
    final class OnStack<T> implements Recycler<T> {
        private final ArrayDeque<T> idle = new ArrayDeque<>();
        private final Supplier<T> create;
        private final Consumer<T> reset;

        OnStack(Supplier<T> create, Consumer<T> reset) {
            this.create = create;
            this.reset = reset;
        }

        @Override
        public T acquire() {
            T object = idle.pollLast();
            return object == null ? create.get() : object;
        }

        @Override
        public void free(T object) {
            reset.accept(object);
            idle.addLast(object);
        }
    }

    final class OnGdx<T> extends Pool<T> implements Recycler<T> {
        private final Supplier<T> create;
        private final Consumer<T> reset;

        OnGdx(Supplier<T> create, Consumer<T> reset) {
            this.create = create;
            this.reset = reset;
        }

        @Override
        public T acquire() {
            return obtain();
        }

        @Override
        protected T newObject() {
            return create.get();
        }

        @Override
        protected void reset(T object) {
            reset.accept(object);
        }
    }
}
