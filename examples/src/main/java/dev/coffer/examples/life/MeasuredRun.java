package dev.coffer.examples.life;

import dev.coffer.examples.GarbageMeter;
import java.time.Duration;
import java.util.OptionalLong;

/**
 * What a number of steps cost.
 *
 * @param time the time spent stepping
 * @param garbageBytes all that the thread allocated while stepping, growth included, if the JVM can
 *     tell
 */
public record MeasuredRun(Duration time, OptionalLong garbageBytes) {

    /**
     * Steps a plane and measures it. The run goes in slices, and between two of them it calls
     * {@code progress}, whose own time and garbage are left out.
     *
     * @param slice how long to step without a pause; a slice has at least one step
     */
    public static MeasuredRun of(Life life, int generations, Duration slice, Runnable progress) {
        long sliceNanos = slice.toNanos();
        long nanos = 0;
        GarbageMeter garbage = new GarbageMeter();
        int remaining = generations;
        while (remaining > 0) {
            garbage.start();
            long start = System.nanoTime();
            long elapsed;
            do {
                life.step();
                remaining--;
                elapsed = System.nanoTime() - start;
            } while (remaining > 0 && elapsed < sliceNanos);
            garbage.stop();
            nanos += elapsed;
            if (remaining > 0) {
                progress.run();
            }
        }
        return new MeasuredRun(Duration.ofNanos(nanos), garbage.bytes());
    }
}
