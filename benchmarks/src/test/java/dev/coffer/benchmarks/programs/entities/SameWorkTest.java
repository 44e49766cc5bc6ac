package dev.coffer.benchmarks.programs.entities;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SameWorkTest {
    private static final EntitiesBenchmark.Totals SETTLED = settled("JDK");

    @ParameterizedTest
    @ValueSource(strings = {"Coffer", "fastutil", "Eclipse", "libGDX"})
    void everyGameTakesTheSameCourse(String library) {
        assertEquals(SETTLED, settled(library));
    }

    @Test
    void theSettledGameIsBusy() {
        assertTrue(
                SETTLED.population() > 9_000 && SETTLED.population() < 11_000, SETTLED.toString());
        assertTrue(SETTLED.contacts() > 100_000 && SETTLED.hits() > 50_000, SETTLED.toString());
    }

    @Test
    void theCellsFindWhatASearchOfAllEntitiesDoes() {
        Game plain = new WithoutCells();
        Game hashed = Game.of("Coffer");
        for (int tick = 0; tick < 25; tick++) {
            plain.tick();
            hashed.tick();
            assertEquals(plain.totals(), hashed.totals());
        }
        assertTrue(plain.totals().deathSum() > 0 && plain.totals().hits() > 0);
    }

    private static EntitiesBenchmark.Totals settled(String library) {
        EntitiesBenchmark program = new EntitiesBenchmark();
        program.library = library;
        program.prepare();
        return program.entityTick();
    }

    /** Has each entity meet every other, once a turn, whatever cell is asked for. */
    private static final class WithoutCells extends Game {
        private final List<Entity> entities = new ArrayList<>();
        private final Map<Long, Entity> byId = new HashMap<>();
        private long lastId;
        private boolean hasMet;

        WithoutCells() {
            super(
                    new Recycler.OnStack<>(Entity::new, Entity::reset),
                    new Recycler.OnStack<>(Burn::new, Burn::reset));
        }

        @Override
        long add(Entity entity) {
            entities.add(entity);
            byId.put(++lastId, entity);
            return lastId;
        }

        @Override
        @Nullable Entity find(long id) {
            return byId.get(id);
        }

        @Override
        @Nullable Entity firstIn(long cell) {
            return null;
        }

        @Override
        @Nullable Entity putFirst(long cell, Entity entity) {
            return null;
        }

        @Override
        void removeCell(long cell) {}

        @Override
        void leaveCell(Entity entity) {}

        @Override
        void meetAllIn(long cell, Entity entity) {
            if (!hasMet) {
                entities.forEach(other -> meet(entity, other));
                hasMet = true;
            }
        }

        @Override
        void moveAll() {
            entities.forEach(this::move);
        }

        @Override
        void actAll() {
            for (Entity entity : entities) {
                hasMet = false;
                act(entity);
            }
        }

        @Override
        void removeSpent() {
            for (Entity entity : List.copyOf(entities)) {
                if (age(entity)) {
                    entities.remove(entity);
                    byId.remove(entity.id);
                    bury(entity);
                }
            }
        }
    }
}
