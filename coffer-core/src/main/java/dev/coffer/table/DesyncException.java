package dev.coffer.table;

/**
 * A {@linkplain History#startSelfTest self-test} has replayed a frame, and got another state. The
 * frame is saved, and the parts are as they were saved.
 */
public final class DesyncException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private final long frame;
    private final Difference difference;

    DesyncException(long from, long frame, Difference difference) {
        super(
                "frame "
                        + frame
                        + " came out differently when replayed from frame "
                        + from
                        + ". At "
                        + difference
                        + ". Track all that the step reads and changes, such as fields and random"
                        + " generators, and give the replay the same inputs");
        this.frame = frame;
        this.difference = difference;
    }

    /** Returns the frame that was being saved. */
    public long frame() {
        return frame;
    }

    /** Returns where the replay first differs from that frame. */
    public Difference difference() {
        return difference;
    }
}
