package dev.coffer.examples.skirmish;

import static dev.coffer.examples.skirmish.Field.BLUE;
import static dev.coffer.examples.skirmish.Field.BOWYER;
import static dev.coffer.examples.skirmish.Field.HORIZON;
import static dev.coffer.examples.skirmish.Field.RED;
import static dev.coffer.examples.skirmish.Field.TYPES;
import static dev.coffer.examples.skirmish.Field.attack;
import static dev.coffer.examples.skirmish.Field.move;
import static dev.coffer.examples.skirmish.Field.supposeDead;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.examples.skirmish.action.Action;
import dev.coffer.examples.skirmish.action.Recall;
import dev.coffer.examples.skirmish.action.Recruit;
import dev.coffer.examples.skirmish.planner.Plan;
import dev.coffer.examples.skirmish.planner.Planner;
import dev.coffer.examples.skirmish.world.Dice;
import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.World;
import dev.coffer.hash.IntLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Random edits, beside plain lists that are searched and played from the start each time. */
class PlannerModelTest {
    private record Planned(long row, Action action) {}

    private record Outcome(World world, Map<Long, String> refusals, List<Planned> valid) {}

    private final List<List<List<Planned>>> turnsBySide =
            List.of(new ArrayList<>(), new ArrayList<>());
    private final Set<String> validKinds = new HashSet<>();
    private Field field;
    private Planner planner;
    private Random random;
    private int swaps;

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 5", "3, 5", "4, 5", "5, 2", "6, 1"})
    void thePlannerAgreesWithPlainLists(long seed, int savedSteps) {
        field = new Field(TYPES, savedSteps);
        planner = field.planner;
        random = new Random(seed);
        for (int count = 0; count < 24; count++) {
            int hex = Hex.of(3 + random.nextInt(8), 2 + random.nextInt(8));
            if (field.world.unitAt(hex) == Handle.NONE) {
                field.put(count % 2, random.nextInt(TYPES.size()), hex);
            }
        }
        for (int count = 0; count < 10; count++) {
            field.world.addVeteran(count % 2, BOWYER);
        }
        field.world.addGold(RED, 1000);
        field.world.addGold(BLUE, 1000);
        for (int step = 0; step < 1200; step++) {
            edit(random.nextInt(World.SIDES));
            // Several edits may pile up, and the pass may be left at any step.
            switch (random.nextInt(4)) {
                case 0 -> compareEverything();
                case 1 -> compareOneFuture(random.nextInt(World.SIDES), random.nextInt(HORIZON));
                default -> {}
            }
        }
        assertEquals(Set.of("move", "attack", "recruit", "recall", "suppose_dead"), validKinds);
        assertTrue(swaps > 20);
    }

    private void edit(int side) {
        Plan plan = planner.plan(side);
        List<List<Planned>> turns = turnsBySide.get(side);
        int choice = random.nextInt(100);
        if (choice < 2) {
            field.world.endTurn();
        } else if (turns.isEmpty() || (choice < 35 && plan.size() < 40)) {
            int turn = random.nextInt(Math.min(HORIZON, turns.size() + 1));
            Action action = likelyAction(side, turn);
            if (turn == turns.size()) {
                turns.add(new ArrayList<>());
            }
            turns.get(turn).add(new Planned(plan.add(turn, action), action));
        } else {
            int turn = random.nextInt(turns.size());
            List<Planned> actions = turns.get(turn);
            int index = random.nextInt(actions.size());
            long row = actions.get(index).row();
            if (choice < 45 && plan.size() < 40) {
                Action action = likelyAction(side, turn);
                actions.add(index, new Planned(plan.insertBefore(row, action), action));
            } else if (choice < 75) {
                plan.remove(actions.remove(index).row());
                turns.removeIf(List::isEmpty);
            } else {
                swap(plan, actions, index, choice % 2 == 0 ? -1 : 1);
            }
        }
    }

    private void swap(Plan plan, List<Planned> actions, int index, int way) {
        Outcome before = play(HORIZON * World.SIDES - 1);
        long row = actions.get(index).row();
        if (way < 0 ? plan.moveEarlier(row) : plan.moveLater(row)) {
            Collections.swap(actions, index, index + way);
            long other = actions.get(index).row();
            if (before.refusals().get(row) == null && before.refusals().get(other) == null) {
                Outcome after = play(HORIZON * World.SIDES - 1);
                assertEquals(before.refusals(), after.refusals());
                assertEquals(unitsOf(before.world()), unitsOf(after.world()));
                swaps++;
            }
        }
    }

    private Action likelyAction(int side, int turn) {
        World world = play(stepOf(side, turn)).world();
        Action action;
        int tries = 0;
        do {
            long unit = world.units.row(random.nextInt(world.units.size()));
            int id = world.id.get(unit);
            int hex = world.hex.get(unit);
            int keep = field.board.keep(side, 0);
            int castle = Hex.neighbour(keep, random.nextInt(6));
            action =
                    switch (random.nextInt(16)) {
                        case 0 -> supposeDead(id, hex);
                        case 1 ->
                                new Action()
                                        .set(
                                                Recruit.KIND,
                                                100 + random.nextInt(99),
                                                keep,
                                                castle,
                                                0);
                        case 2, 3 ->
                                new Action()
                                        .set(Recall.KIND, 18 + random.nextInt(18), keep, castle, 0);
                        case 4, 5, 6, 7, 8, 9 ->
                                attack(id, hex, Hex.neighbour(hex, random.nextInt(6)), 0);
                        default ->
                                move(id, hex, random.ints(1 + random.nextInt(3), 0, 6).toArray());
                    };
        } while (action.kind().check(action, world) != null && ++tries < 6);
        return action;
    }

    private Outcome play(int lastStep) {
        Outcome outcome =
                new Outcome(
                        field.world.blank(Budget.root("model")),
                        new HashMap<>(),
                        new ArrayList<>());
        outcome.world().copyFrom(field.world);
        for (int step = 0; step <= lastStep; step++) {
            if (step > 0) {
                outcome.world().endTurn();
            }
            List<List<Planned>> turns = turnsBySide.get(outcome.world().sideToMove());
            for (Planned planned :
                    step / 2 < turns.size() ? turns.get(step / 2) : List.<Planned>of()) {
                String refusal = planned.action().play(outcome.world(), Dice.ALWAYS_MISS);
                outcome.refusals().put(planned.row(), refusal);
                if (refusal == null) {
                    outcome.valid().add(planned);
                    validKinds.add(planned.action().kind().tag());
                }
            }
        }
        return outcome;
    }

    private void compareOneFuture(int side, int turn) {
        assertEquals(
                play(stepOf(side, turn)).world().checksum(),
                planner.futureAfter(side, turn).checksum());
    }

    private void compareEverything() {
        Outcome expected = play(HORIZON * World.SIDES - 1);
        List<Planned> all =
                turnsBySide.stream().flatMap(List::stream).flatMap(List::stream).toList();
        for (Planned planned : all) {
            assertEquals(expected.refusals().get(planned.row()), planner.refusalOf(planned.row()));
        }
        if (all.isEmpty()) {
            return;
        }
        Planned sample = all.get(random.nextInt(all.size()));
        compareLookUp(Plan.By.UNIT, Action::unit, all, sample);
        compareLookUp(Plan.By.SOURCE, Action::source, all, sample);
        compareLookUp(Plan.By.TARGET, Action::target, all, sample);
        int hex = Hex.neighbour(sample.action().source(), random.nextInt(6));
        LongList touching = new LongList();
        planner.findTouching(hex, touching);
        assertEquals(rowsOf(expected.valid(), action -> touches(action, hex)), touching.asList());
        compareLastTouches(expected.valid(), hex, random.nextInt(4));
    }

    private void compareLastTouches(List<Planned> valid, int centre, int radius) {
        Map<Integer, Long> expected = new HashMap<>();
        for (Planned planned : valid) {
            IntList hexes = new IntList();
            planned.action().kind().addHexes(planned.action(), hexes);
            hexes.forEach(hex -> expected.put(hex, planned.row()));
        }
        expected.keySet().removeIf(hex -> Hex.distance(centre, hex) > radius);
        IntLongMap found = new IntLongMap();
        planner.findLastTouching(centre, radius, found);
        assertEquals(expected, found.asMap());
    }

    private void compareLookUp(
            Plan.By by, ToIntFunction<Action> part, List<Planned> all, Planned sample) {
        int key = part.applyAsInt(sample.action());
        List<Long> expected = rowsOf(all, action -> part.applyAsInt(action) == key);
        LongList found = new LongList();
        planner.find(by, key, found);
        assertEquals(expected, found.asList());
        Plan plan = planner.planOf(sample.row());
        long next =
                expected.stream()
                        .skip(expected.indexOf(sample.row()) + 1L)
                        .filter(plan::contains)
                        .findFirst()
                        .orElse(Handle.NONE);
        assertEquals(next, plan.firstAfter(by, key, sample.row()));
    }

    private int stepOf(int side, int turn) {
        return 2 * turn + (side == field.world.sideToMove() ? 0 : 1);
    }

    private static boolean touches(Action action, int hex) {
        IntList hexes = new IntList();
        action.kind().addHexes(action, hexes);
        return hexes.contains(hex);
    }

    private static List<Long> rowsOf(List<Planned> actions, Predicate<Action> test) {
        return actions.stream()
                .filter(planned -> test.test(planned.action()))
                .map(Planned::row)
                .toList();
    }

    private static Set<List<Integer>> unitsOf(World world) {
        Set<List<Integer>> units = new HashSet<>();
        world.units.forEach(
                unit ->
                        units.add(
                                List.of(
                                        world.id.get(unit),
                                        world.hex.get(unit),
                                        world.movesLeft.get(unit))));
        return units;
    }
}
