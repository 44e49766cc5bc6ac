package dev.coffer.examples.skirmish.world;

import dev.coffer.Checksum;
import dev.coffer.Composite;
import dev.coffer.Handle;
import dev.coffer.hash.IntIntMap;
import dev.coffer.memory.Budget;
import dev.coffer.save.Savable;
import dev.coffer.save.SaveReader;
import dev.coffer.save.SaveWriter;
import dev.coffer.sequence.LongList;
import dev.coffer.table.HashIndex;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Table;
import java.util.List;

/**
 * All that a battle changes. The present is one world, and the planner's future is another.
 *
 * <p>Within a world a unit is its row. Actions name it by its id, since a unit that is only planned
 * has no row in the present.
 */
public final class World extends Composite<World> implements Savable<World> {
    public static final int SIDES = 2;

    /** Units heal on a village, and this near to their keep. */
    public static final int HEALING_RANGE = 3;

    private static final int HEALING = 8;
    private static final int INCOME_PER_KEEP = 100;

    public final Board board;
    public final List<UnitType> types;
    public final Table units;
    public final IntColumn id;
    public final IntColumn side;
    public final IntColumn type;
    public final IntColumn hex;
    public final IntColumn health;
    public final IntColumn movesLeft;
    public final IntColumn attacksLeft;

    /** The keep where the unit was raised. */
    public final IntColumn home;

    private final HashIndex byId;
    private final HashIndex byHex;
    private final HashIndex byHome;
    private final IntIntMap[] veterans = new IntIntMap[SIDES];
    private final LongList gold;
    private int turnsEnded;
    private int highestId;

    /** Not part of the state: it only ever rises. */
    private long revision;

    /** Makes an empty world with room for so many units, and a tenth as many veterans a side. */
    public World(Board board, List<UnitType> types, int capacity, Budget budget) {
        this.board = board;
        this.types = types;
        units = part(Table.fixed(capacity, budget));
        units.setName("units");
        id = units.intColumn("id");
        side = units.intColumn("side");
        type = units.intColumn("type");
        hex = units.intColumn("hex");
        health = units.intColumn("health");
        movesLeft = units.intColumn("moves left");
        attacksLeft = units.intColumn("attacks left");
        home = units.intColumn("home");
        byId = units.uniqueHashIndex(id);
        byHex = units.uniqueHashIndex(hex);
        byHome = units.hashIndex(home);
        for (int owner = 0; owner < SIDES; owner++) {
            veterans[owner] = part(IntIntMap.fixed(capacity / 10, budget));
            veterans[owner].setName(sideName(owner) + " veterans");
        }
        gold = part(LongList.fixed(SIDES, budget));
        gold.setName("gold");
        gold.resize(SIDES, 0);
    }

    /** Makes an empty world that can take a copy of this one. */
    public World blank(Budget budget) {
        return new World(board, types, units.capacity(), budget);
    }

    public static String sideName(int side) {
        return side == 0 ? "red" : "blue";
    }

    public static int enemyOf(int side) {
        return 1 - side;
    }

    public int sideToMove() {
        return turnsEnded % SIDES;
    }

    /** Returns how many turns every side has had. */
    public int turn() {
        return turnsEnded / SIDES;
    }

    /** Returns the row of the unit with an id, or {@link Handle#NONE}. */
    public long unitWithId(int unitId) {
        return byId.rowOf(unitId);
    }

    /** Returns the row of the unit on a hex, or {@link Handle#NONE}. */
    public long unitAt(int place) {
        return byHex.rowOf(place);
    }

    public int unitCountFrom(int keep) {
        return byHome.count(keep);
    }

    public UnitType typeOf(long unit) {
        return types.get(type.get(unit));
    }

    /** A leader is a unit that stands on its keep. */
    public boolean isLeader(long unit) {
        return hex.get(unit) == home.get(unit);
    }

    public boolean isEnemyAt(int place) {
        long unit = unitAt(place);
        return unit != Handle.NONE && side.get(unit) != sideToMove();
    }

    /** Returns whether a hex is in an enemy's zone of control, where a move must end. */
    public boolean isNextToEnemy(int place) {
        for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
            if (isEnemyAt(Hex.neighbour(place, direction))) {
                return true;
            }
        }
        return false;
    }

    /** Returns what the side to move pays to enter a hex. It may pass through its own units. */
    public int stepCost(UnitType mover, int place) {
        if (!board.contains(place)
                || board.isCastleOf(place, enemyOf(sideToMove()))
                || isEnemyAt(place)) {
            return UnitType.IMPASSABLE;
        }
        return mover.moveCost(board.terrain(place));
    }

    public long gold(int owner) {
        return gold.get(owner);
    }

    public void addGold(int owner, long amount) {
        gold.set(owner, gold.get(owner) + amount);
    }

    /** Returns a side's recall list: each veteran's type, by its id. */
    public IntIntMap veterans(int owner) {
        return veterans[owner];
    }

    /** Returns an id that no unit or veteran has had. */
    public int freshId() {
        return highestId + 1;
    }

    public void addVeteran(int owner, int unitType) {
        veterans[owner].put(++highestId, unitType);
    }

    /** Puts a unit on the map, and returns its row. It can act from its side's next turn. */
    public long addUnit(int unitId, int owner, int unitType, int place, int keep) {
        highestId = Math.max(highestId, unitId);
        return units.stage()
                .set(id, unitId)
                .set(side, owner)
                .set(type, unitType)
                .set(hex, place)
                .set(health, types.get(unitType).health())
                .set(home, keep)
                .insert();
    }

    /** Ends the turn of the side to move, and begins the next side's. */
    public void endTurn() {
        turnsEnded++;
        beginTurn();
    }

    /** Pays the side to move, and rests and heals its units. */
    public void beginTurn() {
        int mover = sideToMove();
        addGold(mover, (long) INCOME_PER_KEEP * board.keepCount(mover));
        for (int position = 0; position < units.size(); position++) {
            if (side.at(position) == mover) {
                UnitType own = types.get(type.at(position));
                movesLeft.setAt(position, own.movement());
                attacksLeft.setAt(position, 1);
                if (heals(hex.at(position), home.at(position))) {
                    health.setAt(position, Math.min(own.health(), health.at(position) + HEALING));
                }
            }
        }
        markChanged();
    }

    /** Returns a number that each action, turn and rollback raises, for a planner to watch. */
    public long revision() {
        return revision;
    }

    /** Raises the revision. Call it after changing this world by other means than an action. */
    public void markChanged() {
        revision++;
    }

    @Override
    public void copyFrom(World source) {
        super.copyFrom(source);
        turnsEnded = source.turnsEnded;
        highestId = source.highestId;
        markChanged();
    }

    @Override
    public void save(SaveWriter out) {
        out.putInt("turns ended", turnsEnded).putInt("highest id", highestId);
    }

    @Override
    public World loadCopy(SaveReader in) {
        World copy = blank(Budget.root("loading"));
        copy.turnsEnded = in.getInt("turns ended");
        copy.highestId = in.getInt("highest id");
        return copy;
    }

    @Override
    public long checksum() {
        return Checksum.add(Checksum.add(super.checksum(), turnsEnded), highestId);
    }

    private boolean heals(int place, int keep) {
        return Hex.distance(place, keep) <= HEALING_RANGE
                || board.terrain(place) == Terrain.VILLAGE;
    }
}
