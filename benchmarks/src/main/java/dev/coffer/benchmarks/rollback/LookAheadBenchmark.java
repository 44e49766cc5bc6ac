package dev.coffer.benchmarks.rollback;

import dev.coffer.benchmarks.Settings;
import dev.coffer.table.History;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Searches three moves deep. A move changes the health of four rows and the indexed place of one.
 * Undoing by hand writes the old values back, which leaves equal keys in another order.
 */
@Fork(2)
@Warmup(iterations = 4, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class LookAheadBenchmark extends Settings {
    private static final int PLIES = 3;
    private static final int MOVES = 6;
    private static final int NODES = MOVES + MOVES * MOVES + MOVES * MOVES * MOVES;
    private static final int CHANGED = 4;

    @Param({"Coffer", "undoing by hand"})
    public String library = "Coffer";

    @Param({"10000", "1000000"})
    public int size = 10_000;

    private final SplittableRandom random = new SplittableRandom(3);
    private final History history = new History(PLIES);
    private final long[] changed = new long[PLIES * CHANGED];
    private Army army = new Army(1);
    private boolean isByHand;

    @Setup
    public void prepare() {
        army = new Army(size);
        isByHand = !library.equals("Coffer");
        if (!isByHand) {
            history.track(army.table);
        }
    }

    @Benchmark
    @OperationsPerInvocation(NODES)
    public int node() {
        return search(0);
    }

    private int search(int ply) {
        if (!isByHand) {
            history.save(ply);
        }
        int first = ply * CHANGED;
        int best = 0;
        for (int move = 0; move < MOVES; move++) {
            for (int at = first; at < first + CHANGED; at++) {
                changed[at] = army.rows[random.nextInt(size)];
                army.health.set(changed[at], army.health.get(changed[at]) - 1);
            }
            int from = army.hex.get(changed[first]);
            army.hex.set(changed[first], random.nextInt(size));
            best =
                    Math.max(
                            best,
                            ply + 1 < PLIES
                                    ? search(ply + 1)
                                    : from + army.health.get(changed[first]));
            if (isByHand) {
                army.hex.set(changed[first], from);
                for (int at = first; at < first + CHANGED; at++) {
                    army.health.set(changed[at], army.health.get(changed[at]) + 1);
                }
            } else {
                history.restore(ply);
            }
        }
        return best;
    }
}
