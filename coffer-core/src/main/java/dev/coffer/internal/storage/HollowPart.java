package dev.coffer.internal.storage;

/** Says that a composite's own code has used a part of one of its snapshots. */
public final class HollowPart extends IllegalStateException {
    private static final long serialVersionUID = 1;

    HollowPart(String name) {
        super(
                name
                        + " belongs to a snapshot of a Composite, and its History keeps the"
                        + " contents elsewhere");
    }
}
