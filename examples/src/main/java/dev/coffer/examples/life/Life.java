package dev.coffer.examples.life;

import dev.coffer.function.LongIntConsumer;
import dev.coffer.hash.LongIntMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.sequence.LongList;
import java.util.Locale;

/**
 * A Life-like automaton on an unbounded plane.
 *
 * <pre>{@code
 * Life life = new Life(Rule.CONWAY, Budget.root("life"));
 * LifePattern.acorn().forEachCell(life::add);
 * life.step();
 * }</pre>
 *
 * <p>One map holds every cell that is alive or has a live neighbour. A step scans it for cells that
 * change, and then corrects the neighbour counts around those alone. Nothing but the growth of a
 * container allocates.
 *
 * <p>If the budget refuses a growth, the counts may be half corrected. The plane then refuses to be
 * read or changed until {@link #clear} or {@link #release}.
 */
public final class Life {
    /** How far from the origin a cell may be added, along each axis. */
    public static final int MAX_COORDINATE = 1_000_000_000;

    /**
     * The most steps. A pattern spreads by at most one cell a step, so this and {@link
     * #MAX_COORDINATE} together keep every cell and neighbour within the range of {@code int}.
     */
    public static final int MAX_GENERATIONS = 1_000_000_000;

    // A cell's state is the sum of these: ALIVE if it is, and NEIGHBOUR for each live neighbour.
    private static final int ALIVE = 1;
    private static final int NEIGHBOUR = 2;

    private static final long COLUMN = Coordinates.pack(1, 0);
    private static final long ROW = Coordinates.pack(0, 1);
    private static final long[] NEIGHBOUR_OFFSETS = {
        -ROW - COLUMN, -ROW, -ROW + COLUMN, -COLUMN, COLUMN, ROW - COLUMN, ROW, ROW + COLUMN
    };

    /** From packed coordinates to state. A cell whose state would be 0 is absent. */
    private final LongIntMap cells;

    // The cells that change in this step: the first birthCount and deathCount of each list.
    private final LongList births;
    private final LongList deaths;
    private int birthCount;
    private int deathCount;

    /** Bit {@code s} tells whether a cell in state {@code s} is born or dies in the next step. */
    private final int changingStates;

    /** Made once, because each evaluation of a bound method reference is a new object. */
    private final LongIntConsumer changeCollector = this::collectIfChanging;

    private int population;
    private int generation;

    /** Set while the counts disagree with the live cells, and left set by a refused growth. */
    private boolean halfUpdated;

    /**
     * Makes an empty plane, which holds no storage yet. It adds the children {@code cells}, {@code
     * births} and {@code deaths} to the budget, so each plane needs a budget of its own.
     */
    public Life(Rule rule, Budget budget) {
        changingStates = changingStates(rule);
        cells = new LongIntMap(budget.child("cells"));
        births = new LongList(budget.child("births"));
        deaths = new LongList(budget.child("deaths"));
    }

    /**
     * Makes a cell alive, and returns whether it was dead.
     *
     * @throws IllegalArgumentException if it lies beyond {@link #MAX_COORDINATE}
     * @throws BudgetExceededException if the budget refuses a growth
     */
    public boolean add(int x, int y) {
        checkWhole();
        if (Math.abs((long) x) > MAX_COORDINATE || Math.abs((long) y) > MAX_COORDINATE) {
            throw new IllegalArgumentException(
                    String.format(
                            Locale.ROOT,
                            "cell (%d, %d) is more than %,d from the origin",
                            x,
                            y,
                            MAX_COORDINATE));
        }
        long cell = Coordinates.pack(x, y);
        if (isAlive(cells.getOrDefault(cell, 0))) {
            return false;
        }
        halfUpdated = true;
        bringToLife(cell);
        halfUpdated = false;
        return true;
    }

    /**
     * Advances by one generation.
     *
     * @throws IllegalStateException if {@link #MAX_GENERATIONS} have passed
     * @throws BudgetExceededException if the budget refuses a growth
     */
    public void step() {
        checkWhole();
        if (generation == MAX_GENERATIONS) {
            throw new IllegalStateException("the last generation has passed: clear() the plane");
        }
        // With room for every change up front, the scan has no growth to call, and stays in
        // registers.
        births.resize(Math.max(births.size(), cells.size() - population), 0);
        deaths.resize(Math.max(deaths.size(), population), 0);
        birthCount = 0;
        deathCount = 0;
        cells.forEach(changeCollector);

        // Births go first, so that no entry is removed by a death only to be added back.
        halfUpdated = true;
        for (int i = 0; i < birthCount; i++) {
            bringToLife(births.get(i));
        }
        for (int i = 0; i < deathCount; i++) {
            kill(deaths.get(i));
        }
        halfUpdated = false;
        generation++;
    }

    /** Returns the number of live cells. */
    public int population() {
        checkWhole();
        return population;
    }

    /** Returns the number of steps completed since the plane was made, cleared or released. */
    public int generation() {
        return generation;
    }

    /** Visits each live cell, in no set order. The visitor must not change the plane. */
    public void forEachCell(CellVisitor visitor) {
        checkWhole();
        cells.forEach(
                (cell, state) -> {
                    if (isAlive(state)) {
                        visitor.visit(Coordinates.x(cell), Coordinates.y(cell));
                    }
                });
    }

    /** Returns to an empty generation 0 and keeps the storage, so a rerun makes no garbage. */
    public void clear() {
        cells.clear();
        population = 0;
        generation = 0;
        halfUpdated = false;
    }

    /** Returns to an empty generation 0 and gives all storage back to the budget. */
    public void release() {
        clear();
        cells.release();
        births.release();
        deaths.release();
    }

    private void collectIfChanging(long cell, int state) {
        if (((changingStates >>> state) & 1) != 0) {
            if (isAlive(state)) {
                deaths.set(deathCount++, cell);
            } else {
                births.set(birthCount++, cell);
            }
        }
    }

    private void bringToLife(long cell) {
        cells.addTo(cell, ALIVE);
        for (long offset : NEIGHBOUR_OFFSETS) {
            cells.addTo(cell + offset, NEIGHBOUR);
        }
        population++;
    }

    private void kill(long cell) {
        subtract(cell, ALIVE);
        for (long offset : NEIGHBOUR_OFFSETS) {
            subtract(cell + offset, NEIGHBOUR);
        }
        population--;
    }

    private void subtract(long cell, int amount) {
        if (cells.addTo(cell, -amount) == 0) {
            cells.remove(cell);
        }
    }

    private void checkWhole() {
        if (halfUpdated) {
            throw new IllegalStateException(
                    "a refused growth left the plane half updated: clear() or release() it");
        }
    }

    private static boolean isAlive(int state) {
        return (state & ALIVE) != 0;
    }

    private static int changingStates(Rule rule) {
        int states = 0;
        for (int neighbours = 0; neighbours <= Rule.MAX_NEIGHBOURS; neighbours++) {
            if (rule.isBorn(neighbours)) {
                states |= 1 << (neighbours * NEIGHBOUR);
            }
            if (!rule.survives(neighbours)) {
                states |= 1 << (neighbours * NEIGHBOUR + ALIVE);
            }
        }
        return states;
    }
}
