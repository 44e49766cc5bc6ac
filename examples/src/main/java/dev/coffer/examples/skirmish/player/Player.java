package dev.coffer.examples.skirmish.player;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Attack;
import dev.coffer.examples.skirmish.action.Move;
import dev.coffer.examples.skirmish.planner.KillChance;
import dev.coffer.examples.skirmish.planner.Plan;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.planner.SupposeDead;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.Weapon;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.pool.Scratch;
import dev.coffer.sequence.LongList;

/**
 * Plans one side's moves and attacks, a unit at a time, each in the future that the last left. A
 * unit whose orders might not fit in the plan waits.
 */
public final class Player {
    /** How far a holding side goes from its keep to fight. */
    public static final int HELD_RADIUS = 8;

    private static final int SIGHT = 5;
    private static final int POST_RADIUS = 3;

    /** From this chance of a kill on, later units plan as if the enemy were gone. */
    private static final double AS_GOOD_AS_DEAD = 0.75;

    /** A move, an attack, and a death to suppose. */
    private static final int LONGEST_COMMAND = 3;

    private final int side;
    private final Stance stance;
    private final Planner planner;
    private final Plan plan;
    private final PathFinder paths;
    private final KillChance killChance;
    private final Scratch scratch;
    private final Action action = new Action();

    public Player(int side, Stance stance, Planner planner, PathFinder paths, Scratch scratch) {
        this.side = side;
        this.stance = stance;
        this.planner = planner;
        this.paths = paths;
        this.scratch = scratch;
        plan = planner.plan(side);
        killChance = new KillChance(planner, scratch);
    }

    /** Borrows the most that one scope of a player, its helpers or the renderer can need. */
    public static void borrowMost(World world, Scratch scratch) {
        scratch.intIntMap().ensureCapacity(PathFinder.MAX_HEXES);
        scratch.intLongMap().ensureCapacity(PathFinder.MAX_HEXES);
        scratch.doubleList().ensureCapacity(UnitType.MAX_HEALTH + 1);
        scratch.doubleList().ensureCapacity(UnitType.MAX_STRIKES + 1);
        scratch.longList().ensureCapacity(world.units.capacity());
        scratch.intList().ensureCapacity(world.types.size());
    }

    /** Drops the moves planned a turn ago that are now refused, or that an enemy has come near. */
    public void dropStaleOrders() {
        LongList stale = scratch.longList();
        for (int index = 0; index < plan.sizeOf(0); index++) {
            long row = plan.row(0, index);
            if (planner.refusalOf(row) != null
                    || seesEnemy(planner.present(), plan.read(row, action).source())) {
                stale.add(row);
            }
        }
        // Removing them as they are found would start the planner's pass again for each.
        for (int index = 0; index < stale.size(); index++) {
            plan.remove(stale.get(index));
        }
    }

    /** Plans this turn for one of the side's units, unless it has its orders. */
    public void command(int id) {
        if (plan.has(Plan.By.UNIT, id) || plan.room() < LONGEST_COMMAND) {
            return;
        }
        World future = planner.futureAfter(side, 0);
        long unit = future.unitWithId(id);
        int prey = isPulledBack(future, unit) ? Hex.NONE : nearestPrey(future, unit);
        if (prey == Hex.NONE) {
            march(0, future, unit);
            return;
        }
        move(0, future, unit, prey, 1);
        future = planner.futureAfter(side, 0);
        if (Hex.distance(future.hex.get(unit), prey) == 1) {
            attack(future, unit, prey);
        }
    }

    /** Plans the next turn's march for a unit that will have no enemy in sight. */
    public void lookAhead(int id) {
        if (plan.turnCount() > 0 && plan.room() > 0) {
            World future = planner.futureAfter(side, 1);
            long unit = future.unitWithId(id);
            if (!seesEnemy(future, future.hex.get(unit))) {
                march(1, future, unit);
            }
        }
    }

    private boolean isPulledBack(World world, long unit) {
        return stance == Stance.HOLD && 2 * world.health.get(unit) < world.typeOf(unit).health();
    }

    private void march(int turn, World world, long unit) {
        int home = world.home.get(unit);
        int enemyKeep = world.board.keepFacing(home);
        if (stance == Stance.ATTACK) {
            move(turn, world, unit, enemyKeep, POST_RADIUS);
        } else if (isPulledBack(world, unit)) {
            move(turn, world, unit, home, World.HEALING_RANGE);
        } else {
            int forward = Integer.signum(Hex.x(enemyKeep) - Hex.x(home));
            int post = Hex.of(Hex.x(home) + forward * (HELD_RADIUS - POST_RADIUS), Hex.y(home));
            move(turn, world, unit, post, POST_RADIUS);
        }
    }

    private void move(int turn, World world, long unit, int goal, int range) {
        long route = paths.route(world, unit, goal, range);
        if (route != Route.EMPTY) {
            int from = world.hex.get(unit);
            plan.add(
                    turn,
                    action.set(Move.KIND, world.id.get(unit), from, Route.end(from, route), route));
        }
    }

    private void attack(World world, long unit, int prey) {
        long enemy = world.unitAt(prey);
        int enemyId = world.id.get(enemy);
        int weapon = bestWeapon(world.typeOf(unit), world.typeOf(enemy));
        plan.add(0, action.set(Attack.KIND, world.id.get(unit), world.hex.get(unit), prey, weapon));
        if (killChance.at(prey) >= AS_GOOD_AS_DEAD) {
            plan.add(0, action.set(SupposeDead.KIND, enemyId, prey, prey, 0));
        }
    }

    private static int bestWeapon(UnitType own, UnitType enemy) {
        int best = 0;
        int bestScore = Integer.MIN_VALUE;
        for (int number = 0; number < own.weapons().size(); number++) {
            Weapon weapon = own.weapons().get(number);
            int score =
                    2 * enemy.expectedDamageFrom(weapon, Terrain.FLAT)
                            - own.expectedDamageFrom(enemy.answerTo(weapon), Terrain.FLAT);
            if (score > bestScore) {
                best = number;
                bestScore = score;
            }
        }
        return best;
    }

    private int nearestPrey(World world, long unit) {
        int from = world.hex.get(unit);
        for (int index = 0; index < Hex.countWithin(SIGHT); index++) {
            int hex = Hex.around(from, index);
            boolean inArea =
                    stance == Stance.ATTACK
                            || Hex.distance(hex, world.home.get(unit)) <= HELD_RADIUS;
            if (inArea
                    && world.isEnemyAt(hex)
                    && (index < Hex.DIRECTIONS || isExposed(world, hex))) {
                return hex;
            }
        }
        return Hex.NONE;
    }

    private static boolean isExposed(World world, int hex) {
        for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
            if (PathFinder.canStopAt(world, Hex.neighbour(hex, direction))) {
                return true;
            }
        }
        return false;
    }

    private static boolean seesEnemy(World world, int from) {
        for (int index = 0; index < Hex.countWithin(SIGHT); index++) {
            if (world.isEnemyAt(Hex.around(from, index))) {
                return true;
            }
        }
        return false;
    }
}
