package dev.coffer.benchmarks.table;

import dev.coffer.benchmarks.Settings;
import dev.coffer.table.History;
import dev.coffer.table.Table;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Saves a frame of the table of {@link TableBenchmark} into a ring and restores it, beside copying
 * one array of as many bytes as the table's storage into a ring and back.
 */
public class RollbackBenchmark extends Settings {
    private static final int DEPTH = 8;

    @Param({"Coffer", "plain copy"})
    public String library = "Coffer";

    private final History history = new History(DEPTH);
    private long[] live = {};
    private long[][] ring = {};
    private long frame;

    @Setup
    public void prepare() {
        Table table = TableBenchmark.cofferArmy().table;
        if (library.equals("Coffer")) {
            history.track(table);
            history.reserve();
        } else {
            live = new long[(int) (table.storageBytes() / Long.BYTES)];
            ring = new long[DEPTH][live.length];
        }
    }

    @Benchmark
    public void saveAndRestore() {
        frame++;
        if (ring.length == 0) {
            history.save(frame);
            history.restore(frame);
        } else {
            long[] snapshot = ring[(int) (frame % DEPTH)];
            System.arraycopy(live, 0, snapshot, 0, live.length);
            System.arraycopy(snapshot, 0, live, 0, live.length);
        }
    }
}
