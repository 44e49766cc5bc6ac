package dev.coffer.benchmarks.life;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Where the article starts: a set of live cells, a map of boxed neighbour counts that is read and
 * then written, and new lists for each step.
 */
final class FirstVersion implements Board {
    private final Set<Point> live = new HashSet<>(8192);
    private final Map<Point, Integer> neighbours = new HashMap<>(8192);

    @Override
    public void add(int x, int y) {
        bear(new Point.ModuloPrime(Point.pack(x, y)));
    }

    @Override
    @SuppressWarnings("NullAway") // It looks up each key that it walks, as that version does.
    public void step() {
        List<Point> deaths = new ArrayList<>();
        List<Point> births = new ArrayList<>();
        for (Point cell : live) {
            int count = neighbours.getOrDefault(cell, 0);
            if (count != 2 && count != 3) {
                deaths.add(cell);
            }
        }
        for (Point cell : neighbours.keySet()) {
            if (neighbours.get(cell) == 3 && !live.contains(cell)) {
                births.add(cell);
            }
        }
        births.forEach(this::bear);
        deaths.forEach(this::kill);
    }

    @Override
    public long population() {
        return live.size();
    }

    private void bear(Point cell) {
        tellNeighbours(cell, 1);
        live.add(cell);
    }

    private void kill(Point cell) {
        tellNeighbours(cell, -1);
        live.remove(cell);
    }

    private void tellNeighbours(Point cell, int change) {
        for (long offset : Point.NEIGHBOURS) {
            Point neighbour = new Point.ModuloPrime(cell.packed + offset);
            Integer old = neighbours.get(neighbour);
            int count = (old == null ? 0 : old) + change;
            if (count == 0) {
                neighbours.remove(neighbour);
            } else {
                neighbours.put(neighbour, count);
            }
        }
    }
}
