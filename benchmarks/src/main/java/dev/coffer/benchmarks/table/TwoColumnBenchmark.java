package dev.coffer.benchmarks.table;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.table.HashIndex;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Key;
import dev.coffer.table.Table;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Reads the height of a tile, picked at random from a square map, by its two coordinates. */
public class TwoColumnBenchmark extends Settings {
    private static final int PICKS = 1 << 16;

    @Param({"Coffer", "Coffer, by key", "fastutil"})
    public String library = "Coffer";

    @Param({"1024", "102400"})
    public int size = 1024;

    private final Table tiles = new Table();
    private final IntColumn xs = tiles.intColumn("x");
    private final IntColumn ys = tiles.intColumn("y");
    private final IntColumn heights = tiles.intColumn("height");
    private final HashIndex byPlace = tiles.uniqueHashIndex(xs, ys);
    private final Key key = byPlace.newKey();

    /** A row's number by its packed coordinates, as a table that is kept by hand has it. */
    private final Long2IntOpenHashMap rows = new Long2IntOpenHashMap();

    private int[] plainHeights = {};
    private int[] wanted = {};

    @Setup
    public void prepare() {
        int side = (int) Math.sqrt(size);
        SplittableRandom random = new SplittableRandom(1);
        plainHeights = random.ints(size, 0, 256).toArray();
        for (int row = 0; row < size; row++) {
            int x = row % side;
            int y = row / side;
            tiles.stage().set(xs, x).set(ys, y).set(heights, plainHeights[row]).insert();
            rows.put(pack(x, y), row);
        }
        wanted = random.ints(2 * PICKS, 0, side).toArray();
    }

    @Benchmark
    public long find(Work work) {
        work.operations += PICKS;
        return switch (library) {
            case "Coffer" -> byValues();
            case "Coffer, by key" -> byKey();
            default -> byPackedKey();
        };
    }

    private long byValues() {
        long sum = 0;
        for (int at = 0; at < wanted.length; at += 2) {
            sum += heights.get(byPlace.rowOf(wanted[at], wanted[at + 1]));
        }
        return sum;
    }

    private long byKey() {
        long sum = 0;
        for (int at = 0; at < wanted.length; at += 2) {
            sum += heights.get(byPlace.rowOf(key.set(xs, wanted[at]).set(ys, wanted[at + 1])));
        }
        return sum;
    }

    private long byPackedKey() {
        long sum = 0;
        for (int at = 0; at < wanted.length; at += 2) {
            sum += plainHeights[rows.get(pack(wanted[at], wanted[at + 1]))];
        }
        return sum;
    }

    private static long pack(int x, int y) {
        return (long) x << 32 | Integer.toUnsignedLong(y);
    }
}
