package dev.coffer.internal.history;

import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.Tracking;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes a live container back to a version for a read, and then forward again. That costs the logs
 * between them, where a copy would cost the whole. Meanwhile the container refuses writes, and
 * afterwards nothing shows: its cursors are still valid.
 */
@SuppressWarnings("ReferenceEquality")
final class Visit {
    private final ContainerTrack track;
    private final Scalars present = new Scalars();
    private @Nullable Version at;
    private int gate;

    /** An object may hold itself. A checksum then ends at its limit of depth. */
    private int nesting;

    Visit(ContainerTrack track) {
        this.track = track;
    }

    boolean isOpen() {
        return nesting > 0;
    }

    void enter(Version version) {
        if (nesting == 0) {
            Journal journal = track.journal;
            track.logging.settle(track.core);
            journal.markStale();
            present.saveFrom(track.core);
            journal.log().seal(journal.arrays());
            gate = Tracking.freeze(track.core, true);
            applyOpenLog(ChangeLog.BEFORE);
            at = track.base;
            moveTo(version);
        }
        nesting++;
    }

    void leave() {
        if (--nesting == 0) {
            moveTo(Objects.requireNonNull(track.base));
            applyOpenLog(ChangeLog.AFTER);
            present.restoreTo(track.core);
            Tracking.unfreeze(track.core, gate);
            at = null;
        }
    }

    /** Also sums the versions on the way back, since a game will ask for those next. */
    long checksumOf(Version version) {
        enter(version);
        try {
            long checksum = track.remember(version, track.checksumOfLive(false));
            BlockSums sums = track.journal.sums;
            Version base = Objects.requireNonNull(track.base);
            for (Version on = version;
                    on != base && version.hasChecksum && sums != null && sums.isValid(); ) {
                on = Paths.step(on, base);
                if (!on.hasChecksum && on.span <= track.core.capacity()) {
                    moveTo(on);
                    track.remember(on, track.checksumOfLive(false));
                }
            }
            return checksum;
        } finally {
            leave();
        }
    }

    private void moveTo(Version version) {
        Paths.follow(
                Objects.requireNonNull(at),
                version,
                track.journal.arrays(),
                null,
                track.journal.sums);
        Objects.requireNonNull(version.scalars).restoreTo(track.core);
        at = version;
    }

    private void applyOpenLog(int side) {
        Journal journal = track.journal;
        journal.log().apply(journal.arrays(), side, null);
        if (journal.sums != null) {
            journal.sums.markStale(journal.log(), 0);
        }
    }
}
