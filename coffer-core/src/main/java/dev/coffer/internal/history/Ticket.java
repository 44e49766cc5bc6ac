package dev.coffer.internal.history;

import org.jspecify.annotations.Nullable;

/** Stands for a track in the frames' lists, which must not keep an ended one's object alive. */
final class Ticket {
    @Nullable Track track;

    Ticket(Track track) {
        this.track = track;
    }
}
