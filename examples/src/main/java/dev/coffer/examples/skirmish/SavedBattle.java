package dev.coffer.examples.skirmish;

import dev.coffer.Checksum;
import dev.coffer.Composite;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.world.SeededDice;
import dev.coffer.examples.skirmish.world.UnitType;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.save.LoadOptions;
import dev.coffer.save.Savable;
import dev.coffer.save.SaveReader;
import dev.coffer.save.SaveWriter;
import dev.coffer.save.Saves;
import java.io.IOException;
import java.util.List;

/** What a battle's save holds. The map follows from the scenario, and so is left out. */
public final class SavedBattle extends Composite<SavedBattle> {
    private final Settings settings;

    /** What the scenario was made from. With no units, it accepts any size and seed. */
    private static final class Settings implements Savable<Settings> {
        private final long types;
        private int units;
        private long seed;

        Settings(long types, int units, long seed) {
            this.types = types;
            this.units = units;
            this.seed = seed;
        }

        @Override
        public void copyFrom(Settings source) {
            units = source.units;
            seed = source.seed;
        }

        @Override
        public long checksum() {
            return Checksum.add(Checksum.add(types, units), seed);
        }

        @Override
        public void save(SaveWriter out) {
            out.putLong("unit types", types).putInt("units", units).putLong("seed", seed);
        }

        @Override
        public Settings loadCopy(SaveReader in) {
            Settings saved =
                    new Settings(in.getLong("unit types"), in.getInt("units"), in.getLong("seed"));
            if (saved.types != types) {
                throw new IllegalArgumentException("the battle was played with other unit types");
            }
            if (saved.units < Scenario.MIN_UNITS
                    || saved.units > Scenario.MAX_UNITS
                    || (units != 0 && saved.checksum() != checksum())) {
                throw new IllegalArgumentException("the battle is of another scenario");
            }
            return saved;
        }
    }

    SavedBattle(Scenario scenario, World world, SeededDice dice, Planner planner) {
        this(scenario.types(), scenario.units(), scenario.seed());
        part("world", world);
        part("dice", dice);
        for (int side = 0; side < World.SIDES; side++) {
            part(World.sideName(side), planner.plan(side));
        }
    }

    private SavedBattle(List<UnitType> types, int units, long seed) {
        settings =
                part(
                        "scenario",
                        new Settings(Checksum.addObject(Checksum.START, types), units, seed));
    }

    /** Returns the scenario of a save, which a battle needs before it can load the rest. */
    public static Scenario scenarioOf(byte[] save, List<UnitType> types) throws IOException {
        SavedBattle saved = new SavedBattle(types, 0, 0);
        Saves.read(save, saved, LoadOptions.STRICT.allowDropped());
        return new Scenario(types, saved.settings.units, saved.settings.seed);
    }
}
