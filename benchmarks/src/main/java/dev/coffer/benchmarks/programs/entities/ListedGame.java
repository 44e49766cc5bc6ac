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
 * entities for the passes.
 */
abstract class ListedGame extends Game {
    private final List<Entity> entities = new ArrayList<>();
    private int lastId;

    ListedGame() {
        this(
                new Recycler.OnStack<>(Entity::new, Entity::reset),
                new Recycler.OnStack<>(Burn::new, Burn::reset));
    }

    ListedGame(Recycler<Entity> entityPool, Recycler<Burn> burnPool) {
        super(entityPool, burnPool);
    }

    abstract void putId(int id, Entity entity);

    abstract void removeId(int id);

    @Override
    final long add(Entity entity) {
        entities.add(entity);
        putId(++lastId, entity);
        return lastId;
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

    static final class OnFastutil extends ListedGame {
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

    static final class OnEclipse extends ListedGame {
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

    static final class OnGdx extends ListedGame {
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

    static final class OnJdk extends ListedGame {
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
