package dev.coffer.examples.life;

import dev.coffer.Cursor;
import dev.coffer.hash.LongIntMap;
import java.util.IntSummaryStatistics;

/** A rectangle of cells. Its sides are {@code long}, since a pattern can outspan an {@code int}. */
record Region(long left, long top, long width, long height) {
    /** Returns the smallest region that holds every live cell. There must be one. */
    static Region around(Life life) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        life.forEachCell(
                (x, y) -> {
                    xs.accept(x);
                    ys.accept(y);
                });
        return new Region(
                xs.getMin(),
                ys.getMin(),
                1L + xs.getMax() - xs.getMin(),
                1L + ys.getMax() - ys.getMin());
    }

    /** Returns a square around the most crowded place. There must be a live cell. */
    static Region busiest(Life life, int side) {
        // The square is three tiles wide, with the most populous tile in its middle.
        int tile = side / 3;
        LongIntMap populations = new LongIntMap();
        life.forEachCell(
                (x, y) ->
                        populations.addTo(
                                Coordinates.pack(Math.floorDiv(x, tile), Math.floorDiv(y, tile)),
                                1));
        long best = populations.first();
        for (long c = best; c != Cursor.END; c = populations.next(c)) {
            if (populations.valueAt(c) > populations.valueAt(best)) {
                best = c;
            }
        }
        long fullest = populations.keyAt(best);
        return new Region(
                        (Coordinates.x(fullest) - 1L) * tile,
                        (Coordinates.y(fullest) - 1L) * tile,
                        side,
                        side)
                .centredOnItsCells(life);
    }

    long longerSide() {
        return Math.max(width, height);
    }

    boolean contains(int x, int y) {
        return x >= left && x < left + width && y >= top && y < top + height;
    }

    private Region centredOnItsCells(Life life) {
        IntSummaryStatistics xs = new IntSummaryStatistics();
        IntSummaryStatistics ys = new IntSummaryStatistics();
        life.forEachCell(
                (x, y) -> {
                    if (contains(x, y)) {
                        xs.accept(x);
                        ys.accept(y);
                    }
                });
        return new Region(
                Math.round(xs.getAverage()) - width / 2,
                Math.round(ys.getAverage()) - height / 2,
                width,
                height);
    }
}
