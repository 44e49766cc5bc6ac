package dev.coffer.examples.skirmish;

import dev.coffer.examples.GarbageMeter;
import java.util.Arrays;
import java.util.OptionalLong;
import java.util.function.IntConsumer;

/**
 * Tells the garbage of deterministic frames from what the JVM allocates on their thread.
 *
 * <p>The JVM allocates when it loads a class or compiles a method, but only once. A frame allocates
 * the same whenever it is played from the same start. So a frame's own garbage is the least that it
 * allocated in any run, and the rest of the first run is the JVM's. That finds a frame which
 * allocates once in a whole battle. It takes for the JVM's whatever happens once in a process, such
 * as a static initialiser, and an object that escape analysis has removed by a later run.
 */
public final class FrameGarbage {
    /** The JVM may allocate in the same frame of two runs by chance, but hardly of this many. */
    private static final int MAX_RUNS = 5;

    private final GarbageMeter meter = new GarbageMeter();
    private final long[] leastBytes;
    private long firstRunBytes;
    private int runs;

    /** Every frame from this one on has been seen to allocate nothing. */
    private int cleanFrom;

    FrameGarbage(int frames) {
        leastBytes = new long[frames];
        Arrays.fill(leastBytes, Long.MAX_VALUE);
        cleanFrom = frames;
    }

    /** Returns what the frames themselves allocate, or nothing if the JVM cannot tell. */
    public OptionalLong ownBytes() {
        return ifCounted(Arrays.stream(leastBytes).sum());
    }

    /** Returns what else the thread allocated in the first run, or nothing likewise. */
    public OptionalLong jvmBytes() {
        return ifCounted(firstRunBytes - Arrays.stream(leastBytes).sum());
    }

    /** Returns whether another run might show that more of the bytes are the JVM's. */
    boolean needsRun() {
        return cleanFrom > 0 && runs < MAX_RUNS;
    }

    /**
     * Plays the frames from 0: all of them the first time, and later as far as the last one that
     * has always allocated. Each run needs a game that is newly set up in the same way.
     */
    void run(IntConsumer playFrame) {
        int frames = cleanFrom;
        cleanFrom = 0;
        for (int frame = 0; frame < frames; frame++) {
            long before = meter.read();
            playFrame.accept(frame);
            long bytes = meter.read() - before;
            if (runs == 0) {
                firstRunBytes += bytes;
            }
            leastBytes[frame] = Math.min(leastBytes[frame], bytes);
            if (leastBytes[frame] > 0) {
                cleanFrom = frame + 1;
            }
        }
        runs++;
    }

    private OptionalLong ifCounted(long bytes) {
        return meter.counts() ? OptionalLong.of(bytes) : OptionalLong.empty();
    }
}
