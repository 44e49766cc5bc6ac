package dev.coffer.benchmarks.life;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Where the article ends: one map to mutable cells, walked by entry, with the entries that change
 * held in reused arrays so that none is looked up again.
 */
final class LastVersion implements Board {
    private final LongFunction<Point> points;
    private final Map<Point, Cell> cells = new HashMap<>(8192);
    private Map.@Nullable Entry<Point, Cell>[] births = entries(128);
    private Map.@Nullable Entry<Point, Cell>[] deaths = entries(128);

    private static final class Cell {
        int neighbours;
        boolean live;
    }

    LastVersion(LongFunction<Point> points) {
        this.points = points;
    }

    @Override
    public void add(int x, int y) {
        Point point = points.apply(Point.pack(x, y));
        bear(point, cells.computeIfAbsent(point, _ -> new Cell()));
    }

    @Override
    @SuppressWarnings("NullAway") // The arrays are full up to their counts.
    public void step() {
        if (births.length < cells.size()) {
            births = entries(2 * cells.size());
            deaths = entries(2 * cells.size());
        }
        int birthCount = 0;
        int deathCount = 0;
        for (Map.Entry<Point, Cell> entry : cells.entrySet()) {
            Cell cell = entry.getValue();
            if (cell.live) {
                if (cell.neighbours != 2 && cell.neighbours != 3) {
                    deaths[deathCount++] = entry;
                }
            } else if (cell.neighbours == 3) {
                births[birthCount++] = entry;
            }
        }
        for (int i = 0; i < birthCount; i++) {
            bear(births[i].getKey(), births[i].getValue());
            births[i] = null;
        }
        for (int i = 0; i < deathCount; i++) {
            kill(deaths[i].getKey(), deaths[i].getValue());
            deaths[i] = null;
        }
    }

    @Override
    public long population() {
        return cells.values().stream().filter(cell -> cell.live).count();
    }

    private void bear(Point point, Cell cell) {
        for (long offset : Point.NEIGHBOURS) {
            Point position = points.apply(point.packed + offset);
            Cell neighbour = cells.get(position);
            if (neighbour == null) {
                neighbour = new Cell();
                cells.put(position, neighbour);
            }
            neighbour.neighbours++;
        }
        cell.live = true;
    }

    @SuppressWarnings("NullAway") // A live cell's neighbours are all in the map.
    private void kill(Point point, Cell cell) {
        for (long offset : Point.NEIGHBOURS) {
            Point position = points.apply(point.packed + offset);
            Cell neighbour = cells.get(position);
            if (--neighbour.neighbours == 0 && !neighbour.live) {
                cells.remove(position);
            }
        }
        cell.live = false;
        if (cell.neighbours == 0) {
            cells.remove(point);
        }
    }

    @SuppressWarnings("unchecked") // The array never leaves this class.
    private static Map.@Nullable Entry<Point, Cell>[] entries(int length) {
        return (Map.Entry<Point, Cell>[]) new Map.Entry<?, ?>[length];
    }
}
