package dev.coffer.internal.history;

import dev.coffer.Checksummed;
import dev.coffer.memory.Container;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The past of one object: a part of a history, a container in a composite, or an element. It is a
 * chain of {@link Version}s, with a new one only for a frame in which the object may have changed.
 *
 * <p>A save and a restore each have a step that prepares, which may throw and may be repeated, and
 * then one that takes no storage.
 */
@SuppressWarnings("ReferenceEquality") // Versions and copies are known by identity.
public abstract class Track implements Checksummed {
    final Tracks all;
    final Copier copier;
    final Holdings holdings = new Holdings();

    final Ticket ticket = new Ticket(this);
    private final Object live;

    /** Its place in the history's list of all tracks. */
    int place;

    /** How many tracks hold the object, and one more if it is a part. */
    int holders;

    /** How many places those have for it, over all their versions. */
    int places;

    // These are for Presence.
    int missedPlaces;
    boolean isMissed;
    boolean isAbsent;
    boolean isChanging;

    /** Set only during a search for the tracks that nothing but each other holds. */
    boolean isReached;

    /** Whether the object is a part, or lies in one that is a composite. */
    boolean isPinned;

    /** Whether this is in the history's list of the tracks that need a look. */
    boolean isListed;

    boolean isOrphan;

    /** Whether the object may differ from the base. */
    boolean isChanged = true;

    /** Whether the chain has versions that no frame's list knows of. The next save drops them. */
    boolean isStray;

    @Nullable Version first;
    @Nullable Version last;

    /** The version that the object was when it was last saved or restored. */
    @Nullable Version base;

    /** The version that the save under way adds, and the one that it follows. */
    @Nullable Version pending;

    @Nullable Version predecessor;

    /** Copies that no version has. They hold no objects. */
    final ArrayList<Object> spareCopies = new ArrayList<>(1);

    /** What a dropped copy is overwritten with. It is never written. */
    @Nullable Object blank;

    private @Nullable Version spareVersions;
    private @Nullable Version donor;
    private long lastOrder;
    private int copies;

    Track(Tracks all, Object live, Copier copier) {
        this.all = all;
        this.live = live;
        this.copier = copier;
    }

    /** Returns a container's own name, or else that of the object's class. */
    public static String nameOf(Object state) {
        if (state instanceof Container<?> container) {
            return container.name();
        }
        return state instanceof StringPool pool ? pool.name() : state.getClass().getSimpleName();
    }

    public final Object live() {
        return live;
    }

    /** Makes each reserve take room for a capacity, as the fixed copies of a factory would have. */
    public void promise(int capacity) {}

    /** Returns the checksum as of the frame that the history is looking at. */
    @Override
    public final long checksum() {
        return checksumOf(all.versionInView(this));
    }

    /** Returns the checksum of a version, or for null of the object as it is. */
    long checksumOf(@Nullable Version version) {
        Object state = enter(version);
        try {
            return ((Checksummed) state).checksum();
        } finally {
            leave(version);
        }
    }

    /** Returns an object to read a version from, until {@link #leave}. Null is the present. */
    Object enter(@Nullable Version version) {
        return version == null ? live() : Objects.requireNonNull(version.copy);
    }

    void leave(@Nullable Version version) {}

    /** Follows a save that is complete. It must not throw. */
    void afterSave() {}

    /** Returns null if the object was first met after the frame. */
    final @Nullable Version versionAt(long frame) {
        Version version = last;
        while (version != null && !version.holdsAt(frame)) {
            version = version.previous;
        }
        return version;
    }

    final boolean isDead() {
        return ticket.track == null;
    }

    /** Returns whether this takes no part in saves and restores for now. */
    boolean isSuspended() {
        return false;
    }

    /**
     * Plans a save, and returns whether that took storage.
     *
     * @param oldest the oldest frame once it is done
     */
    final boolean prepareSave(long frame, long oldest) {
        Version before = last;
        while (before != null && !before.startsBefore(frame)) {
            before = before.previous;
        }
        predecessor = before;
        donor = null;
        if (!isChanged && !isStray && before == base) {
            abandon();
            return false;
        }
        if (pending == null) {
            pending = spareVersions == null ? new Version() : spareVersions;
            spareVersions = pending.next;
            pending.next = null;
        }
        pending.frame = frame;
        return prepareVersion(pending, oldest);
    }

    /** Forgets a plan, but keeps the storage that it took. */
    void abandon() {
        if (pending != null) {
            pending.copy = null;
            pending.log = null;
            recycle(pending);
        }
        pending = null;
        donor = null;
    }

    /** Fills any copy that the plan has. Only a user's code can make this throw. */
    final void writeCopy() {
        Version version = pending;
        if (version != null && version.copy != null) {
            if (donor == null) {
                takeSpare(version.copy);
            } else {
                donor.copy = null;
            }
            boolean isWritten = false;
            try {
                copy(version.copy, live());
                isWritten = true;
            } finally {
                if (!isWritten) {
                    dropCopy(version);
                }
            }
        }
    }

    /** Ends a save whose copy is written, and returns whether it added a version. */
    final boolean commitSave() {
        Version version = pending;
        if (version != null) {
            countElements(version);
            sealLog(version);
        }
        while (last != null && last != predecessor) {
            dropLast(predecessor != null);
        }
        if (version != null) {
            version.order = ++lastOrder;
            version.previous = last;
            if (last == null) {
                first = version;
                version.forgetElements();
            } else {
                last.next = version;
                if (version.changesElements()) {
                    all.presence.noteChange(this);
                }
            }
            last = version;
            arriveAt(version);
        }
        pending = null;
        predecessor = null;
        donor = null;
        isStray = false;
        return version != null;
    }

    /**
     * Drops the versions that only frames before one had. The base must stay, with all after it.
     */
    final void trim(long oldest) {
        while (first != null && first.next != null && first.next.frame <= oldest) {
            if (first == base && needsBase()) {
                all.keepStray(this);
                return;
            }
            Version dropped = first;
            first = Objects.requireNonNull(dropped.next);
            first.previous = null;
            holdings.removeAll(first.lost());
            first.forgetElements();
            dropLog(first);
            base = dropped == base ? null : base;
            recycle(dropped);
        }
        if (first != null && first.frame <= oldest) {
            first.isFromStart = true;
        }
    }

    /** Readies {@link #restore}, and returns whether that took storage. */
    boolean prepareRestore(Version version) {
        return prepare(live(), Objects.requireNonNull(version.copy));
    }

    void restore(Version version) {
        copy(live(), Objects.requireNonNull(version.copy));
        arriveAt(version);
    }

    /** Takes the storage for so many versions, and returns whether there was any to take. */
    boolean reserve(int versions) {
        boolean tookStorage = false;
        int count = spareCopies.size();
        for (Version version = first; version != null; version = version.next) {
            if (version.copy != null) {
                tookStorage |= prepareCopy(version.copy);
                count++;
            }
        }
        for (; count < versions; count++) {
            addSpare(newCopy());
        }
        for (int index = 0; index < spareCopies.size(); index++) {
            tookStorage |= prepareCopy(spareCopies.get(index));
        }
        int spare = 0;
        for (Version version = spareVersions; version != null; version = version.next) {
            spare++;
        }
        for (; spare <= versions; spare++) {
            recycle(newVersion());
        }
        return tookStorage;
    }

    /** Follows {@link #reserve} on every track. */
    void reserveLogs(int versions) {}

    /** Drops every version, and keeps the storage. */
    void clear() {
        abandon();
        while (last != null) {
            dropLast(false);
        }
        base = null;
        predecessor = null;
        isStray = false;
        all.noteChange(this);
    }

    /** Gives the storage back. There must be no versions. */
    void release() {
        List<Object> released = List.copyOf(spareCopies);
        spareCopies.clear();
        copies = 0;
        released.forEach(Copier::release);
        Copier.release(blank);
        blank = null;
    }

    /** Lets go of an object that no frame holds. */
    void end() {
        clear();
        release();
        ticket.track = null;
    }

    long storageBytes() {
        long bytes = Copier.storageBytes(blank);
        for (int index = 0; index < spareCopies.size(); index++) {
            bytes += Copier.storageBytes(spareCopies.get(index));
        }
        for (Version version = first; version != null; version = version.next) {
            bytes += Copier.storageBytes(version.copy);
        }
        return bytes;
    }

    /** Plans what a new version will hold, and returns whether that took storage. */
    abstract boolean prepareVersion(Version version, long oldest);

    abstract Object newCopy();

    /** Notes that the object now equals a version. */
    abstract void arriveAt(Version version);

    /** Returns whether other versions may be reached only through the base. */
    boolean needsBase() {
        return false;
    }

    Version newVersion() {
        return new Version();
    }

    void countElements(Version version) {}

    void sealLog(Version version) {}

    void dropLog(Version version) {}

    /** Readies {@link #copy}, and returns whether that took storage. */
    boolean prepare(Object target, Object source) {
        return copier.prepare(target, source);
    }

    void copy(Object target, Object source) {
        copier.copy(target, source);
    }

    /** Readies a copy to take the object, and returns whether that took storage. */
    boolean prepareCopy(Object copy) {
        return prepare(copy, live());
    }

    /** Plans a copy for a version: one that this save frees if there is any, or else a spare. */
    final boolean planCopy(Version version, long oldest) {
        for (Version doomed = last;
                doomed != null && doomed != predecessor;
                doomed = doomed.previous) {
            donor = doomed.copy != null ? doomed : donor;
        }
        if (donor == null
                && first != null
                && first.next != null
                && first != predecessor
                && first.next.frame <= oldest
                && first.copy != null) {
            donor = first;
        }
        if (donor == null && spareCopies.isEmpty()) {
            addSpare(newCopy());
        }
        version.copy = donor == null ? spareCopies.get(spareCopies.size() - 1) : donor.copy;
        return prepareCopy(Objects.requireNonNull(version.copy));
    }

    /** Adds a new copy, and room for all to come back, since dropping a frame must not fail. */
    final void addSpare(Object copy) {
        spareCopies.ensureCapacity(++copies);
        spareCopies.add(copy);
    }

    /** Takes a copy off the spares. They may be equal, so it goes by identity. */
    final void takeSpare(Object copy) {
        int index = spareCopies.size() - 1;
        while (spareCopies.get(index) != copy) {
            index--;
        }
        spareCopies.remove(index);
    }

    /** Keeps a version's copy for later. A clear would leave a pool's idle objects in it. */
    final void dropCopy(Version version) {
        Object copy = version.copy;
        version.copy = null;
        if (copy != null) {
            spareCopies.add(copy);
            if (blank != null) {
                copy(copy, blank);
            }
        }
    }

    /** Drops the versions of a frame and all later ones, after a save has failed half way. */
    final void dropSpoilt(long frame) {
        while (last != null && (!last.startsBefore(frame) || last.copy == null)) {
            dropLast(true);
        }
        base = null;
    }

    private void dropLast(boolean isCounted) {
        Version dropped = Objects.requireNonNull(last);
        last = dropped.previous;
        if (last == null) {
            first = null;
        } else {
            last.next = null;
        }
        if (isCounted) {
            holdings.removeAll(dropped.gained());
        }
        recycle(dropped);
    }

    private void recycle(Version version) {
        version.forgetElements();
        version.isFromStart = false;
        version.hasChecksum = false;
        version.previous = null;
        version.next = spareVersions;
        spareVersions = version;
        dropLog(version);
        dropCopy(version);
    }
}
