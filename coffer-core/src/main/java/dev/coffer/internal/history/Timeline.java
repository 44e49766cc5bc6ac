package dev.coffer.internal.history;

import dev.coffer.internal.composite.Rounds;
import dev.coffer.memory.BudgetExceededException;
import java.util.ArrayList;
import java.util.List;

/**
 * Saves, restores and drops a history's frames. Each frame lists the tracks that got a version in
 * it, so an operation visits only those between two frames, and those that have changed since.
 */
public final class Timeline {
    private final FrameRing ring;
    private final Tracks tracks;
    private final Class<?> owner;

    /** By slot of the ring. */
    private final List<ArrayList<Ticket>> changedIn = new ArrayList<>();

    /** The frame that was last saved or restored. */
    private long baseFrame;

    /** The owner's class is for messages. */
    public Timeline(FrameRing ring, Tracks tracks, Class<?> owner) {
        this.ring = ring;
        this.tracks = tracks;
        this.owner = owner;
    }

    public void save(long frame) {
        int position = ring.countBefore(frame);
        boolean evicts = position == ring.depth();
        int oldestPosition = evicts ? 1 : 0;
        long oldest = oldestPosition < position ? ring.frameAt(oldestPosition) : frame;
        list(Math.min(position, countUpTo(baseFrame)), ring.size());
        boolean isPrepared = false;
        try {
            int round = 0;
            while (Rounds.needAnother(
                    prepareSave(frame, oldest), round, tracks.listed.size(), owner)) {
                round++;
            }
            listOf(position).ensureCapacity(tracks.listed.size());
            isPrepared = true;
        } finally {
            if (!isPrepared) {
                abandonSave();
            }
        }
        writeObjects(frame, position);
        dropFrom(position, evicts);
        List<Ticket> changed = listOf(ring.size());
        ring.addNewest(frame);
        for (int index = 0, count = tracks.listed.size(); index < count; index++) {
            Track track = tracks.listed.get(index);
            if (isActive(track)) {
                if (!(track instanceof ObjectTrack)) {
                    track.writeCopy();
                }
                if (track.commitSave()) {
                    changed.add(track.ticket);
                }
            } else if (!track.isDead()) {
                track.isStray = true;
            }
        }
        baseFrame = frame;
        for (int index = 0; index < tracks.listed.size(); index++) {
            tracks.listed.get(index).trim(oldest);
        }
        if (evicts) {
            trim(listOf(0), oldest);
        }
        for (int index = 0; index < changed.size(); index++) {
            Track track = changed.get(index).track;
            if (track != null) {
                track.afterSave();
            }
        }
        tracks.endOrphans();
        tracks.endRings();
    }

    /** The frame must be held. */
    public void restore(long frame) {
        int from = countUpTo(baseFrame);
        int to = countUpTo(frame);
        list(Math.min(from, to), Math.max(from, to));
        for (int index = 0; index < tracks.pinned.size(); index++) {
            tracks.list(tracks.pinned.get(index));
        }
        try {
            tracks.presence.mark(frame);
            int round = 0;
            while (Rounds.needAnother(prepareRestore(frame), round, tracks.listed.size(), owner)) {
                round++;
            }
            baseFrame = frame;
            // An object's copyFrom may read the containers that it holds.
            restoreAll(frame, false);
            restoreAll(frame, true);
        } finally {
            tracks.presence.unmark();
            tracks.endOrphans();
        }
    }

    public void reserve() {
        try {
            int round = 0;
            while (Rounds.needAnother(reserveAll(), round, tracks.every.size(), owner)) {
                round++;
            }
            for (int index = 0; index < tracks.every.size(); index++) {
                tracks.every.get(index).reserveLogs(ring.depth());
            }
            for (int position = 0; position < ring.depth(); position++) {
                listOf(position).ensureCapacity(tracks.every.size());
            }
        } finally {
            tracks.endOrphans();
        }
    }

    public void dropBefore(long frame) {
        int count = ring.countBefore(frame);
        if (count == ring.size()) {
            clear(false);
            return;
        }
        long oldest = ring.frameAt(count);
        for (; count > 0; count--) {
            trim(listOf(1), oldest);
            listOf(0).clear();
            ring.removeOldest();
        }
        tracks.endOrphans();
    }

    public void clear(boolean releases) {
        dropFrom(0, false);
        tracks.clear(releases);
    }

    private boolean prepareSave(long frame, long oldest) {
        try {
            return prepareRound(frame, oldest);
        } catch (BudgetExceededException refused) {
            // A budget that has room for whole copies must not fail for the sake of idle logs.
            tracks.listed.forEach(Track::abandon);
            if (!tracks.shed()) {
                throw refused;
            }
            return prepareRound(frame, oldest);
        }
    }

    private boolean prepareRound(long frame, long oldest) {
        boolean tookStorage = false;
        // It may find elements, which join the list.
        for (int index = 0; index < tracks.listed.size(); index++) {
            Track track = tracks.listed.get(index);
            tookStorage |= isActive(track) && track.prepareSave(frame, oldest);
        }
        return tookStorage;
    }

    private void abandonSave() {
        tracks.listed.forEach(Track::abandon);
        tracks.endOrphans();
    }

    /** If a user's copy throws, the frames whose copies the save has taken are lost. */
    private void writeObjects(long frame, int position) {
        int index = 0;
        try {
            for (; index < tracks.listed.size(); index++) {
                if (tracks.listed.get(index) instanceof ObjectTrack track && !track.isDead()) {
                    track.writeCopy();
                }
            }
        } finally {
            if (index < tracks.listed.size()) {
                loseFrames(frame, position, index);
            }
        }
    }

    private void loseFrames(long frame, int position, int written) {
        for (int index = 0; index < tracks.listed.size(); index++) {
            Track track = tracks.listed.get(index);
            if (track instanceof ObjectTrack && index < written && track.pending != null) {
                track.dropCopy(track.pending);
            }
            track.abandon();
            track.isStray = true;
        }
        boolean evicts = position == ring.depth();
        dropFrom(position, evicts);
        if (ring.size() == 0) {
            clear(false);
            return;
        }
        for (int index = 0; index < tracks.listed.size(); index++) {
            if (tracks.listed.get(index) instanceof ObjectTrack track) {
                track.dropSpoilt(frame);
            }
        }
        trim(listOf(0), ring.frameAt(0));
        tracks.endOrphans();
    }

    private boolean prepareRestore(long frame) {
        boolean tookStorage = false;
        for (int index = 0; index < tracks.listed.size(); index++) {
            Track track = tracks.listed.get(index);
            Version version = isActive(track) && !track.isAbsent ? track.versionAt(frame) : null;
            tookStorage |= version != null && track.prepareRestore(version);
        }
        return tookStorage;
    }

    private void restoreAll(long frame, boolean objects) {
        for (int index = 0; index < tracks.listed.size(); index++) {
            Track track = tracks.listed.get(index);
            Version version =
                    isActive(track) && track instanceof ObjectTrack == objects
                            ? track.versionAt(frame)
                            : null;
            if (track.isAbsent) {
                // Its base may now be of another frame, so the next operation must look at it.
                track.isChanged = true;
            } else if (version != null) {
                track.restore(version);
                if (track.isStray) {
                    track.trim(ring.frameAt(0));
                }
            }
        }
    }

    private boolean reserveAll() {
        boolean tookStorage = false;
        for (int index = 0; index < tracks.every.size(); index++) {
            Track track = tracks.every.get(index);
            tookStorage |= isActive(track) && track.reserve(ring.depth());
        }
        return tookStorage;
    }

    private void dropFrom(int position, boolean alsoOldest) {
        while (ring.size() > position) {
            listOf(ring.size() - 1).clear();
            ring.removeNewest();
        }
        if (alsoOldest) {
            listOf(0).clear();
            ring.removeOldest();
        }
    }

    private static void trim(List<Ticket> some, long oldest) {
        for (int index = 0; index < some.size(); index++) {
            Track track = some.get(index).track;
            if (track != null) {
                track.trim(oldest);
            }
        }
    }

    /** Lists the tracks that got a version in the frames at a range of positions. */
    private void list(int from, int to) {
        for (int position = from; position < to; position++) {
            List<Ticket> changed = listOf(position);
            for (int index = 0; index < changed.size(); index++) {
                Track track = changed.get(index).track;
                if (track != null) {
                    tracks.list(track);
                }
            }
        }
    }

    private int countUpTo(long frame) {
        return frame == Long.MAX_VALUE ? ring.size() : ring.countBefore(frame + 1);
    }

    @SuppressWarnings("NonApiType") // Callers need ensureCapacity.
    private ArrayList<Ticket> listOf(int position) {
        int slot = ring.slotAt(position);
        while (changedIn.size() <= slot) {
            // Only a list that starts with no default capacity heeds a small ensureCapacity.
            changedIn.add(new ArrayList<>(0));
        }
        return changedIn.get(slot);
    }

    private static boolean isActive(Track track) {
        return !track.isDead() && !track.isSuspended();
    }
}
