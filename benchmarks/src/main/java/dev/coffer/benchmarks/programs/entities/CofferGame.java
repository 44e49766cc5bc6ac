package dev.coffer.benchmarks.programs.entities;

import dev.coffer.Cursor;
import dev.coffer.hash.LongObjectMap;
import dev.coffer.pool.ObjectPool;
import dev.coffer.pool.SlotMap;
import org.jspecify.annotations.Nullable;

/** An entity's id is its handle in a slot map, which also holds the entities for the passes. */
final class CofferGame extends Game {
    private final SlotMap<Entity> entities = new SlotMap<>();
    private final LongObjectMap<@Nullable Entity> cells = new LongObjectMap<>();

    CofferGame() {
        super(
                new Recycler.OnCoffer<>(new ObjectPool<>(Entity::new, Entity::reset)),
                new Recycler.OnCoffer<>(new ObjectPool<>(Burn::new, Burn::reset)));
        cells.ensureCapacity(ROOM);
    }

    @Override
    long add(Entity entity) {
        return entities.add(entity);
    }

    @Override
    @Nullable Entity find(long id) {
        return entities.getOrNull(id);
    }

    @Override
    @Nullable Entity firstIn(long cell) {
        return cells.getOrNull(cell);
    }

    @Override
    @Nullable Entity putFirst(long cell, Entity entity) {
        long cursor = cells.findOrAdd(cell, null);
        Entity first = cells.valueAt(cursor);
        cells.setValueAt(cursor, entity);
        return first;
    }

    @Override
    void removeCell(long cell) {
        cells.remove(cell);
    }

    @Override
    void moveAll() {
        entities.forEach(this::move);
    }

    @Override
    void actAll() {
        entities.forEach(this::act);
    }

    @Override
    void removeSpent() {
        long c = entities.first();
        while (c != Cursor.END) {
            Entity entity = entities.valueAt(c);
            if (age(entity)) {
                c = entities.removeAt(c);
                bury(entity);
            } else {
                c = entities.next(c);
            }
        }
    }
}
