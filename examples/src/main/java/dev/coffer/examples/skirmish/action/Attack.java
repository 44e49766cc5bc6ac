package dev.coffer.examples.skirmish.action;

import dev.coffer.Handle;
import dev.coffer.config.Config;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.Weapon;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.sequence.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A unit at the source fights the enemy at the target. They strike by turns, the attacker first,
 * until both have used their strikes or one is dead. The detail is the weapon's number.
 */
public enum Attack implements ActionKind {
    KIND;

    @Override
    public String tag() {
        return "attack";
    }

    @Override
    public @Nullable String check(Action attack, World world) {
        long unit = Checks.ownUnitAtSource(attack, world);
        if (unit == Handle.NONE) {
            return Checks.NOT_THERE;
        }
        if (world.attacksLeft.get(unit) == 0) {
            return "the unit cannot attack again in this turn";
        }
        if (attack.detail() < 0 || attack.detail() >= world.typeOf(unit).weapons().size()) {
            return "the unit has no such weapon";
        }
        return Hex.distance(attack.source(), attack.target()) == 1
                        && world.isEnemyAt(attack.target())
                ? null
                : "no enemy is there to attack";
    }

    @Override
    public void execute(Action attack, World world, Dice dice) {
        long attacker = world.unitAt(attack.source());
        long defender = world.unitAt(attack.target());
        world.attacksLeft.set(attacker, 0);
        world.movesLeft.set(attacker, 0);
        Weapon weapon = world.typeOf(attacker).weapons().get((int) attack.detail());
        Weapon answer = world.typeOf(defender).answerTo(weapon);
        for (int round = 0; round < Math.max(weapon.strikes(), answer.strikes()); round++) {
            if ((round < weapon.strikes() && strikeKills(weapon, defender, world, dice))
                    || (round < answer.strikes() && strikeKills(answer, attacker, world, dice))) {
                return;
            }
        }
    }

    /** In a plan nobody dies of an attack, so it changes only its own unit. */
    @Override
    public boolean affects(Action attack, Action other, IntList hexesOfOther) {
        return false;
    }

    @Override
    public void saveDetail(long weapon, Config node, World world) {
        node.set("weapon", weapon);
    }

    @Override
    public long loadDetail(Config node, World world) {
        return node.getInt("weapon", 0);
    }

    private static boolean strikeKills(Weapon weapon, long victim, World world, Dice dice) {
        UnitType type = world.typeOf(victim);
        if (!dice.hits(type.exposure(world.board.terrain(world.hex.get(victim))))) {
            return false;
        }
        int health = world.health.get(victim) - type.damageFrom(weapon);
        if (health > 0) {
            world.health.set(victim, health);
            return false;
        }
        world.units.remove(victim);
        return true;
    }
}
