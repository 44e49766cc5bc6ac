package dev.coffer.examples.skirmish.planner;

import dev.coffer.Composite;
import dev.coffer.Cursor;
import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.ActionColumns;
import dev.coffer.examples.skirmish.action.ActionKind;
import dev.coffer.examples.skirmish.action.ActionRegistry;
import dev.coffer.examples.skirmish.world.Route;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.memory.Budget;
import dev.coffer.save.Codec;
import dev.coffer.save.Savable;
import dev.coffer.save.SaveReader;
import dev.coffer.save.SaveWriter;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import dev.coffer.table.GroupedIndex;
import dev.coffer.table.Insertion;
import dev.coffer.table.ObjectColumn;
import dev.coffer.table.SequenceIndex;
import dev.coffer.table.Table;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One side's planned actions: a sequence cut into turns, of which turn 0 is the side's next. A turn
 * is never empty, so when its last action leaves, the later turns move up. An action is named by
 * its row. Every edit and look-up takes O(log n), or its square, and nothing allocates.
 */
public final class Plan extends Composite<Plan> implements Savable<Plan> {
    /** What actions can be found by: a unit's id, or a hex. */
    public enum By {
        UNIT,
        SOURCE,
        TARGET
    }

    static final int UNCHANGED = Integer.MAX_VALUE;

    private static final Codec<ActionKind> KINDS =
            ActionRegistry.standard().add(SupposeDead.KIND).codec();

    private final int side;
    private final int horizon;
    private final Table table;
    private final ActionColumns actions;
    private final SequenceIndex order;
    private final GroupedIndex byUnit;
    private final GroupedIndex bySource;
    private final GroupedIndex byTarget;

    /** The planner's verdicts. */
    final ObjectColumn<@Nullable String> refusals;

    /** The earliest place that was edited since the planner last looked. */
    int changedTurn = UNCHANGED;

    int changedIndex;

    private final Action first = new Action();
    private final Action second = new Action();
    private final IntList hexes;
    private long edits;

    Plan(int side, int horizon, int capacity, Budget budget) {
        this.side = side;
        this.horizon = horizon;
        table = part(Table.fixed(capacity, budget));
        // The name also makes this plan's rows differ from the other side's.
        table.setName(World.sideName(side) + " plan");
        actions = new ActionColumns(table);
        actions.kind.setCodec(KINDS);
        refusals = table.objectColumn("refusal");
        order = table.sequenceIndex();
        byUnit = table.groupedIndex(order, actions.unit);
        bySource = table.groupedIndex(order, actions.source);
        byTarget = table.groupedIndex(order, actions.target);
        hexes = new IntList(budget);
        hexes.setName("hexes of an action");
        hexes.ensureCapacity(Route.MAX_STEPS + 1);
    }

    /** Makes an empty plan that can take a copy of this one. */
    public Plan blank(Budget budget) {
        return new Plan(side, horizon, table.capacity(), budget);
    }

    public int side() {
        return side;
    }

    public int size() {
        return table.size();
    }

    /** Returns how many more actions fit. */
    public int room() {
        return table.capacity() - table.size();
    }

    public int turnCount() {
        return order.segmentCount();
    }

    /** Returns how many actions a turn has, which is none past the last. */
    public int sizeOf(int turn) {
        return turn < turnCount() ? order.sizeOf(turn) : 0;
    }

    /** Returns the row of a turn's action with so many before it. */
    public long row(int turn, int index) {
        return order.row(startOf(turn) + Objects.checkIndex(index, sizeOf(turn)));
    }

    public boolean contains(long row) {
        return table.isLive(row);
    }

    public int turnOf(long row) {
        return order.segmentOf(row);
    }

    public Action read(long row, Action into) {
        return actions.read(row, into);
    }

    public boolean has(By by, int key) {
        return group(by).containsKey(key);
    }

    /** Adds the rows of all actions with a key to a list, in their order. */
    public void find(By by, int key, LongList rows) {
        GroupedIndex group = group(by);
        for (long c = group.first(key); c != Cursor.END; c = group.next(c)) {
            rows.add(group.rowAt(c));
        }
    }

    /** Returns the first action with a key that is later than a row, or {@code Handle.NONE}. */
    public long firstAfter(By by, int key, long row) {
        GroupedIndex group = group(by);
        long cursor = group.firstAfter(key, row);
        return cursor == Cursor.END ? Handle.NONE : group.rowAt(cursor);
    }

    /** Adds an action at the end of a turn, which may be the one after the last. */
    public long add(int turn, Action action) {
        if (turn < 0 || turn > turnCount() || turn >= horizon) {
            throw new IllegalArgumentException(
                    "cannot plan turn %d: plan each turn before it first, and at most %d turns"
                            .formatted(turn, horizon));
        }
        return inserted(actions.stage(action).atEndOf(order, turn));
    }

    /** Adds an action just before another, in that one's turn. */
    public long insertBefore(long row, Action action) {
        return inserted(actions.stage(action).before(order, row));
    }

    public void remove(long row) {
        noteEdit(row);
        table.remove(row);
    }

    /** Swaps an action with the one before it in its turn, and returns whether they allowed it. */
    public boolean moveEarlier(long row) {
        return row != order.firstRowOf(turnOf(row))
                && swap(order.row(order.position(row) - 1), row);
    }

    /** Swaps an action with the one after it in its turn, and returns whether they allowed it. */
    public boolean moveLater(long row) {
        return row != order.lastRowOf(turnOf(row)) && swap(row, order.row(order.position(row) + 1));
    }

    public void clear() {
        table.clear();
        changedTurn = 0;
        changedIndex = 0;
    }

    /** Returns how many inserts, removals and swaps there have been. A rollback leaves this. */
    public long editCount() {
        return edits;
    }

    @Override
    public void copyFrom(Plan source) {
        super.copyFrom(source);
        changedTurn = 0;
        changedIndex = 0;
    }

    /** The table is all the state. A copy only marks it as changed. */
    @Override
    public void save(SaveWriter out) {}

    @Override
    public Plan loadCopy(SaveReader in) {
        return blank(Budget.root("loading"));
    }

    @Override
    public void release() {
        super.release();
        hexes.release();
    }

    int positionOf(long row) {
        return order.position(row);
    }

    /** Takes turns that are not empty, or throws and changes nothing. No old row stays live. */
    void replaceWith(List<List<Action>> turns) {
        if (turns.size() > horizon
                || turns.stream().mapToInt(List::size).sum() > table.capacity()) {
            throw new IllegalArgumentException(
                    "this plan holds at most %d turns and %d actions"
                            .formatted(horizon, table.capacity()));
        }
        clear();
        for (int turn = 0; turn < turns.size(); turn++) {
            for (Action action : turns.get(turn)) {
                add(turn, action);
            }
        }
    }

    private GroupedIndex group(By by) {
        return switch (by) {
            case UNIT -> byUnit;
            case SOURCE -> bySource;
            case TARGET -> byTarget;
        };
    }

    private boolean swap(long earlier, long later) {
        read(earlier, first);
        read(later, second);
        if (first.unit() == second.unit() || affects(first, second) || affects(second, first)) {
            return false;
        }
        noteEdit(earlier);
        order.moveBefore(later, earlier);
        return true;
    }

    private boolean affects(Action action, Action other) {
        hexes.clear();
        other.kind().addHexes(other, hexes);
        return action.kind().affects(action, other, hexes);
    }

    private long inserted(Insertion insertion) {
        long row = insertion.insert();
        noteEdit(row);
        return row;
    }

    private void noteEdit(long row) {
        int turn = turnOf(row);
        int index = order.position(row) - startOf(turn);
        if (turn < changedTurn || (turn == changedTurn && index < changedIndex)) {
            changedTurn = turn;
            changedIndex = index;
        }
        edits++;
    }

    private int startOf(int turn) {
        return order.position(order.firstRowOf(turn));
    }
}
