package dev.coffer.benchmarks.programs.entities;

import org.jspecify.annotations.Nullable;

/**
 * The rules. In each tick some entities are born, and all move. Each then counts the others within
 * reach, keeps or picks a target among them, and now and then hits it. A hit sets its victim
 * burning, and an entity whose health is spent is removed.
 *
 * <p>No result depends on the order in which entities are visited. A JVM sees only one subclass, so
 * its calls inline.
 */
abstract class Game {
    static final int CELL_BITS = 6;

    /** Half a cell, so that everything within reach lies in four cells. */
    static final int REACH = 1 << (CELL_BITS - 1);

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
            case "fastutil" -> new ChainedGame.OnFastutil();
            case "Eclipse" -> new ChainedGame.OnEclipse();
            case "libGDX" -> new ChainedGame.OnGdx();
            case "JDK" -> new ChainedGame.OnJdk();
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

    abstract void enterCell(Entity entity);

    abstract void leaveCell(Entity entity);

    /** Calls {@link #meet} with each entity in a cell. */
    abstract void meetAllIn(long cell, Entity entity);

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

    private static long cellAt(int x, int y) {
        return (long) (x >> CELL_BITS) << Integer.SIZE | Integer.toUnsignedLong(y >> CELL_BITS);
    }

    private static long squaredDistance(Entity a, Entity b) {
        long x = (long) a.x - b.x;
        long y = (long) a.y - b.y;
        return x * x + y * y;
    }
}
