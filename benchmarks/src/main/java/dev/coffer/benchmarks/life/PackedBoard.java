package dev.coffer.benchmarks.life;

import com.carrotsearch.hppc.LongIntHashMap;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;

/**
 * The algorithm of the example's {@code Life}, for rivals whose maps take a {@code long} key. One
 * map holds the state of every cell that is alive or has a live neighbour. A step scans it for the
 * cells that change, and corrects the states around those. No map is presized.
 */
abstract class PackedBoard implements Board {
    // A cell's state is the sum of these: ALIVE if it is, and NEIGHBOUR for each live neighbour.
    static final int ALIVE = 1;
    static final int NEIGHBOUR = 2;

    /** Bit {@code s} tells whether a cell in state {@code s} is born or dies. */
    private static final int CHANGING_STATES = 0b10_1010_1010_0100_1010;

    private long[] births = {};
    private long[] deaths = {};
    private int birthCount;
    private int deathCount;
    private int population;

    abstract int size();

    /** Passes each entry that {@link #isChanging} to {@link #collect}. */
    abstract void scan();

    abstract void increase(long cell, int amount);

    /** Removes the cell if its state falls to zero. */
    abstract void decrease(long cell, int amount);

    @Override
    public final void add(int x, int y) {
        bear(Point.pack(x, y));
    }

    @Override
    public final void step() {
        if (births.length < size()) {
            births = new long[2 * size()];
            deaths = new long[2 * size()];
        }
        birthCount = 0;
        deathCount = 0;
        scan();
        for (int i = 0; i < birthCount; i++) {
            bear(births[i]);
        }
        for (int i = 0; i < deathCount; i++) {
            kill(deaths[i]);
        }
    }

    @Override
    public final long population() {
        return population;
    }

    static boolean isChanging(int state) {
        return ((CHANGING_STATES >>> state) & 1) != 0;
    }

    final void collect(long cell, int state) {
        if ((state & ALIVE) == 0) {
            births[birthCount++] = cell;
        } else {
            deaths[deathCount++] = cell;
        }
    }

    private void bear(long cell) {
        increase(cell, ALIVE);
        for (long offset : Point.NEIGHBOURS) {
            increase(cell + offset, NEIGHBOUR);
        }
        population++;
    }

    private void kill(long cell) {
        decrease(cell, ALIVE);
        for (long offset : Point.NEIGHBOURS) {
            decrease(cell + offset, NEIGHBOUR);
        }
        population--;
    }

    static final class OnFastutil extends PackedBoard {
        private final Long2IntOpenHashMap cells =
                new Long2IntOpenHashMap(16, Hash.FAST_LOAD_FACTOR);

        @Override
        int size() {
            return cells.size();
        }

        @Override
        void scan() {
            cells.long2IntEntrySet()
                    .fastForEach(
                            entry -> {
                                if (isChanging(entry.getIntValue())) {
                                    collect(entry.getLongKey(), entry.getIntValue());
                                }
                            });
        }

        @Override
        void increase(long cell, int amount) {
            cells.addTo(cell, amount);
        }

        @Override
        void decrease(long cell, int amount) {
            if (cells.addTo(cell, -amount) == amount) {
                cells.remove(cell);
            }
        }
    }

    static final class OnHppc extends PackedBoard {
        private final LongIntHashMap cells = new LongIntHashMap(16, 0.5);

        @Override
        int size() {
            return cells.size();
        }

        /** Reads the map's public arrays. An empty slot has the key zero, which no cell has. */
        @Override
        void scan() {
            long[] keys = cells.keys;
            int[] states = cells.values;
            for (int slot = 0; slot < states.length; slot++) {
                if (isChanging(states[slot]) && keys[slot] != 0) {
                    collect(keys[slot], states[slot]);
                }
            }
        }

        @Override
        void increase(long cell, int amount) {
            int index = cells.indexOf(cell);
            if (cells.indexExists(index)) {
                cells.indexReplace(index, cells.indexGet(index) + amount);
            } else {
                cells.indexInsert(index, cell, amount);
            }
        }

        @Override
        void decrease(long cell, int amount) {
            int index = cells.indexOf(cell);
            int state = cells.indexGet(index) - amount;
            if (state == 0) {
                cells.indexRemove(index);
            } else {
                cells.indexReplace(index, state);
            }
        }
    }
}
