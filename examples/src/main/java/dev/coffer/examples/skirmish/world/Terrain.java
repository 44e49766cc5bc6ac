package dev.coffer.examples.skirmish.world;

import java.util.Locale;

/** The ground of a hex. */
public enum Terrain {
    FLAT,
    FOREST,
    HILLS,
    MOUNTAINS,
    SHALLOW_WATER,
    VILLAGE,
    CASTLE;

    /** Returns its key in a movement type's WML. */
    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
