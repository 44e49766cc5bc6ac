package dev.coffer.examples.skirmish.planner;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Attack;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.Weapon;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.pool.Scratch;
import dev.coffer.sequence.DoubleList;
import dev.coffer.sequence.LongList;

/**
 * The exact chance that the attacks which the side to move has planned for this turn kill a unit.
 *
 * <p>An attacker may fall before its last strike, but that does not depend on the defender's
 * health. So each attack has odds of its own for each number of hits, and these are folded one by
 * one into the odds of each health that the defender may have left.
 */
public final class KillChance {
    private final Planner planner;
    private final Scratch scratch;
    private final Action attack = new Action();

    public KillChance(Planner planner, Scratch scratch) {
        this.planner = planner;
        this.scratch = scratch;
    }

    /** Returns the chance for the unit on a hex of the present, given that the attacks happen. */
    public double at(int hex) {
        World world = planner.present();
        long defender = world.unitAt(hex);
        if (defender == Handle.NONE) {
            return 0;
        }
        Plan plan = planner.plan(world.sideToMove());
        Scratch.Scope scope = scratch.scope();
        try (scope) {
            LongList rows = scratch.longList();
            DoubleList byHealth = scratch.doubleList();
            DoubleList byHits = scratch.doubleList();
            byHealth.resize(world.health.get(defender), 0);
            byHealth.add(1);
            plan.find(Plan.By.TARGET, hex, rows);
            for (int index = 0; index < rows.size(); index++) {
                long row = rows.get(index);
                if (plan.read(row, attack).kind() instanceof Attack
                        && plan.turnOf(row) == 0
                        && planner.refusalOf(row) == null) {
                    foldIn(world, world.typeOf(defender), byHealth, byHits);
                }
            }
            return byHealth.get(0);
        }
    }

    private void foldIn(World world, UnitType defender, DoubleList byHealth, DoubleList byHits) {
        long attacker = world.unitWithId(attack.unit());
        Weapon weapon = world.typeOf(attacker).weapons().get((int) attack.detail());
        findOddsOfHits(world, attacker, weapon, defender, byHits);
        int damage = defender.damageFrom(weapon);
        // Odds only move down, so going up reads each before anything is added to it.
        for (int health = 1; health < byHealth.size(); health++) {
            double odds = byHealth.set(health, 0);
            for (int hits = 0; hits < byHits.size(); hits++) {
                int left = Math.max(0, health - hits * damage);
                byHealth.set(left, byHealth.get(left) + odds * byHits.get(hits));
            }
        }
    }

    private void findOddsOfHits(
            World world, long attacker, Weapon weapon, UnitType defender, DoubleList byHits) {
        UnitType own = world.typeOf(attacker);
        Weapon answer = defender.answerTo(weapon);
        int lethalHits = Math.ceilDiv(world.health.get(attacker), own.damageFrom(answer));
        double toHit = defender.exposure(world.board.terrain(attack.target())) / 100.0;
        double toBeHit = own.exposure(world.board.terrain(attack.source())) / 100.0;

        byHits.clear();
        byHits.resize(weapon.strikes() + 1, 0);
        double standing = 1;
        for (int strikes = 1; strikes <= weapon.strikes(); strikes++) {
            // The odds that this strike is its last: it has no more, or the answer is lethal.
            double last = standing;
            if (strikes < weapon.strikes()) {
                last =
                        strikes <= answer.strikes()
                                ? binomial(strikes - 1, lethalHits - 1, toBeHit) * toBeHit
                                : 0;
            }
            standing -= last;
            for (int hits = 0; hits <= strikes; hits++) {
                byHits.set(hits, byHits.get(hits) + last * binomial(strikes, hits, toHit));
            }
        }
    }

    /** Uses no {@code Math.pow}, whose last bit may differ between machines. */
    private static double binomial(int tries, int successes, double chance) {
        if (successes > tries) {
            return 0;
        }
        double odds = 1;
        for (int done = 0; done < tries; done++) {
            odds *= done < successes ? chance * (tries - done) / (done + 1) : 1 - chance;
        }
        return odds;
    }
}
