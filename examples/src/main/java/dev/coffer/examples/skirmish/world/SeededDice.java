package dev.coffer.examples.skirmish.world;

import dev.coffer.Checksum;
import dev.coffer.save.Savable;
import dev.coffer.save.SaveReader;
import dev.coffer.save.SaveWriter;

/** Random numbers that follow from a seed, and roll back with the rest of the state. */
public final class SeededDice implements Dice, Savable<SeededDice> {
    private long state;

    public SeededDice(long seed) {
        state = seed;
    }

    /** Returns a number from 0 to just below a bound. */
    public int roll(int bound) {
        // SplitMix64. The JDK has it too, but cannot copy its state in place.
        state += 0x9e3779b97f4a7c15L;
        long bits = (state ^ state >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return Math.floorMod(bits ^ bits >>> 31, bound);
    }

    @Override
    public boolean hits(int percent) {
        return roll(100) < percent;
    }

    @Override
    public void copyFrom(SeededDice source) {
        state = source.state;
    }

    @Override
    public void save(SaveWriter out) {
        out.putLong("state", state);
    }

    @Override
    public SeededDice loadCopy(SaveReader in) {
        return new SeededDice(in.getLong("state"));
    }

    @Override
    public long checksum() {
        return Checksum.add(Checksum.START, state);
    }
}
