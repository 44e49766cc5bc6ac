package dev.coffer.benchmarks.pool;

import com.badlogic.gdx.utils.Pool;
import dev.coffer.pool.ObjectPool;

/**
 * One library's growing pool of bullets, and the places where its user holds them. A JVM sees only
 * one, so calls inline.
 */
@SuppressWarnings("ArrayRecordComponent") // No contender is compared or hashed.
interface PoolContender {
    static PoolContender empty(String library, int places) {
        return switch (library) {
            case "Coffer" ->
                    new Coffer(new ObjectPool<>(Bullet::new, Bullet::reset), new Bullet[places]);
            case "Coffer, Pooled" ->
                    new CofferPooled(
                            new ObjectPool<>(PooledBullet::new, PooledBullet::reset),
                            new PooledBullet[places]);
            case "libGDX" ->
                    new Gdx(
                            new Pool<>() {
                                @Override
                                protected Bullet newObject() {
                                    return new Bullet();
                                }
                            },
                            new Bullet[places]);
            default -> throw new IllegalArgumentException("no pool " + library);
        };
    }

    /** Acquires and loads a bullet, frees it at once, and returns its worth. */
    int borrow(int range);

    /** Acquires and loads a bullet, and holds it in a place. */
    void acquire(int place, int range);

    /** Frees the bullet in a place, and returns its worth. */
    int free(int place);

    int idleCount();

    record Coffer(ObjectPool<Bullet> pool, Bullet[] held) implements PoolContender {
        @Override
        public int borrow(int range) {
            return retire(pool.acquire().load(range));
        }

        @Override
        public void acquire(int place, int range) {
            held[place] = pool.acquire().load(range);
        }

        @Override
        public int free(int place) {
            return retire(held[place]);
        }

        @Override
        public int idleCount() {
            return pool.idleCount();
        }

        private int retire(Bullet bullet) {
            int worth = bullet.worth();
            pool.free(bullet);
            return worth;
        }
    }

    record CofferPooled(ObjectPool<PooledBullet> pool, PooledBullet[] held)
            implements PoolContender {
        @Override
        public int borrow(int range) {
            return retire(pool.acquire().load(range));
        }

        @Override
        public void acquire(int place, int range) {
            held[place] = pool.acquire().load(range);
        }

        @Override
        public int free(int place) {
            return retire(held[place]);
        }

        @Override
        public int idleCount() {
            return pool.idleCount();
        }

        private int retire(PooledBullet bullet) {
            int worth = bullet.worth();
            pool.free(bullet);
            return worth;
        }
    }

    record Gdx(Pool<Bullet> pool, Bullet[] held) implements PoolContender {
        @Override
        public int borrow(int range) {
            return retire(pool.obtain().load(range));
        }

        @Override
        public void acquire(int place, int range) {
            held[place] = pool.obtain().load(range);
        }

        @Override
        public int free(int place) {
            return retire(held[place]);
        }

        @Override
        public int idleCount() {
            return pool.getFree();
        }

        private int retire(Bullet bullet) {
            int worth = bullet.worth();
            pool.free(bullet);
            return worth;
        }
    }
}
