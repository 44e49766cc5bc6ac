package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.save.Codec;
import dev.coffer.save.Saves;
import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IdleBoundTest {
    private int made;
    private int resets;

    private static final class Spark extends Pooled {}

    private ObjectPool<IntList> newPool() {
        return new ObjectPool<IntList>(
                        () -> {
                            made++;
                            return new IntList();
                        },
                        list -> {
                            resets++;
                            list.clear();
                        })
                .setCodec(Codec.ofContainer(IntList::new));
    }

    private static <T> List<T> acquire(ObjectPool<T> pool, int count) {
        List<T> out = new ArrayList<>();
        while (out.size() < count) {
            out.add(pool.acquire());
        }
        return out;
    }

    private static <T> List<T> outOf(ObjectPool<T> pool) {
        List<T> out = new ArrayList<>();
        pool.forEach(out::add);
        return out;
    }

    @Test
    void theObjectsFreedLastAreKeptAndGoOutBeforeAnyIsMade() {
        ObjectPool<IntList> pool = newPool().setMaxIdle(2);
        List<IntList> out = acquire(pool, 5);
        out.forEach(pool::free);
        assertEquals(List.of(2, 5), List.of(pool.idleCount(), resets));
        assertRefused(IllegalArgumentException.class, "let go", () -> pool.free(out.get(0)));
        assertRefused(IllegalArgumentException.class, "double free", () -> pool.free(out.get(4)));
        assertSame(out.get(4), pool.acquire());
        assertSame(out.get(3), pool.acquire());
        assertEquals(5, made);
        pool.acquire();
        assertEquals(6, made);
        assertFalse(pool.isOut(out.get(2)));
    }

    @Test
    void aBoundThatCannotHoldIsRefused() {
        ObjectPool<IntList> pool = newPool().setMaxIdle(2);
        assertRefused(IllegalArgumentException.class, "zero or more", () -> pool.setMaxIdle(-1));
        assertRefused(IllegalArgumentException.class, "at most 2", () -> pool.prefill(3));
        pool.acquire();
        pool.prefill(3);
        assertEquals(2, pool.idleCount());
    }

    @Test
    void lettingGoAndStayingWithinTheBoundMakeNoGarbage() {
        Garbage.assertNone(
                () -> {
                    ObjectPool<Spark> pool = new ObjectPool<>(Spark::new, spark -> {});
                    acquire(pool.setMaxIdle(10), 100);
                    return () -> {
                        pool.freeIf(spark -> spark.indexInPool % 2 == 0);
                        for (int frame = 0; frame < 5; frame++) {
                            pool.freeAll();
                            while (pool.size() < 10) {
                                pool.acquire();
                            }
                        }
                    };
                });
    }

    @Test
    void copiesSwapsSavesAndRollbackKeepTheBound() throws IOException {
        History history = new History(4);
        ObjectPool<IntList> pool = history.track(newPool().setMaxIdle(1));
        List<IntList> out = acquire(pool, 4);
        history.save(0);
        out.subList(0, 3).forEach(pool::free);
        history.save(1);
        pool.setMaxIdle(0);
        history.restore(1);
        assertEquals(List.of(1, 1), List.of(pool.maxIdle(), pool.idleCount()));

        ObjectPool<IntList> copy = newPool();
        copy.copyFrom(pool);
        ObjectPool<IntList> swapped = newPool();
        swapped.swap(copy);
        ObjectPool<IntList> loaded = newPool();
        Saves.read(Saves.toBytes(pool), loaded);
        assertEquals(
                List.of(1, 1, 1, 1, Integer.MAX_VALUE),
                List.of(
                        pool.emptyCopy().maxIdle(),
                        swapped.maxIdle(),
                        loaded.maxIdle(),
                        loaded.idleCount(),
                        copy.maxIdle()));

        history.restore(0);
        assertTrue(out.stream().allMatch(pool::isOut));
    }

    /** The checksum covers the indexes that are out, so it shows that the bound changes none. */
    @Test
    void aBoundedPoolLendsAsAnUnboundedOneDoes() throws IOException {
        Random random = new Random(1);
        ObjectPool<IntList> bounded = newPool().setMaxIdle(3);
        ObjectPool<IntList> unbounded = newPool();
        for (int step = 0; step < 20_000; step++) {
            int choice = random.nextInt(100);
            if (choice < 48) {
                int expected = made + (bounded.idleCount() == 0 ? 1 : 0);
                IntList lent = bounded.acquire();
                assertTrue(made == expected && lent.isEmpty());
                lent.add(step);
                unbounded.acquire().add(step);
            } else if (choice < 92 && !bounded.isEmpty()) {
                int which = random.nextInt(bounded.size());
                int expected = Math.min(bounded.idleCount() + 1, bounded.maxIdle());
                bounded.free(outOf(bounded).get(which));
                unbounded.free(outOf(unbounded).get(which));
                assertEquals(expected, bounded.idleCount());
            } else if (choice < 93) {
                int expected = Math.min(bounded.idleCount() + bounded.size(), bounded.maxIdle());
                bounded.freeAll();
                unbounded.freeAll();
                assertEquals(expected, bounded.idleCount());
            } else if (choice < 95) {
                int capacity = bounded.leastCapacity() + random.nextInt(3);
                bounded.setCapacity(capacity);
                unbounded.setCapacity(capacity);
            } else {
                rebuild(bounded, random);
            }
            bounded.validate();
            assertEquals(unbounded.checksum(), bounded.checksum());
        }
    }

    private void rebuild(ObjectPool<IntList> pool, Random random) throws IOException {
        switch (random.nextInt(3)) {
            case 0 -> pool.setMaxIdle(random.nextInt(6));
            case 1 -> Saves.read(Saves.toBytes(pool), pool);
            default -> {
                ObjectPool<IntList> copy = newPool();
                acquire(copy, random.nextInt(30));
                copy.copyFrom(pool);
                pool.swap(copy);
            }
        }
    }
}
