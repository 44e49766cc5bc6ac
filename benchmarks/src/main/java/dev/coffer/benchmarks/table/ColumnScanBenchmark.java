package dev.coffer.benchmarks.table;

import dev.coffer.benchmarks.Settings;
import dev.coffer.benchmarks.Work;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Table;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Loops over columns by position, beside the same loops over arrays. */
public class ColumnScanBenchmark extends Settings {
    private static final int SIZE = 100_000;

    @Param({"Coffer", "array"})
    public String library = "Coffer";

    private final Table table = new Table();
    private final IntColumn places = table.intColumn("place");
    private final IntColumn speeds = table.intColumn("speed");
    private final int[] plainPlaces = new int[SIZE];
    private final int[] plainSpeeds = new int[SIZE];
    private boolean plain;

    @Setup
    public void prepare() {
        plain = library.equals("array");
        for (int row = 0; row < SIZE; row++) {
            plainSpeeds[row] = row % 7;
            table.stage().set(speeds, row % 7).insert();
        }
    }

    @Benchmark
    public int sum(Work work) {
        work.operations += SIZE;
        return plain ? sumOf(plainPlaces) : sumOf(places);
    }

    @Benchmark
    public void addOneToAnother(Work work) {
        work.operations += SIZE;
        if (plain) {
            add(plainSpeeds, plainPlaces);
        } else {
            add(speeds, places);
        }
    }

    private static int sumOf(int[] values) {
        int sum = 0;
        for (int value : values) {
            sum += value;
        }
        return sum;
    }

    private int sumOf(IntColumn column) {
        int sum = 0;
        for (int position = 0; position < table.size(); position++) {
            sum += column.at(position);
        }
        return sum;
    }

    private static void add(int[] from, int[] into) {
        for (int position = 0; position < into.length; position++) {
            into[position] += from[position];
        }
    }

    private void add(IntColumn from, IntColumn into) {
        for (int position = 0; position < table.size(); position++) {
            into.setAt(position, into.at(position) + from.at(position));
        }
    }
}
