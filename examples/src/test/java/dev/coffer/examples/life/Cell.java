package dev.coffer.examples.life;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** A live cell, for comparing patterns as sets. */
record Cell(int x, int y) {
    /**
     * Returns the cells of a drawing whose rows are separated by slashes, such as {@code .O/O.}.
     */
    static Set<Cell> drawn(String drawing) {
        Set<Cell> cells = new HashSet<>();
        String[] rows = drawing.split("/", -1);
        for (int y = 0; y < rows.length; y++) {
            for (int x = rows[y].indexOf('O'); x >= 0; x = rows[y].indexOf('O', x + 1)) {
                cells.add(new Cell(x, y));
            }
        }
        return cells;
    }

    /** Returns the cells of a visit, which must give each only once. */
    static Set<Cell> visited(Consumer<CellVisitor> visit) {
        Set<Cell> cells = new HashSet<>();
        visit.accept((x, y) -> assertTrue(cells.add(new Cell(x, y)), "visited twice"));
        return cells;
    }

    static Life lifeOf(Rule rule, Set<Cell> cells) {
        Life life = new Life(rule, Budget.root("test"));
        cells.forEach(cell -> life.add(cell.x, cell.y));
        return life;
    }

    Cell moved(int right, int down) {
        return new Cell(x + right, y + down);
    }
}
