package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.world.World.SIDES;

import dev.coffer.Checksum;
import dev.coffer.examples.skirmish.planner.Plan;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.player.PathFinder;
import dev.coffer.examples.skirmish.player.Player;
import dev.coffer.examples.skirmish.player.Recruiter;
import dev.coffer.examples.skirmish.player.Stance;
import dev.coffer.examples.skirmish.render.Renderer;
import dev.coffer.examples.skirmish.world.SeededDice;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.memory.Budget;
import dev.coffer.pool.Scratch;
import dev.coffer.save.Saves;
import dev.coffer.table.History;
import java.io.IOException;

/**
 * The frame loop. The constructor takes all the memory, a budget for each subsystem, and {@link
 * #frame} takes no more.
 *
 * <p>A side's turn is spread over 51 frames: it plans this turn and the next, reviews the plan, and
 * plays this turn's part.
 */
public final class Battle implements AutoCloseable {
    /** The state is saved whenever so many turns have passed. */
    public static final int TURNS_PER_SAVE = 4;

    /** How many frames each of the long phases takes. */
    private static final int SLICES = 16;

    public static final int FRAMES_PER_TURN = SIDES * (3 * SLICES + 3);

    private static final int PLANNED_TURNS = 2;

    /** A unit may have a move in each planned turn, an attack, and a death to suppose. */
    private static final int MOST_PLANNED_PER_UNIT = PLANNED_TURNS + 2;

    /** Armies of some hundreds plan about one and a half actions a unit at their busiest. */
    private static final int ROOM_PER_UNIT = 2;

    /** A small army strays further from that average. This covers the worst of 100 units. */
    private static final int SPARE_ROOM = 200;

    private enum Phase {
        OPEN(1),
        COMMAND(SLICES),
        RECRUIT(1),
        LOOK_AHEAD(SLICES),
        REVIEW(1),
        PLAY(SLICES);

        private final int frames;

        Phase(int frames) {
            this.frames = frames;
        }

        Phase next() {
            return switch (this) {
                case OPEN -> COMMAND;
                case COMMAND -> RECRUIT;
                case RECRUIT -> LOOK_AHEAD;
                case LOOK_AHEAD -> REVIEW;
                case REVIEW -> PLAY;
                case PLAY -> OPEN;
            };
        }
    }

    private final World world;
    private final SeededDice dice;
    private final Planner planner;
    private final Scratch scratch;
    private final PathFinder paths;
    private final Recruiter recruiter;
    private final Player[] players;
    private final History history;
    private final StandingOrders orders;
    private final SavedBattle saved;
    private final Replay replay;
    private final Referee referee;
    private final Renderer renderer;

    private Phase phase = Phase.OPEN;
    private int slice;
    private int actionsToPlay;

    /**
     * Sets a battle up. Its subsystems become children of the budget, so give each battle its own.
     * If that refuses, what was taken is all on the heap: drop the budget, or reclaim it later.
     */
    public Battle(Scenario scenario, Budget game) {
        Budgets budgets = new Budgets(game, scenario);
        dice = new SeededDice(scenario.seed());
        world = scenario.newWorld(scenario.newBoard(dice, budgets.map), dice, budgets.world);
        int army = scenario.unitsPerSide();
        int planCapacity =
                Math.min(MOST_PLANNED_PER_UNIT * army, ROOM_PER_UNIT * army + SPARE_ROOM);
        // The side that waits has only one turn planned, so the pass ends with the mover's last.
        int savedSteps = SIDES * (PLANNED_TURNS - 1);
        planner = new Planner(world, PLANNED_TURNS, planCapacity, savedSteps, budgets.planner);

        scratch = new Scratch(budgets.scratch);
        // Each unit of a slice may open a scope to search, and another to work out its odds.
        scratch.rehearse(scenario.units() / SLICES + 2, () -> Player.borrowMost(world, scratch));
        paths = new PathFinder(scratch, budgets.players);
        recruiter = new Recruiter(planner, scenario.unitsPerKeep(), scratch, budgets.players);
        players =
                new Player[] {
                    new Player(0, Stance.ATTACK, planner, paths, scratch),
                    new Player(1, Stance.HOLD, planner, paths, scratch)
                };

        history = new History(1, budgets.history);
        history.track(world, () -> world.blank(budgets.history));
        history.track(dice, () -> new SeededDice(0));
        // A save takes no copy until one is needed, which would be in the middle of a frame.
        history.reserve();
        history.save(0);
        orders = new StandingOrders(planner, scenario.units(), budgets.history);
        saved = new SavedBattle(scenario, world, dice, planner);
        // A unit moves and attacks, or else arrives.
        replay = new Replay(TURNS_PER_SAVE * SIDES, 2 * army, budgets.history);
        referee = new Referee(world, dice, replay);
        renderer = new Renderer(planner, scratch, budgets.render);
    }

    public void frame() {
        Player player = players[world.sideToMove()];
        switch (phase) {
            case OPEN -> open(player);
            case COMMAND, LOOK_AHEAD -> planSlice(player);
            case RECRUIT -> recruiter.plan();
            case REVIEW -> review();
            case PLAY -> playSlice();
        }
        renderer.draw();
        scratch.reset();
        if (++slice == phase.frames) {
            slice = 0;
            phase = phase.next();
        }
    }

    /** Plays the frames of one turn of each side. */
    public void playTurn() {
        for (int frame = 0; frame < FRAMES_PER_TURN; frame++) {
            frame();
        }
    }

    /** Goes back to the last save, from where the players will do the same again. */
    public void rollBack() {
        history.restore(history.newestFrame());
        orders.restore();
        replay.clear();
        phase = Phase.OPEN;
        slice = 0;
    }

    /**
     * Goes back to the last save and plays the recorded actions, with no players, up to the end of
     * the last side's turn. That leaves both plans empty.
     */
    public void rollBackAndReplay() {
        history.restore(history.newestFrame());
        replay.playOn(world, dice);
        for (int side = 0; side < SIDES; side++) {
            planner.plan(side).clear();
        }
        phase = Phase.OPEN;
        slice = 0;
    }

    /** Returns the battle as bytes. It must stand between two turns. */
    public byte[] save() {
        if (phase != Phase.OPEN || world.sideToMove() != 0) {
            throw new IllegalStateException(
                    "a battle is saved between turns: finish this one first");
        }
        return Saves.toBytes(saved);
    }

    /** Goes on from a save of the same {@linkplain SavedBattle#scenarioOf scenario}. */
    public void load(byte[] save) throws IOException {
        Saves.read(save, saved);
        history.clear();
        checkpoint();
        phase = Phase.OPEN;
        slice = 0;
    }

    /** Covers the world and the dice. */
    public long checksum() {
        return Checksum.add(world.checksum(), dice.checksum());
    }

    public Counts counts() {
        return new Counts(
                paths.searchCount(),
                paths.hexesVisited(),
                planner.plan(0).editCount() + planner.plan(1).editCount(),
                planner.checkCount(),
                referee.actions,
                referee.refusedActions,
                referee.deaths,
                referee.recruits,
                referee.recalls);
    }

    public World world() {
        return world;
    }

    public Renderer renderer() {
        return renderer;
    }

    @Override
    public void close() {
        renderer.close();
        replay.release();
        orders.release();
        history.release();
        recruiter.release();
        paths.release();
        scratch.release();
        planner.release();
        world.release();
        world.board.release();
    }

    private void open(Player player) {
        if (world.turn() == history.newestFrame() + TURNS_PER_SAVE) {
            checkpoint();
        }
        player.dropStaleOrders();
    }

    private void checkpoint() {
        history.save(world.turn());
        orders.save();
        replay.clear();
    }

    /** Planning leaves the present alone, so its positions name the same units in every slice. */
    private void planSlice(Player player) {
        int size = world.units.size();
        for (int at = size * slice / SLICES; at < size * (slice + 1) / SLICES; at++) {
            if (world.side.at(at) != world.sideToMove() || world.isLeader(world.units.row(at))) {
                continue;
            }
            if (phase == Phase.COMMAND) {
                player.command(world.id.at(at));
            } else {
                player.lookAhead(world.id.at(at));
            }
        }
    }

    private void review() {
        renderer.highlightPlans();
        actionsToPlay = planner.plan(world.sideToMove()).sizeOf(0);
    }

    private void playSlice() {
        Plan plan = planner.plan(world.sideToMove());
        for (int count = actionsToPlay / (SLICES - slice); count > 0; count--) {
            referee.playFirst(plan);
            actionsToPlay--;
        }
        if (slice == SLICES - 1) {
            referee.endTurn();
        }
    }
}
