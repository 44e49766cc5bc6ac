package dev.coffer.examples.skirmish;

import dev.coffer.inspect.MemoryTimeline;
import dev.coffer.memory.Budget;
import dev.coffer.sequence.LongList;
import java.io.IOException;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a battle's frames cost after warm-up.
 *
 * @param garbage what the thread allocated in those frames. All of it counts as the frames' own
 *     until {@link #separateJvmBytes}
 * @param collections by any of the JVM's collectors meanwhile
 */
public record MeasuredFrames(
        int frames,
        long medianNanos,
        long p99Nanos,
        long maxNanos,
        long totalNanos,
        FrameGarbage garbage,
        long collections,
        Counts counts) {
    public static final int MAX_TURNS = 10_000;

    private static final int REHEARSAL_UNITS = 100;
    private static final int REHEARSAL_TURNS = 50;

    /**
     * Warms the JVM up on a small battle of its own, as a game might behind its loading screen. The
     * real battle needs no warm-up: its first frame is measured too.
     */
    public static void warmUp(Scenario scenario) {
        Scenario small = new Scenario(scenario.types(), REHEARSAL_UNITS, 0);
        Budget budget = Budget.root("rehearsal");
        try (Battle battle = new Battle(small, budget)) {
            of(battle, REHEARSAL_TURNS, new MemoryTimeline(budget));
        }
    }

    /**
     * Plays turns and measures them.
     *
     * @param timeline is sampled after each frame; its garbage counts, but not its time
     */
    public static MeasuredFrames of(Battle battle, int turns, MemoryTimeline timeline) {
        int frames = turns * Battle.FRAMES_PER_TURN;
        LongList nanos = LongList.fixed(frames);
        Counts countsBefore = battle.counts();
        FrameGarbage garbage = new FrameGarbage(frames);
        IntConsumer playFrame = timedFrames(battle, nanos, timeline);
        timeline.sample(0);
        // Or the garbage of loading might be collected in a frame.
        System.gc();
        long collectionsBefore = collectionCount();
        garbage.run(playFrame);
        long collections = collectionCount() - collectionsBefore;
        nanos.sort();
        return new MeasuredFrames(
                frames,
                nanos.get(frames / 2),
                nanos.get(Math.ceilDiv(frames * 99, 100) - 1),
                nanos.getLast(),
                nanos.sum(),
                garbage,
                collections,
                battle.counts().minus(countsBefore));
    }

    /**
     * Plays the measured battle again from its start, untimed, to learn which bytes repeat. Close
     * that battle first, so that the heap need not hold two.
     *
     * @param budgetName that of the measured battle's budget, on which its handles depend
     * @param start the save that it went on from, if any
     */
    public void separateJvmBytes(Scenario scenario, String budgetName, byte @Nullable [] start)
            throws IOException {
        while (garbage.needsRun()) {
            Budget budget = Budget.root(budgetName);
            try (Battle battle = new Battle(scenario, budget)) {
                if (start != null) {
                    battle.load(start);
                }
                MemoryTimeline timeline = new MemoryTimeline(budget);
                timeline.sample(0);
                garbage.run(timedFrames(battle, LongList.fixed(frames), timeline));
            }
        }
    }

    private static IntConsumer timedFrames(Battle battle, LongList nanos, MemoryTimeline timeline) {
        return frame -> {
            long start = System.nanoTime();
            battle.frame();
            nanos.add(System.nanoTime() - start);
            timeline.sample(frame + 1);
        };
    }

    private static long collectionCount() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
