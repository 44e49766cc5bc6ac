package dev.coffer.pool;

import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.internal.storage.Saving;
import org.jspecify.annotations.Nullable;

/**
 * A saved {@link ObjectPool}: the objects that are out, and the order in which the idle ones
 * follow. A reset object is as good as a new one, so a load has the factory make those.
 */
final class SavedPool {
    private static final String KIND = "object pool";

    private SavedPool() {}

    static void save(ObjectPool<?> pool, Encoder out) {
        out.begin(KIND).rows("entries", pool.size(), 2);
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
     * Fills a new pool, and returns its size. It gets at least as many objects as the target has.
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
        @Nullable Object[] byIndex = new Object[reach];
        for (int row = 0; row < entries.count; row++) {
            byIndex[indexes.unseenAt(row, seen)] = values.keyAt(row, Saving.valueCodec(pool));
        }
        for (int row = 0; row < idle.count; row++) {
            pool.stack[entries.count + row] = idle.unseenAt(row, seen);
        }
        for (int index = 0; index < reach; index++) {
            Object object = byIndex[index];
            if (object == null) {
                pool.create();
            } else {
                Refusal.unless(pool.indexOf(object) < 0, "an object is out twice");
                pool.list(object);
                pool.states[index] = ObjectPool.OUT;
            }
        }
        pool.reach = reach;
        pool.prefill(target.listed);
        return entries.count;
    }
}
