package dev.coffer.examples.life;

import dev.coffer.sequence.LongList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Collects what a reader finds, and holds it to the limits. A reader gives either runs, left to
 * right and top to bottom, or cells by their coordinates.
 */
final class PatternBuilder {
    private final PatternText text;
    private final LongList cells;

    /** By cause, so that each is given once, at its first line. */
    private final Map<String, String> warnings = new LinkedHashMap<>();

    private Rule rule = Rule.CONWAY;

    // Where the next cell goes. Neither passes MAX_EXTENT.
    private int x;
    private int y;

    // The box around the cells that came by coordinates.
    private long left = Integer.MAX_VALUE;
    private long top = Integer.MAX_VALUE;
    private long right = Integer.MIN_VALUE;
    private long bottom = Integer.MIN_VALUE;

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

        checkExtent(height());
    }

    void addLive(int count) throws PatternException {
        int start = x;
        addDead(count);
        checkRoomFor(count);
        for (int column = start; column < x; column++) {
            cells.add(Coordinates.pack(column, y));
        }
    }

    void endRows(int count) throws PatternException {
        y = checkExtent((long) y + count);
        x = 0;
    }

    /** Adds a live cell anywhere, even one that has come before. */
    void addAt(long column, long row) throws PatternException {
        if (column != (int) column || row != (int) row) {
            throw text.error("a cell's coordinates must fit in 32 bits");
        }
        left = Math.min(left, column);
        top = Math.min(top, row);
        right = Math.max(right, column);
        bottom = Math.max(bottom, row);
        checkExtent(Math.max(right - left, bottom - top) + 1);
        checkRoomFor(1);
        cells.add(Coordinates.pack((int) column, (int) row));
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
        warnings.computeIfAbsent(cause, text::warning);
    }

    LifePattern build() {
        if (left <= right) {
            arrangeFromOrigin();
        }
        return new LifePattern(rule, cells, List.copyOf(warnings.values()));
    }

    /** Leaves each cell once, row by row, as runs would have. */
    private void arrangeFromOrigin() {
        long corner = Coordinates.pack((int) left, (int) top);
        for (int i = 0; i < cells.size(); i++) {
            cells.set(i, cells.get(i) - corner);
        }
        cells.sort();
        int kept = 1;
        for (int i = 1; i < cells.size(); i++) {
            if (cells.get(i) != cells.get(kept - 1)) {
                cells.set(kept++, cells.get(i));
            }
        }
        cells.removeRange(kept, cells.size());
    }

    private void checkRoomFor(int count) throws PatternException {
        if (count > PatternFile.MAX_CELLS - cells.size()) {
            throw pastLimit(PatternFile.MAX_CELLS, "live cells");
        }
    }

    private PatternException pastLimit(int limit, String unit) {
        return text.error(
                String.format(Locale.ROOT, "the pattern passes the limit of %,d %s", limit, unit));
    }
}
