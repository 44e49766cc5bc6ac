package dev.coffer.internal.history;

import dev.coffer.internal.storage.Scalars;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One state of a {@link Track}, which holds from its frame until that of the next. */
final class Version {
    long frame;

    /** Whether it also holds for all earlier frames, since its own is the oldest or is gone. */
    boolean isFromStart;

    /** Rises along a track's versions. */
    long order;

    @Nullable Version previous;
    @Nullable Version next;

    /** The whole state, unless logs lead here. */
    @Nullable Object copy;

    /** How this differs from the previous version. If it is null, both have a copy. */
    @Nullable ChangeLog log;

    /** Whether a log may lead here. Only then are the next two fields set. */
    boolean isLoggable;

    int span;
    @Nullable Scalars scalars;

    boolean hasChecksum;
    long checksum;

    /** The tracked objects that this holds in more places, and in fewer, than the previous one. */
    private @Nullable List<Track> gained;

    private @Nullable List<Track> lost;

    List<Track> gained() {
        return gained == null ? List.of() : gained;
    }

    List<Track> lost() {
        return lost == null ? List.of() : lost;
    }

    boolean changesElements() {
        return !gained().isEmpty() || !lost().isEmpty();
    }

    void gain(Track element) {
        if (gained == null) {
            gained = new ArrayList<>();
        }
        gained.add(element);
    }

    void lose(Track element) {
        if (lost == null) {
            lost = new ArrayList<>();
        }
        lost.add(element);
    }

    void forgetElements() {
        if (gained != null) {
            gained.clear();
        }
        if (lost != null) {
            lost.clear();
        }
    }

    boolean holdsAt(long someFrame) {
        return isFromStart || frame <= someFrame;
    }

    boolean startsBefore(long someFrame) {
        return isFromStart || frame < someFrame;
    }
}
