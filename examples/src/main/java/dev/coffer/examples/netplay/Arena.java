package dev.coffer.examples.netplay;

import dev.coffer.Composite;
import dev.coffer.hash.LongIntMap;
import dev.coffer.ordered.IntAddressableHeap;
import dev.coffer.pool.SlotMap;
import dev.coffer.save.Codec;
import dev.coffer.sequence.LongList;

/**
 * A small game whose future hangs on all that a save by hand gets wrong: which handles come next,
 * which of two equal timers fires first, and the order of a hash map.
 */
final class Arena extends Composite<Arena> {
    static final int PLAYERS = 2;
    static final int MOVES = 4;

    private static final int BUILD = 1;
    private static final int SHOOT = 2;
    private static final int MINE = 3;

    private record Ship(int owner, long sector) {}

    private final SlotMap<Ship> ships =
            part("ships", new SlotMap<Ship>().setCodec(Codec.of(Ship.class)));

    /** When each ship wears out. The handle may have died before then. */
    private final IntAddressableHeap wear = part("wear", new IntAddressableHeap());

    private final LongIntMap ore = part("ore", new LongIntMap());
    private final LongList scores = part("scores", LongList.of(0, 0));

    void step(int frame, int player, int move) {
        if (move == BUILD) {
            long sector = scores.get(player) * 31 + frame * 0x9e3779b97f4a7c15L;
            wear.add((frame / 8 + 20) * 8, ships.add(new Ship(player, sector)));
        } else if (move == SHOOT && !ships.isEmpty() && frame % 2 == 0) {
            long target = ships.first();
            addScore(player, ships.handleAt(target));
            wreck(ships.handleAt(target));
        } else if (move == MINE && ore.size() > 30) {
            long first = ore.first();
            addScore(player, ore.keyAt(first) + ore.valueAt(first));
            ore.removeAt(first);
        }
        while (!wear.isEmpty() && wear.firstPriority() <= frame) {
            long ship = wear.removeFirst();
            if (ships.isLive(ship)) {
                wreck(ship);
            }
        }
    }

    private void wreck(long handle) {
        Ship ship = ships.remove(handle);
        ore.addTo(ship.sector, 1 + ship.owner);
    }

    private void addScore(int player, long points) {
        scores.set(player, scores.get(player) + Math.floorMod(points, 100));
    }
}
