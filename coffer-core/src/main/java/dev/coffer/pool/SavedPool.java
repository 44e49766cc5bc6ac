package dev.coffer.pool;

import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.internal.storage.Saving;

/**
 * A saved {@link ObjectPool}: the objects that are out, and the order in which the idle ones
 * follow. A reset object is as good as a new one, so a load has the factory make those.
 */
final class SavedPool {
    private static final String KIND = "object pool";
    private static final String MAX_IDLE = "most idle";

    private SavedPool() {}

    static void save(ObjectPool<?> pool, Encoder out) {
        out.begin(KIND).putInt(MAX_IDLE, pool.maxIdle).rows("entries", pool.size(), 2);
        out.column("index", CellType.INT).column("value", CellType.OBJECT);
        for (int index = -1, left = pool.size(); left > 0; left--) {
            index = pool.outAfter(index);
            out.cell(index);
            out.cell(pool.objects[index], Saving.valueCodec(pool));
        }
        out.rows("idle", pool.reach - pool.size(), 1).column("index", CellType.INT);
        for (int position = pool.size(); position < pool.reach; position++) {
            out.cell(pool.stack[position]);
        }
    }

    /**
     * Fills a new pool, and returns its size. Within its bound, it gets at least as many objects as
     * the target has. A save with no word of a bound leaves the target's.
     */
    static int load(ObjectPool<?> pool, ObjectPool<?> target, SavedNode in) {
        SavedRows entries = in.expect(KIND).rows("entries");
        SavedColumn indexes = entries.column("index", CellType.INT);
        SavedColumn values = entries.column("value", CellType.OBJECT);
        SavedColumn idle = in.rows("idle").column("index", CellType.INT);
        int reach = entries.count + idle.count;
        in.load.claim((long) reach * Loading.OBJECT_BYTES);
        Saving.makeRoom(in, target, pool, Math.max(reach, target.listed));
        boolean[] seen = new boolean[reach];
        for (int row = 0; row < entries.count; row++) {
            Object object = values.keyAt(row, Saving.valueCodec(pool));
            Refusal.unless(pool.indexOf(object) < 0, "an object is out twice");
            Lineup.list(pool, indexes.unseenAt(row, seen), object, ObjectPool.OUT);
        }
        for (int row = 0; row < idle.count; row++) {
            pool.stack[entries.count + row] = idle.unseenAt(row, seen);
        }
        pool.reach = reach;
        if (in.has(MAX_IDLE)) {
            pool.maxIdle = in.getInt(MAX_IDLE, 0, Integer.MAX_VALUE);
        }
        int wanted = Math.max(reach, target.listed);
        while (pool.listed < wanted && pool.listed - entries.count < pool.maxIdle) {
            pool.create();
        }
        return entries.count;
    }
}
