package dev.coffer.benchmarks.programs.entities;

import dev.coffer.Cursor;
import dev.coffer.hash.LongLongMultimap;
import dev.coffer.pool.ObjectPool;
import dev.coffer.pool.SlotMap;
import org.jspecify.annotations.Nullable;

/** An entity's id is its handle in a slot map, and a multimap holds the handles in each cell. */
final class CofferGame extends Game {
    private final SlotMap<Entity> entities = new SlotMap<>();
    private final LongLongMultimap cells = new LongLongMultimap();

    CofferGame() {
        super(
                new Recycler.OnCoffer<>(new ObjectPool<>(Entity::new, Entity::reset)),
                new Recycler.OnCoffer<>(new ObjectPool<>(Burn::new, Burn::reset)));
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
    void enterCell(Entity entity) {
        cells.add(entity.cell, entity.id);
    }

    @Override
    void leaveCell(Entity entity) {
        cells.remove(entity.cell, entity.id);
    }

    @Override
    void meetAllIn(long cell, Entity entity) {
        for (long c = cells.find(cell); c != Cursor.END; c = cells.nextOfKey(c)) {
            meet(entity, entities.get(cells.valueAt(c)));
        }
    }

    @Override
    void moveAll() {
        for (long c = entities.first(); c != Cursor.END; c = entities.next(c)) {
            move(entities.valueAt(c));
        }
    }

    @Override
    void actAll() {
        for (long c = entities.first(); c != Cursor.END; c = entities.next(c)) {
            act(entities.valueAt(c));
        }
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
