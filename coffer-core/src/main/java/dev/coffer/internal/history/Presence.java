package dev.coffer.internal.history;

import java.util.ArrayList;

/**
 * Finds the elements that a frame does not hold, though another frame does. A restore must leave
 * those alone, since the program may have put them to another use.
 *
 * <p>An element is absent if it is missing from all its {@linkplain Track#places places}: from
 * those lost by then, those gained later, and those in a holder that is absent itself.
 */
final class Presence {
    /** The holders that have gained or lost an element in a version that may still be held. */
    private final ArrayList<Track> changing = new ArrayList<>(0);

    private final ArrayList<Track> missed = new ArrayList<>(0);
    private final ArrayList<Track> absent = new ArrayList<>(0);

    /** Makes sure that no later step needs storage for so many tracks. */
    void makeRoom(int tracks) {
        changing.ensureCapacity(tracks);
        missed.ensureCapacity(tracks);
        absent.ensureCapacity(tracks);
    }

    void noteChange(Track holder) {
        if (!holder.isChanging) {
            holder.isChanging = true;
            changing.add(holder);
        }
    }

    /** Lets go of the holders that have ended. */
    void dropEnded() {
        int kept = 0;
        for (int index = 0; index < changing.size(); index++) {
            if (!changing.get(index).isDead()) {
                changing.set(kept++, changing.get(index));
            }
        }
        Tracks.cut(changing, kept);
    }

    /** Sets {@link Track#isAbsent} for a frame, until {@link #unmark}. */
    void mark(long frame) {
        int kept = 0;
        for (int index = 0; index < changing.size(); index++) {
            Track holder = changing.get(index);
            holder.isChanging = missChanges(holder, frame, 1);
            if (holder.isChanging) {
                changing.set(kept++, holder);
            }
        }
        Tracks.cut(changing, kept);
        for (int index = 0; index < absent.size(); index++) {
            Track holder = absent.get(index);
            missChanges(holder, frame, -1);
            holder.holdings.forEach(
                    (element, places) -> element.all.presence.miss(element, places));
        }
    }

    void unmark() {
        for (int index = 0; index < missed.size(); index++) {
            Track element = missed.get(index);
            element.missedPlaces = 0;
            element.isMissed = false;
            element.isAbsent = false;
        }
        missed.clear();
        absent.clear();
    }

    /** Returns whether any of the holder's versions has gained or lost an element. */
    private boolean missChanges(Track holder, long frame, int step) {
        boolean hasAny = false;
        for (Version version = holder.first; version != null; version = version.next) {
            hasAny |= version.changesElements();
            var elements = version.holdsAt(frame) ? version.lost() : version.gained();
            for (int index = 0; index < elements.size(); index++) {
                miss(elements.get(index), step);
            }
        }
        return hasAny;
    }

    private void miss(Track element, int places) {
        if (!element.isMissed) {
            element.isMissed = true;
            missed.add(element);
        }
        element.missedPlaces += places;
        if (element.missedPlaces >= element.places && !element.isPinned && !element.isAbsent) {
            element.isAbsent = true;
            absent.add(element);
        }
    }
}
