package dev.coffer.benchmarks.programs.entities;

import org.jspecify.annotations.Nullable;

/**
 * The rules. In each tick some entities are born, and all move. Each then counts the others within
 * reach, keeps or picks a target among them, and now and then hits it. A hit sets its victim
 * burning, and an entity whose health is spent is removed.
 *
 * <p>A map leads to the first entity in each cell, and the entities link the rest themselves, so
 * that no cell needs a list.
 *
 * <p>No result depends on the order in which entities are visited. A JVM sees only one subclass, so
 * its calls inline.
 */
abstract class Game {
    static final int CELL_BITS = 6;

    /** Half a cell, so that everything within reach lies in four cells. */
    static final int REACH = 1 << (CELL_BITS - 1);

    /**
     * More than any map holds. Half of the cells sought are empty, and a sparse map says so sooner.
     */
    static final int ROOM = 16_000;

    private static final int BIRTHS_A_TICK = 200;
    private static final int TICKS_BETWEEN_HITS = 4;
    private static final int TICKS_OF_BURNING = 2;

    private final Births births = new Births();
    private final Recycler<Entity> entityPool;
    private final Recycler<Burn> burnPool;
    private int tick;
    private long contacts;
    private long hits;
    private long deaths;
    private long deathSum;

    // The nearest other that the acting entity has met so far.
    private long nearestRank;
    private long nearestId;

    Game(Recycler<Entity> entityPool, Recycler<Burn> burnPool) {
        this.entityPool = entityPool;
        this.burnPool = burnPool;
    }

    static Game of(String library) {
        return switch (library) {
            case "Coffer" -> new CofferGame();
            case "fastutil" -> new ListedGame.OnFastutil();
            case "Eclipse" -> new ListedGame.OnEclipse();
            case "libGDX" -> new ListedGame.OnGdx();
            case "JDK" -> new ListedGame.OnJdk();
            default -> throw new IllegalArgumentException("no game on " + library);
        };
    }

    final void tick() {
        tick++;
        for (int birth = 0; birth < BIRTHS_A_TICK; birth++) {
            Entity entity = entityPool.acquire();
            births.describeNext(entity);
            entity.id = add(entity);
            entity.cell = cellAt(entity.x, entity.y);
            enterCell(entity);
        }
        moveAll();
        actAll();
        removeSpent();
    }

    final EntitiesBenchmark.Totals totals() {
        return new EntitiesBenchmark.Totals(
                (long) tick * BIRTHS_A_TICK - deaths, contacts, hits, deathSum);
    }

    /** Adds an entity, and returns its id. */
    abstract long add(Entity entity);

    abstract @Nullable Entity find(long id);

    abstract @Nullable Entity firstIn(long cell);

    /** Makes an entity the first in a cell, and returns the one that was. */
    abstract @Nullable Entity putFirst(long cell, Entity entity);

    abstract void removeCell(long cell);

    abstract void moveAll();

    abstract void actAll();

    /** Calls {@link #age} on each entity, and removes and {@link #bury buries} those that die. */
    abstract void removeSpent();

    final void move(Entity entity) {
        entity.x += entity.speedX;
        entity.y += entity.speedY;
        long cell = cellAt(entity.x, entity.y);
        if (cell != entity.cell) {
            leaveCell(entity);
            entity.cell = cell;
            enterCell(entity);
        }
    }

    final void act(Entity entity) {
        nearestRank = Long.MAX_VALUE;
        nearestId = Entity.NOBODY;
        for (int corner = 0; corner < 4; corner++) {
            int x = entity.x - REACH + ((corner & 1) << CELL_BITS);
            int y = entity.y - REACH + ((corner >> 1) << CELL_BITS);
            meetAllIn(cellAt(x, y), entity);
        }
        Entity target = entity.target == Entity.NOBODY ? null : find(entity.target);
        if (target == null || squaredDistance(entity, target) > 4 * REACH * REACH) {
            entity.target = nearestId;
        } else if ((tick + entity.serial) % TICKS_BETWEEN_HITS == 0) {
            target.hitsTaken++;
            hits++;
        }
    }

    final void meet(Entity entity, Entity other) {
        long distance = squaredDistance(entity, other);
        if (distance <= REACH * REACH && other.serial != entity.serial) {
            contacts++;
            long rank = distance << Integer.SIZE | other.serial;
            if (rank < nearestRank) {
                nearestRank = rank;
                nearestId = other.id;
            }
        }
    }

    /** Applies a tick's wear and damage, and returns whether the entity dies of it. */
    final boolean age(Entity entity) {
        Burn burn = entity.burn;
        if (entity.hitsTaken > 0) {
            if (burn == null) {
                burn = burnPool.acquire();
                entity.burn = burn;
            }
            burn.damage += entity.hitsTaken;
            entity.hitsTaken = 0;
        }
        entity.health -= burn == null ? 1 : 1 + burn.damage;
        if (burn != null && (++burn.age == TICKS_OF_BURNING || entity.health <= 0)) {
            entity.burn = null;
            burnPool.free(burn);
        }
        return entity.health <= 0;
    }

    final void bury(Entity entity) {
        deaths++;
        deathSum += (long) entity.serial * tick;
        leaveCell(entity);
        entityPool.free(entity);
    }

    private void enterCell(Entity entity) {
        entity.nextInCell = putFirst(entity.cell, entity);
    }

    @SuppressWarnings("NullAway") // The entity is in its cell's chain.
    void leaveCell(Entity entity) {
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

    void meetAllIn(long cell, Entity entity) {
        for (Entity other = firstIn(cell); other != null; other = other.nextInCell) {
            meet(entity, other);
        }
    }

    private static long cellAt(int x, int y) {
        return (long) (x >> CELL_BITS) << Integer.SIZE | Integer.toUnsignedLong(y >> CELL_BITS);
    }

    private static long squaredDistance(Entity a, Entity b) {
        long x = (long) a.x - b.x;
        long y = (long) a.y - b.y;
        return x * x + y * y;
    }
}
