package dev.coffer.benchmarks.programs.entities;

import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.LongMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.map.primitive.MutableIntObjectMap;
import org.eclipse.collections.api.map.primitive.MutableLongObjectMap;
import org.eclipse.collections.impl.factory.primitive.IntObjectMaps;
import org.eclipse.collections.impl.factory.primitive.LongObjectMaps;
import org.jspecify.annotations.Nullable;

/**
 * The rivals' form. Ids are consecutive, and a map finds an entity by its id. A list holds the
 * entities for the passes. A second map leads to the first entity in each cell, and the entities
 * link the rest themselves, so that no cell needs a list.
 */
abstract class ChainedGame extends Game {
    /**
     * More than either map holds. Half of the cells sought are empty, and a sparse map says so
     * sooner.
     */
    private static final int ROOM = 16_000;

    private final List<Entity> entities = new ArrayList<>();
    private int lastId;

    ChainedGame() {
        this(
                new Recycler.OnStack<>(Entity::new, Entity::reset),
                new Recycler.OnStack<>(Burn::new, Burn::reset));
    }

    ChainedGame(Recycler<Entity> entityPool, Recycler<Burn> burnPool) {
        super(entityPool, burnPool);
    }

    abstract void putId(int id, Entity entity);

    abstract void removeId(int id);

    abstract @Nullable Entity firstIn(long cell);

    /** Makes an entity the first in a cell, and returns the one that was. */
    abstract @Nullable Entity putFirst(long cell, Entity entity);

    abstract void removeCell(long cell);

    @Override
    final long add(Entity entity) {
        entities.add(entity);
        putId(++lastId, entity);
        return lastId;
    }

    @Override
    final void enterCell(Entity entity) {
        entity.nextInCell = putFirst(entity.cell, entity);
    }

    @Override
    @SuppressWarnings("NullAway") // The entity is in its cell's chain.
    final void leaveCell(Entity entity) {
        Entity before = firstIn(entity.cell);
        if (before.id != entity.id) {
            while (before.nextInCell.id != entity.id) {
                before = before.nextInCell;
            }
            before.nextInCell = entity.nextInCell;
        } else if (entity.nextInCell == null) {
            removeCell(entity.cell);
        } else {
            putFirst(entity.cell, entity.nextInCell);
        }
    }

    @Override
    final void meetAllIn(long cell, Entity entity) {
        for (Entity other = firstIn(cell); other != null; other = other.nextInCell) {
            meet(entity, other);
        }
    }

    @Override
    final void moveAll() {
        for (int index = 0; index < entities.size(); index++) {
            move(entities.get(index));
        }
    }

    @Override
    final void actAll() {
        for (int index = 0; index < entities.size(); index++) {
            act(entities.get(index));
        }
    }

    @Override
    final void removeSpent() {
        int index = 0;
        while (index < entities.size()) {
            Entity entity = entities.get(index);
            if (age(entity)) {
                entities.set(index, entities.getLast());
                entities.removeLast();
                removeId((int) entity.id);
                bury(entity);
            } else {
                index++;
            }
        }
    }

    /** Returns a distinct key for each cell, for maps that rely on a key's low bits. */
    private static long scrambled(long cell) {
        return Long.rotateLeft(cell * 0x9E3779B97F4A7C15L, 24);
    }

    static final class OnFastutil extends ChainedGame {
        private final Int2ObjectOpenHashMap<Entity> byId = new Int2ObjectOpenHashMap<>(ROOM);
        private final Long2ObjectOpenHashMap<Entity> cells = new Long2ObjectOpenHashMap<>(ROOM);

        @Override
        void putId(int id, Entity entity) {
            byId.put(id, entity);
        }

        @Override
        void removeId(int id) {
            byId.remove(id);
        }

        @Override
        @Nullable Entity find(long id) {
            return byId.get((int) id);
        }

        @Override
        @Nullable Entity firstIn(long cell) {
            return cells.get(cell);
        }

        @Override
        @Nullable Entity putFirst(long cell, Entity entity) {
            return cells.put(cell, entity);
        }

        @Override
        void removeCell(long cell) {
            cells.remove(cell);
        }
    }

    static final class OnEclipse extends ChainedGame {
        private final MutableIntObjectMap<Entity> byId =
                IntObjectMaps.mutable.withInitialCapacity(ROOM);
        private final MutableLongObjectMap<Entity> cells =
                LongObjectMaps.mutable.withInitialCapacity(ROOM);

        @Override
        void putId(int id, Entity entity) {
            byId.put(id, entity);
        }

        @Override
        void removeId(int id) {
            byId.remove(id);
        }

        @Override
        @Nullable Entity find(long id) {
            return byId.get((int) id);
        }

        @Override
        @Nullable Entity firstIn(long cell) {
            return cells.get(scrambled(cell));
        }

        @Override
        @Nullable Entity putFirst(long cell, Entity entity) {
            return cells.put(scrambled(cell), entity);
        }

        @Override
        void removeCell(long cell) {
            cells.remove(scrambled(cell));
        }
    }

    static final class OnGdx extends ChainedGame {
        private final IntMap<Entity> byId = new IntMap<>(ROOM);
        private final LongMap<Entity> cells = new LongMap<>(ROOM);

        OnGdx() {
            super(
                    new Recycler.OnGdx<>(Entity::new, Entity::reset),
                    new Recycler.OnGdx<>(Burn::new, Burn::reset));
        }

        @Override
        void putId(int id, Entity entity) {
            byId.put(id, entity);
        }

        @Override
        void removeId(int id) {
            byId.remove(id);
        }

        @Override
        @Nullable Entity find(long id) {
            return byId.get((int) id);
        }

        @Override
        @Nullable Entity firstIn(long cell) {
            return cells.get(cell);
        }

        @Override
        @Nullable Entity putFirst(long cell, Entity entity) {
            return cells.put(cell, entity);
        }

        @Override
        void removeCell(long cell) {
            cells.remove(cell);
        }
    }

    static final class OnJdk extends ChainedGame {
        private final Map<Integer, Entity> byId = HashMap.newHashMap(ROOM);
        private final Map<Long, Entity> cells = HashMap.newHashMap(ROOM);

        @Override
        void putId(int id, Entity entity) {
            byId.put(id, entity);
        }

        @Override
        void removeId(int id) {
            byId.remove(id);
        }

        @Override
        @Nullable Entity find(long id) {
            return byId.get((int) id);
        }

        @Override
        @Nullable Entity firstIn(long cell) {
            return cells.get(scrambled(cell));
        }

        @Override
        @Nullable Entity putFirst(long cell, Entity entity) {
            return cells.put(scrambled(cell), entity);
        }

        @Override
        void removeCell(long cell) {
            cells.remove(scrambled(cell));
        }
    }
}
