package dev.coffer.examples.life;

import dev.coffer.sequence.LongList;
import java.util.List;

/** A rule and the live cells to start from. {@link PatternFile} reads one. */
public final class LifePattern {
    private final Rule rule;
    private final LongList cells;
    private final List<String> warnings;

    LifePattern(Rule rule, LongList cells, List<String> warnings) {
        this.rule = rule;
        this.cells = cells;
        this.warnings = List.copyOf(warnings);
    }

    /** Returns the acorn: seven cells that take 5,206 generations to settle under Conway's rule. */
    public static LifePattern acorn() {
        int[][] columnsByRow = {{1}, {3}, {0, 1, 4, 5, 6}};
        LongList cells = new LongList();
        for (int y = 0; y < columnsByRow.length; y++) {
            for (int x : columnsByRow[y]) {
                cells.add(Coordinates.pack(x, y));
            }
        }
        return new LifePattern(Rule.CONWAY, cells, List.of());
    }

    /** Returns the rule that the pattern names, or Conway's if it names none. */
    public Rule rule() {
        return rule;
    }

    /** Returns the reader's doubts about the file, each as {@code file:line: warning: cause}. */
    public List<String> warnings() {
        return warnings;
    }

    /** Visits each live cell once, row by row. */
    public void forEachCell(CellVisitor visitor) {
        for (int i = 0; i < cells.size(); i++) {
            long cell = cells.get(i);
            visitor.visit(Coordinates.x(cell), Coordinates.y(cell));
        }
    }

    /** Gives the cells' storage back, which leaves the pattern empty. */
    public void release() {
        cells.release();
    }
}
