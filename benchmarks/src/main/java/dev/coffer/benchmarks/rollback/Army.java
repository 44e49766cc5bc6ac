package dev.coffer.benchmarks.rollback;

import dev.coffer.table.FloatColumn;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Table;
import java.util.SplittableRandom;

/** A table of five columns and two hash indexes, with the rows' handles in an array. */
final class Army {
    final Table table = new Table();
    final IntColumn id = table.intColumn("id");
    final IntColumn hex = table.intColumn("hex");
    final IntColumn health = table.intColumn("health");
    final FloatColumn x = table.floatColumn("x");
    final FloatColumn y = table.floatColumn("y");
    final long[] rows;

    private final SplittableRandom random = new SplittableRandom(1);
    private int nextId;

    Army(int size) {
        table.uniqueHashIndex(id);
        table.hashIndex(hex);
        table.setCapacity(size);
        rows = new long[size];
        for (int unit = 0; unit < size; unit++) {
            rows[unit] = recruit();
        }
    }

    /** Changes the health of one row in a hundred. */
    void wound() {
        for (int count = rows.length / 100; count > 0; count--) {
            long row = rows[random.nextInt(rows.length)];
            health.set(row, health.get(row) - 1);
        }
    }

    /**
     * Does the same, but a fifth of those rows also move in an index, and one in fifty is replaced.
     */
    void fight() {
        for (int count = rows.length / 100; count > 0; count--) {
            int unit = random.nextInt(rows.length);
            health.set(rows[unit], health.get(rows[unit]) - 1);
            if (count % 5 == 0) {
                hex.set(rows[unit], randomHex());
            } else if (count % 50 == 1) {
                table.remove(rows[unit]);
                rows[unit] = recruit();
            }
        }
    }

    /** Changes every row, in each column that is no key. */
    void march() {
        for (int position = 0; position < table.size(); position++) {
            health.setAt(position, health.at(position) + 1);
            x.setAt(position, x.at(position) + 1);
            y.setAt(position, y.at(position) - 1);
        }
    }

    private long recruit() {
        return table.stage().set(id, nextId++).set(hex, randomHex()).set(health, 100).insert();
    }

    private int randomHex() {
        return random.nextInt(rows.length);
    }
}
