package dev.coffer.examples.skirmish.player;

import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Recall;
import dev.coffer.examples.skirmish.action.Recruit;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Terrain;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.Weapon;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.hash.IntIntMap;
import dev.coffer.memory.Budget;
import dev.coffer.pool.Scratch;
import dev.coffer.sequence.FloatList;
import dev.coffer.sequence.IntList;
import java.util.List;

/** Has each leader of the side to move make up its losses. */
public final class Recruiter {
    private final Planner planner;
    private final Scratch scratch;
    private final List<UnitType> types;
    private final int unitsPerKeep;
    private final Action action = new Action();

    /** For each pair of types, the share of the second's health that one attack takes. */
    private final FloatList threats;

    public Recruiter(Planner planner, int unitsPerKeep, Scratch scratch, Budget budget) {
        this.planner = planner;
        this.scratch = scratch;
        this.unitsPerKeep = unitsPerKeep;
        types = planner.present().types;
        threats = FloatList.fixed(types.size() * types.size(), budget);
        threats.setName("threats");
        for (UnitType attacker : types) {
            for (UnitType defender : types) {
                int most = 1;
                for (Weapon weapon : attacker.weapons()) {
                    most = Math.max(most, defender.expectedDamageFrom(weapon, Terrain.FLAT));
                }
                threats.add(most / 100f / defender.health());
            }
        }
    }

    /** Plans a recall, while the side has veterans, and then recruits of the best type. */
    public void plan() {
        World present = planner.present();
        int side = present.sideToMove();
        int type = bestTypeAgainst(World.enemyOf(side));
        // One hex of every castle at a time, so that the first leaders do not spend all the gold.
        for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
            for (int number = 0; number < present.board.keepCount(side); number++) {
                World future = planner.futureAfter(side, 0);
                int keep = present.board.keep(side, number);
                int hex = Hex.neighbour(keep, direction);
                IntIntMap veterans = future.veterans(side);
                if (direction == 0 && !veterans.isEmpty()) {
                    action.set(Recall.KIND, veterans.keyAt(veterans.first()), keep, hex, 0);
                } else {
                    action.set(Recruit.KIND, future.freshId(), keep, hex, type);
                }
                if (future.unitCountFrom(keep) < unitsPerKeep
                        && planner.plan(side).room() > 0
                        && action.kind().check(action, future) == null) {
                    planner.plan(side).add(0, action);
                }
            }
        }
    }

    /** A type scores the harm that it does to an army, over the harm that it takes and its cost. */
    public int bestTypeAgainst(int enemy) {
        World world = planner.present();
        IntList army = scratch.intList();
        army.resize(types.size(), 0);
        for (int position = 0; position < world.units.size(); position++) {
            if (world.side.at(position) == enemy) {
                int type = world.type.at(position);
                army.set(type, army.get(type) + 1);
            }
        }
        int best = 0;
        double bestScore = 0;
        for (int own = 0; own < types.size(); own++) {
            double done = 0;
            double taken = 0;
            for (int other = 0; other < types.size(); other++) {
                done += army.get(other) * threats.get(own * types.size() + other);
                taken += army.get(other) * threats.get(other * types.size() + own);
            }
            double score = done / taken / types.get(own).cost();
            if (score > bestScore) {
                best = own;
                bestScore = score;
            }
        }
        return best;
    }

    public void release() {
        threats.release();
    }
}
