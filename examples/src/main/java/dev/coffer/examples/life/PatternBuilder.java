package dev.coffer.examples.life;

import dev.coffer.sequence.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Collects what a reader finds, left to right and top to bottom, and holds it to the limits. */
final class PatternBuilder {
    private final PatternText text;
    private final LongList cells;
    private final List<String> warnings = new ArrayList<>();
    private Rule rule = Rule.CONWAY;

    // Where the next cell goes. Neither passes MAX_EXTENT.
    private int x;
    private int y;

    private int width;

    PatternBuilder(PatternText text, LongList cells) {
        this.text = text;
        this.cells = cells;
    }

    void setRule(String notation) throws PatternException {
        try {
            rule = Rule.parse(notation);
        } catch (IllegalArgumentException e) {
            throw text.error(String.valueOf(e.getMessage()));
        }
    }

    void addDead(int count) throws PatternException {
        x = checkExtent((long) x + count);
        width = Math.max(width, x);
        checkExtent(height());
    }

    void addLive(int count) throws PatternException {
        int start = x;
        addDead(count);
        if (count > PatternFile.MAX_CELLS - cells.size()) {
            throw pastLimit(PatternFile.MAX_CELLS, "live cells");
        }
        for (int column = start; column < x; column++) {
            cells.add(Coordinates.pack(column, y));
        }
    }

    void endRows(int count) throws PatternException {
        y = checkExtent((long) y + count);
        x = 0;
    }

    /** Returns the length of the longest row so far. */
    int width() {
        return width;
    }

    /** Returns the rows so far, with the current one if it has begun. */
    int height() {
        return x == 0 ? y : y + 1;
    }

    /** Returns a width, height or run length, if it is within the limit. */
    int checkExtent(long extent) throws PatternException {
        if (extent > PatternFile.MAX_EXTENT) {
            throw pastLimit(PatternFile.MAX_EXTENT, "cells in width or height");
        }
        return (int) extent;
    }

    void warn(String cause) {
        warnings.add(text.warning(cause));
    }

    LifePattern build() {
        return new LifePattern(rule, cells, warnings);
    }

    private PatternException pastLimit(int limit, String unit) {
        return text.error(
                String.format(Locale.ROOT, "the pattern passes the limit of %,d %s", limit, unit));
    }
}
