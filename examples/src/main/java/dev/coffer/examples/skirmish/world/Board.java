package dev.coffer.examples.skirmish.world;

import dev.coffer.hash.IntIntMap;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.ByteList;
import dev.coffer.sequence.IntList;
import java.util.Objects;

/** The map, which does not change once the battle has begun. It starts flat. */
@SuppressWarnings("EnumOrdinal") // A terrain takes one byte, and the map is never saved.
public final class Board {
    private static final Terrain[] TERRAINS = Terrain.values();
    private static final byte NOBODY = -1;

    private final int width;
    private final int height;
    private final ByteList terrain;
    private final ByteList castleOwners;
    private final IntList[] keeps = new IntList[World.SIDES];
    private final IntIntMap facing;

    public Board(int width, int height, Budget budget) {
        this.width = width;
        this.height = height;
        terrain = ByteList.fixed(width * height, budget);
        terrain.setName("terrain");
        terrain.resize(width * height, (byte) Terrain.FLAT.ordinal());
        castleOwners = ByteList.fixed(width * height, budget);
        castleOwners.setName("castle owners");
        castleOwners.resize(width * height, NOBODY);
        facing = new IntIntMap(budget);
        facing.setName("facing keeps");
        for (int side = 0; side < World.SIDES; side++) {
            keeps[side] = new IntList(budget);
            keeps[side].setName(World.sideName(side) + " keeps");
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean contains(int hex) {
        return Hex.x(hex) >= 0 && Hex.x(hex) < width && Hex.y(hex) >= 0 && Hex.y(hex) < height;
    }

    public Terrain terrain(int hex) {
        return TERRAINS[terrain.get(indexOf(hex))];
    }

    public void setTerrain(int hex, Terrain ground) {
        terrain.set(indexOf(hex), (byte) ground.ordinal());
    }

    /** Builds two castles that face each other, each on a keep and the six hexes around it. */
    public void addKeeps(int redKeep, int blueKeep) {
        addKeep(redKeep, 0);
        addKeep(blueKeep, 1);
        facing.put(redKeep, blueKeep);
        facing.put(blueKeep, redKeep);
    }

    public int keepFacing(int keep) {
        return facing.get(keep);
    }

    public int keepCount(int side) {
        return keeps[side].size();
    }

    public int keep(int side, int number) {
        return keeps[side].get(number);
    }

    /** Returns whether a hex is in one of a side's castles, which no other side can enter. */
    public boolean isCastleOf(int hex, int side) {
        return contains(hex) && castleOwners.get(indexOf(hex)) == side;
    }

    public void release() {
        terrain.release();
        castleOwners.release();
        facing.release();
        for (IntList hexes : keeps) {
            hexes.release();
        }
    }

    private void addKeep(int keep, int side) {
        keeps[side].add(keep);
        fortify(keep, side);
        for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
            fortify(Hex.neighbour(keep, direction), side);
        }
    }

    private void fortify(int hex, int side) {
        setTerrain(hex, Terrain.CASTLE);
        castleOwners.set(indexOf(hex), (byte) side);
    }

    private int indexOf(int hex) {
        return Hex.y(hex) * width + Objects.checkIndex(Hex.x(hex), width);
    }
}
