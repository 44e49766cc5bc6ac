package dev.coffer.examples.skirmish.world;

/**
 * One way to fight.
 *
 * @param range such as melee; a defender strikes back only with a weapon of the same range
 * @param damageType such as blade, which a unit type may resist
 */
public record Weapon(int damage, int strikes, String range, String damageType) {
    /** What a defender has that cannot strike back. */
    public static final Weapon NONE = new Weapon(0, 0, "", "");
}
