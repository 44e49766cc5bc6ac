package dev.coffer.pool;

import dev.coffer.Checksum;
import dev.coffer.internal.storage.Guards;
import java.util.Arrays;

/**
 * The order in which an {@link ObjectPool}'s indexes go out, and which of them have an object.
 *
 * <p>The indexes wait at the positions from the pool's size on: first those on its stack, and from
 * its reach on each at its own number. Those at the positions below {@code listed} have an object.
 * So an object that is let go is the last in line, its index stays where it is, and a bound on the
 * idle objects changes no index that goes out.
 */
final class Lineup {
    private Lineup() {}

    /** Returns the index that waits at a position. */
    static int indexAt(ObjectPool<?> pool, int position) {
        return position < pool.reach ? pool.stack[position] : position;
    }

    /** Returns a number above every index that has an object or is on the stack. */
    static int extent(ObjectPool<?> pool) {
        return Math.max(pool.reach, pool.listed);
    }

    /** Gives an object an index that has none. There is room for it. */
    static void list(ObjectPool<?> pool, int index, Object object, byte state) {
        pool.listed++;
        place(pool, index, object, state);
    }

    /** Lets the last idle objects go, until there are so many objects in all. */
    static void trimTo(ObjectPool<?> pool, int count) {
        while (pool.listed > count) {
            IdentityTable.remove(pool, indexAt(pool, --pool.listed));
        }
    }

    /** Makes every object idle, at the indexes from zero, and lets those beyond the bound go. */
    static void restart(ObjectPool<?> pool) {
        int gap = 0;
        for (int index = pool.listed; index < pool.reach; index++) {
            Object object = pool.objects[index];
            if (object != null) {
                while (pool.objects[gap] != null) {
                    gap++;
                }
                place(pool, gap, object, pool.states[index]);
                pool.objects[index] = null;
            }
        }
        pool.reach = 0;
        trimTo(pool, pool.maxIdle);
    }

    /** Drops the indexes from a capacity on, none of which is out, with their objects. */
    static void cutTo(ObjectPool<?> pool, int size, int capacity) {
        int extent = extent(pool);
        for (int index = capacity; index < extent; index++) {
            pool.listed -= pool.objects[index] == null ? 0 : 1;
            pool.objects[index] = null;
        }
        if (capacity < pool.reach) {
            Arrays.fill(pool.stack, 0, size, 0);
            int kept = size;
            for (int position = size; position < pool.reach; position++) {
                if (pool.stack[position] < capacity) {
                    pool.stack[kept++] = pool.stack[position];
                }
            }
            pool.reach = capacity;
        }
    }

    static void validate(ObjectPool<?> pool) {
        int size = pool.size();
        int reach = pool.reach;
        Guards.require(
                pool,
                size <= Math.min(reach, pool.listed) && extent(pool) <= pool.capacity(),
                "the counts disagree");
        Guards.require(pool, pool.idleCount() <= pool.maxIdle, "too many objects are idle");
        // Two sums of hashes compare the idle indexes with the stack, without writing a mark.
        long idle = 0;
        long stacked = 0;
        for (int at = 0; at < reach; at++) {
            int index = pool.stack[at];
            Guards.require(pool, index >= 0 && index < reach, "an index is out of range");
            idle += pool.states[at] == ObjectPool.OUT ? 0 : Checksum.add(Checksum.START, at);
            stacked += at < size ? 0 : Checksum.add(Checksum.START, index);
        }
        Guards.require(pool, idle == stacked, "an idle object is lost, or is listed twice");
        validateObjects(pool);
    }

    private static void validateObjects(ObjectPool<?> pool) {
        int count = 0;
        for (int at = 0; at < pool.objects.length; at++) {
            Object object = pool.objects[at];
            count += object == null ? 0 : 1;
            boolean isFindable = object == null || IdentityTable.indexOf(pool, object) == at;
            boolean isInLine =
                    at < pool.size()
                            || (pool.objects[indexAt(pool, at)] != null) == (at < pool.listed);
            Guards.require(pool, isFindable && isInLine, "an object is lost");
        }
        Guards.require(pool, count == pool.listed, "an object is lost");
    }

    private static void place(ObjectPool<?> pool, int index, Object object, byte state) {
        pool.objects[index] = object;
        pool.states[index] = state;
        IdentityTable.enter(pool, index);
        if (object instanceof Pooled pooled) {
            pooled.indexInPool = index;
        }
    }
}
