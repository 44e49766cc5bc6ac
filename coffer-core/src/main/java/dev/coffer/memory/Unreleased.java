package dev.coffer.memory;

import java.util.Objects;

/**
 * The owners of one name and class that the collector took while they owed a budget bytes.
 *
 * @param type the simple name of their class
 * @param bytes what they owed in all
 */
public record Unreleased(State state, String name, String type, long count, long bytes) {
    /** What has become of the bytes. */
    public enum State {
        /** Charged until {@link Budget#reclaimDropped()}. */
        DROPPED,
        /** Credited by {@link Budget#reclaimDropped()}. */
        RECLAIMED,
        /** Charged for good: they are an {@link Account}'s, and may never have been freed. */
        UNCLOSED
    }

    /** Refuses a missing state, name or type. */
    public Unreleased {
        Objects.requireNonNull(state, "state");
        Objects.requireNonNull(name, "name");
        Objects.requireNonNull(type, "type");
    }

    static Unreleased of(Charge charge, long bytes) {
        State state = charge.diesWithOwner ? State.DROPPED : State.UNCLOSED;
        return new Unreleased(state, charge.ownerName(), charge.type, charge.owners, bytes);
    }

    Unreleased reclaimed() {
        return new Unreleased(State.RECLAIMED, name, type, count, bytes);
    }

    Unreleased under(String prefix) {
        return new Unreleased(state, prefix + name, type, count, bytes);
    }
}
