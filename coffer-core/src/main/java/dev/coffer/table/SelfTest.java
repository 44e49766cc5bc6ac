package dev.coffer.table;

import dev.coffer.internal.difference.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A save that also replays its frame, and compares. The history is busy throughout. */
final class SelfTest {
    private final History history;
    private final Replay replay;

    boolean isReplaying;

    /** Whether the parts have left the frame under test, and have not been restored to it. */
    private boolean isAway;

    SelfTest(History history, Replay replay) {
        this.history = history;
        this.replay = replay;
    }

    /** Saves a frame that was reached from an earlier one, which is held. */
    void save(long from, long frame) {
        boolean dropsStart =
                history.size() == history.depth()
                        && from == history.oldestFrame()
                        && frame > history.newestFrame();
        if (!dropsStart) {
            history.saveWhileBusy(frame);
            check(from, frame, history);
            return;
        }
        // The ring cannot hold both frames, so the new one waits in a history of its own.
        History spare = history.spare();
        try {
            spare.saveWhileBusy(frame);
            isAway = false;
            thenAlways(
                    () -> check(from, frame, spare),
                    () -> {
                        if (!isAway) {
                            history.saveWhileBusy(frame);
                        }
                    });
        } finally {
            spare.release();
        }
    }

    /** Replays a frame that a keeper holds, and ends with the parts as they are in it. */
    private void check(long from, long frame, History keeper) {
        List<Map<List<String>, Long>> sums = new ArrayList<>();
        for (int part = 0; part < keeper.partCount(); part++) {
            sums.add(keeper.past(frame).checksumsIn(part));
        }
        history.restoreWhileBusy(from);
        isAway = true;
        thenAlways(
                () -> {
                    advance(from, frame);
                    Difference difference = keeper.describeDifference(frame, "in the replay");
                    if (difference == null) {
                        difference = changeIn(keeper.past(frame), sums);
                    }
                    if (difference != null) {
                        throw new DesyncException(from, frame, difference);
                    }
                },
                () -> {
                    keeper.restoreWhileBusy(frame);
                    isAway = false;
                });
    }

    private void advance(long from, long frame) {
        isReplaying = true;
        try {
            replay.advance(from, frame);
        } finally {
            isReplaying = false;
        }
    }

    /** A frame shows a shared object as it is now, so a change to one changes the frame too. */
    private static @Nullable Difference changeIn(
            PastFrame frame, List<Map<List<String>, Long>> before) {
        for (int part = 0; part < before.size(); part++) {
            for (Map.Entry<List<String>, Long> sum : frame.checksumsIn(part).entrySet()) {
                if (!sum.getValue().equals(before.get(part).get(sum.getKey()))) {
                    String detail =
                            "an object in it changes in place, and is not rolled back. Make its"
                                    + " class Restorable, or pass it to trackObjects";
                    return new Difference(part, new Finding(sum.getKey(), detail, false));
                }
            }
        }
        return null;
    }

    /** A {@code finally} that loses no exception if both fail. */
    private static void thenAlways(Runnable action, Runnable ending) {
        try {
            action.run();
        } catch (Throwable failure) {
            try {
                ending.run();
            } catch (RuntimeException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
        ending.run();
    }
}
