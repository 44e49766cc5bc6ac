package dev.coffer.examples.life;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LifeTest {
    private final Budget budget = Budget.root("life");
    private final Life life = new Life(Rule.CONWAY, budget);

    @Test
    void acornHas633CellsAfter10000Generations() {
        LifePattern.acorn().forEachCell(life::add);
        step(life, 10_000);
        assertEquals(633, life.population());
        assertEquals(10_000, life.generation());
    }

    @ParameterizedTest
    @CsvSource({
        ".OO/OO./.O., 1103, 116",
        "......O./OO....../.O...OOO, 129, 2",
        "......O./OO....../.O...OOO, 130, 0"
    })
    void reachesKnownPopulations(String drawing, int generations, int population) {
        Life known = Cell.lifeOf(Rule.CONWAY, Cell.drawn(drawing));
        step(known, generations);
        assertEquals(population, known.population());
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void agreesWithANaiveModelOnRandomSoupsAndRules(int seed) {
        Random random = new Random(seed);
        Rule rule = new Rule(random.nextInt(256) << 1, random.nextInt(512));
        Set<Cell> model = new HashSet<>();
        for (int i = random.nextInt(10, 200); i > 0; i--) {
            model.add(new Cell(random.nextInt(-8, 8), random.nextInt(-8, 8)));
        }
        Life soup = Cell.lifeOf(rule, model);
        for (int generation = 1; generation <= 12; generation++) {
            soup.step();
            model = naiveStep(rule, model);
            assertEquals(model, Cell.visited(soup::forEachCell), rule + " at " + generation);
            assertEquals(model.size(), soup.population());
        }
    }

    @Test
    void aLoneCellSurvivesUnderS0() {
        Life lone = Cell.lifeOf(Rule.parse("B3/S0"), Cell.drawn("O"));
        step(lone, 3);
        assertEquals(Cell.drawn("O"), Cell.visited(lone::forEachCell));
    }

    @Test
    void addingALiveCellChangesNothing() {
        Set<Cell> block = Cell.drawn("OO/OO");
        block.forEach(cell -> assertTrue(life.add(cell.x(), cell.y())));
        assertFalse(life.add(0, 0));
        life.step();
        assertEquals(block, Cell.visited(life::forEachCell));
        assertEquals(4, life.population());
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, -1", "-1, 1", "-1, -1"})
    void aGliderFliesOutOfEachCornerWithoutWrapping(int right, int down) {
        int start = Life.MAX_COORDINATE - 2;
        Set<Cell> glider =
                Cell.drawn(".O./..O/OOO").stream()
                        .map(
                                cell ->
                                        new Cell(
                                                right * (start + cell.x()),
                                                down * (start + cell.y())))
                        .collect(toSet());
        Life far = Cell.lifeOf(Rule.CONWAY, glider);
        step(far, 400);
        assertEquals(
                glider.stream().map(cell -> cell.moved(100 * right, 100 * down)).collect(toSet()),
                Cell.visited(far::forEachCell));
    }

    @Test
    void theLimitsKeepEveryNeighbourWithinInt() {
        assertTrue(1L + Life.MAX_COORDINATE + Life.MAX_GENERATIONS <= Integer.MAX_VALUE);
        assertThrows(IllegalArgumentException.class, () -> life.add(Life.MAX_COORDINATE + 1, 0));
        assertThrows(IllegalArgumentException.class, () -> life.add(0, Integer.MIN_VALUE));
        assertEquals(0, life.population());
    }

    @Test
    void aTravellingPatternLeavesNoEntriesBehind() {
        Cell.drawn(".O./..O/OOO").forEach(cell -> life.add(cell.x(), cell.y()));
        step(life, 4);
        long afterOnePeriod = budget.bytes();
        step(life, 1_000);
        assertEquals(afterOnePeriod, budget.bytes());
    }

    @Test
    void storageIsTakenOnDemandKeptByClearAndReturnedByRelease() {
        assertEquals(0, budget.bytes());
        LifePattern.acorn().forEachCell(life::add);
        step(life, 100);
        assertEquals(
                List.of("cells", "births", "deaths"),
                budget.children().stream()
                        .filter(child -> child.bytes() > 0)
                        .map(Budget::name)
                        .toList());

        long held = budget.bytes();
        life.clear();
        assertEquals(held, budget.bytes());
        assertEquals(0, life.population());
        assertEquals(0, life.generation());
        assertEquals(Set.of(), Cell.visited(life::forEachCell));

        life.release();
        assertEquals(0, budget.bytes());
    }

    @Test
    void aRefusedGrowthIsLoudUntilThePlaneIsCleared() {
        Budget tight = Budget.root("tight");
        Life growing = new Life(Rule.parse("B1/S012345678"), tight);
        tight.children().getFirst().setLimit(10_000);
        growing.add(0, 0);
        assertThrows(BudgetExceededException.class, () -> step(growing, 100));

        IllegalStateException misuse =
                assertThrows(IllegalStateException.class, growing::population);
        assertTrue(misuse.getMessage().contains("half updated"));
        assertEquals(
                misuse.getMessage(),
                assertThrows(IllegalStateException.class, growing::step).getMessage());

        growing.clear();
        growing.add(0, 0);
        growing.step();
        assertEquals(9, growing.population());
    }

    private static void step(Life life, int generations) {
        for (int i = 0; i < generations; i++) {
            life.step();
        }
    }

    /** Counts every neighbourhood afresh, so it shares no bookkeeping with the engine. */
    private static Set<Cell> naiveStep(Rule rule, Set<Cell> live) {
        Set<Cell> next = new HashSet<>();
        for (Cell cell : live.stream().flatMap(c -> block(c).stream()).collect(toSet())) {
            int inBlock = (int) block(cell).stream().filter(live::contains).count();
            if (live.contains(cell) ? rule.survives(inBlock - 1) : rule.isBorn(inBlock)) {
                next.add(cell);
            }
        }
        return next;
    }

    private static List<Cell> block(Cell centre) {
        return IntStream.range(0, 9).mapToObj(i -> centre.moved(i % 3 - 1, i / 3 - 1)).toList();
    }
}
