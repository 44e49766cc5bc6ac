package dev.coffer.table;

import dev.coffer.Checksum;
import dev.coffer.Restorable;

/** A random generator, as an example of state that is no container. */
final class Dice implements Restorable<Dice> {
    private long state;

    int roll(int sides) {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return (int) (state >>> 33) % sides;
    }

    @Override
    public void copyFrom(Dice source) {
        state = source.state;
    }

    @Override
    public long checksum() {
        return Checksum.add(Checksum.START, state);
    }

    @Override
    public String toString() {
        return Long.toString(state);
    }
}
