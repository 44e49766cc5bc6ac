package dev.coffer.examples.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class FrameGarbageTest {
    private static final int FRAMES = 10_000;
    private static final int BYTES = 1000;

    /** An array that is stored here escapes, so no compiler can remove it. */
    private final Object[] sink = new Object[1];

    @Test
    void framesThatAllocateNothingHaveNoGarbage() {
        assertEquals(0, measure((run, frame) -> false).ownBytes().orElseThrow());
    }

    @Test
    void garbageInEveryFrameIsTheFramesOwn() {
        assertEquals(FRAMES, measure((run, frame) -> true).ownBytes().orElseThrow() / oneArray());
    }

    @Test
    void oneAllocationInABattleIsTheFramesOwn() {
        for (int rare : new int[] {0, 7777, FRAMES - 1}) {
            long bytes = measure((run, frame) -> frame == rare).ownBytes().orElseThrow();
            assertEquals(1, bytes / BYTES, "frame " + rare);
        }
    }

    @Test
    void whatDoesNotRepeatIsTheJvmsEvenBesideAFramesOwn() {
        FrameGarbage garbage = measure((run, frame) -> frame == 5 || (run == 0 && frame < 10));
        assertEquals(oneArray(), garbage.ownBytes().orElseThrow());
        assertTrue(garbage.jvmBytes().orElseThrow() >= 9 * oneArray());
    }

    @Test
    void theJvmMayAllocateInEveryRunAndTwiceInOneFrame() {
        FrameGarbage garbage = measure((run, frame) -> frame == run || (run < 2 && frame == 99));
        assertEquals(0, garbage.ownBytes().orElseThrow());
        assertTrue(garbage.jvmBytes().orElseThrow() >= 2 * BYTES);
    }

    private long oneArray() {
        return measure((run, frame) -> frame == 0).ownBytes().orElseThrow();
    }

    private FrameGarbage measure(Allocates allocates) {
        FrameGarbage garbage = new FrameGarbage(FRAMES);
        for (int runs = 0; garbage.needsRun(); runs++) {
            int run = runs;
            garbage.run(
                    frame -> {
                        if (allocates.in(run, frame)) {
                            sink[0] = new byte[BYTES];
                        }
                    });
        }
        return garbage;
    }

    private interface Allocates {
        boolean in(int run, int frame);
    }
}
