package dev.coffer.examples.skirmish.world;

import java.util.List;
import java.util.Map;

/**
 * What all units of a kind share.
 *
 * @param footing by terrain
 * @param damageTaken in percent, by damage type; 100 for any other
 */
@SuppressWarnings("EnumOrdinal") // A footing is found by its terrain at every step of a search.
public record UnitType(
        String id,
        int cost,
        int health,
        int movement,
        List<Footing> footing,
        List<Weapon> weapons,
        Map<String, Integer> damageTaken) {
    public static final int MAX_HEALTH = 1000;
    public static final int MAX_STRIKES = 100;

    /** More than any unit's movement. */
    public static final int IMPASSABLE = 99;

    /**
     * How a type fares on one terrain.
     *
     * @param exposure the chance that a strike hits it there, in percent
     */
    public record Footing(int moveCost, int exposure) {}

    public int moveCost(Terrain terrain) {
        return footing.get(terrain.ordinal()).moveCost();
    }

    public int exposure(Terrain terrain) {
        return footing.get(terrain.ordinal()).exposure();
    }

    /** Returns what one hit takes from a unit of this type, which is at least 1. */
    public int damageFrom(Weapon weapon) {
        Integer percent = damageTaken.get(weapon.damageType());
        return Math.max(1, (weapon.damage() * (percent == null ? 100 : percent) + 50) / 100);
    }

    /** Returns a hundred times the damage that a weapon's strikes do to this type on average. */
    public int expectedDamageFrom(Weapon weapon, Terrain terrain) {
        return Math.min(health, damageFrom(weapon)) * weapon.strikes() * exposure(terrain);
    }

    /** Returns the weapon that this type strikes back with: its first of the same range. */
    public Weapon answerTo(Weapon weapon) {
        for (int index = 0; index < weapons.size(); index++) {
            if (weapons.get(index).range().equals(weapon.range())) {
                return weapons.get(index);
            }
        }
        return Weapon.NONE;
    }
}
