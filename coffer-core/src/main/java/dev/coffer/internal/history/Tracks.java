package dev.coffer.internal.history;

import dev.coffer.Checksummed;
import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.internal.composite.Parts;
import dev.coffer.internal.composite.Viewpoint;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.HollowPart;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that one history tracks, and which of it needs a look at the next save or restore.
 *
 * <p>Different threads may write to different tracked containers. What they reach here is guarded
 * by this object's monitor.
 */
public final class Tracks extends Viewpoint {
    private static final int FEWEST_FOR_RINGS = 16;

    /** The tracks that have changed or may have, and those that an operation under way visits. */
    final ArrayList<Track> listed = new ArrayList<>(0);

    /** The parts, and the containers in those that are composites. */
    final List<Track> pinned = new ArrayList<>();

    final Presence presence = new Presence();

    private final int depth;
    private final IdentityHashMap<Object, Track> byObject = new IdentityHashMap<>();

    /** The values of that map. A walk of these makes no garbage. */
    final ArrayList<Track> every = new ArrayList<>(0);

    /** The tracks that may have no holder. They end once an operation has done all its counting. */
    private final ArrayList<Track> orphans = new ArrayList<>(0);

    /** The parts of composites that are copied with them, and so need no track as elements. */
    private final IdentityHashMap<Object, InnerPart> innerParts = new IdentityHashMap<>(2);

    /** How many tracks there may be before the next search for rings. */
    private int ringsAbove = FEWEST_FOR_RINGS;

    private final ObjectKinds kinds = new ObjectKinds();
    private final AtomicInteger interruptions = new AtomicInteger();
    private volatile boolean hasLoss;
    private boolean isViewOfPast;
    private long frameInView;

    public Tracks(int depth) {
        this.depth = depth;
    }

    /** Tracks a part. The copier is null for a container or a string pool. */
    public Track addPart(Restorable<?> part, @Nullable Copier copier, MemorySource allocator) {
        Track track = byObject.get(part);
        if (track == null) {
            track =
                    copier == null
                            ? trackOfContainer(part, allocator)
                            : trackOfObject(part, copier);
        }
        pin(track);
        track.holders++;
        return track;
    }

    public void setCopier(Class<?> type, Copier copier) {
        kinds.put(type, copier);
    }

    /** Returns whether a write to a container is taking storage for its log or its copy. */
    public boolean isInterrupted() {
        return interruptions.get() > 0;
    }

    /** Returns whether the heap ran out in the middle of a write, so that the frames are lost. */
    public boolean hasLoss() {
        return hasLoss;
    }

    public long storageBytes() {
        long bytes = 0;
        for (int index = 0; index < every.size(); index++) {
            bytes += every.get(index).storageBytes();
        }
        return bytes;
    }

    /** Returns a part's checksum in a frame, or as it is now. */
    public long checksum(Track part, boolean isPast, long frame) {
        boolean wasPast = isViewOfPast;
        long previousFrame = frameInView;
        Viewpoint outer = open();
        isViewOfPast = isPast;
        frameInView = frame;
        interruptions.incrementAndGet();
        try {
            return part.checksum();
        } finally {
            interruptions.decrementAndGet();
            isViewOfPast = wasPast;
            frameInView = previousFrame;
            close(outer);
        }
    }

    /**
     * Reads an object as it was in a frame, or as it is if it is not tracked. Meanwhile checksums
     * see every other tracked object as it was then. The reader must not keep what it is given.
     */
    public <R extends @Nullable Object> R read(
            Object object, long frame, Function<Object, R> reader) {
        boolean wasPast = isViewOfPast;
        long previousFrame = frameInView;
        Viewpoint outer = open();
        isViewOfPast = true;
        frameInView = frame;
        interruptions.incrementAndGet();
        try {
            Object state = enter(object);
            try {
                return reader.apply(state);
            } catch (HollowPart | IndexOutOfBoundsException used) {
                Object whole = object;
                for (InnerPart in; (in = innerParts.get(whole)) != null; ) {
                    whole = in.owner();
                }
                if (!(byObject.get(whole) instanceof CompositeTrack composite)) {
                    throw used;
                }
                composite.fillIn(used);
                return reader.apply(state);
            } finally {
                leave(object);
            }
        } finally {
            interruptions.decrementAndGet();
            isViewOfPast = wasPast;
            frameInView = previousFrame;
            close(outer);
        }
    }

    @Override
    public long checksumOf(Checksummed part) {
        Track track = byObject.get(part);
        return track == null ? ((Checksummed) enter(part)).checksum() : track.checksum();
    }

    @Override
    public Object enter(Object element) {
        Track track = isViewOfPast ? byObject.get(element) : null;
        if (track != null) {
            return track.enter(versionInView(track));
        }
        InnerPart inner = isViewOfPast ? innerParts.get(element) : null;
        return inner == null
                ? element
                : Parts.of((Composite<?>) enter(inner.owner())).get(inner.number());
    }

    @Override
    public void leave(Object element) {
        Track track = isViewOfPast ? byObject.get(element) : null;
        if (track != null) {
            track.leave(versionInView(track));
        }
    }

    /** Drops every version, and with them the tracks of all elements. */
    void clear(boolean releases) {
        for (int index = 0; index < every.size(); index++) {
            every.get(index).clear();
        }
        for (int index = 0; releases && index < pinned.size(); index++) {
            pinned.get(index).release();
        }
        endOrphans();
        hasLoss = false;
    }

    /** Gives back the storage that only saves time, and returns whether there was any. */
    boolean shed() {
        long before = storageBytes();
        for (int index = 0; index < every.size(); index++) {
            if (every.get(index) instanceof ContainerTrack track) {
                track.journal.shed();
            }
        }
        return storageBytes() < before;
    }

    int depth() {
        return depth;
    }

    @Nullable Version versionInView(Track track) {
        return isViewOfPast ? track.versionAt(frameInView) : null;
    }

    @Nullable Track find(Object object) {
        return byObject.get(object);
    }

    /** Returns null for an object that is only shared. */
    @Nullable Track trackOfElement(Object element, MemorySource allocator) {
        Track track = byObject.get(element);
        if (track != null) {
            return track;
        }
        if (element instanceof Container || element instanceof StringPool) {
            MemorySource own = ContainerTrack.coreOf(element).allocator();
            boolean isOfKind = own instanceof ArrayAllocator == allocator instanceof ArrayAllocator;
            return trackOfContainer((Restorable<?>) element, isOfKind ? allocator : own);
        }
        Copier copier = innerParts.containsKey(element) ? null : kinds.copierOf(element);
        return copier == null ? null : trackOfObject(element, copier);
    }

    /** Returns whether an object is rolled back in place when a tracked container holds it. */
    boolean rollsBack(Object element) {
        return element instanceof Restorable || kinds.copierOf(element) != null;
    }

    /** Returns the parts of composites that have no track of their own, by object. */
    Map<Object, InnerPart> innerParts() {
        return innerParts;
    }

    Track trackOfContainer(Restorable<?> container, MemorySource allocator) {
        Track track = byObject.get(container);
        return track == null ? add(new ContainerTrack(this, container, allocator)) : track;
    }

    void pin(Track track) {
        if (!track.isPinned) {
            pinned.add(track);
            track.isPinned = true;
        }
    }

    /** Notes that a track has one holder fewer. */
    void letGo(Track track) {
        if (--track.holders == 0 && !track.isOrphan) {
            track.isOrphan = true;
            orphans.add(track);
        }
    }

    /** Ends the tracks that have no holder, and then takes those that are idle off the list. */
    void endOrphans() {
        for (int index = 0; index < orphans.size(); index++) {
            Track orphan = orphans.get(index);
            orphan.isOrphan = false;
            if (orphan.holders == 0 && !orphan.isDead()) {
                byObject.remove(orphan.live());
                if (orphan.isPinned) {
                    pinned.remove(orphan);
                }
                Track moved = every.remove(every.size() - 1);
                if (orphan.place < every.size()) {
                    moved.place = orphan.place;
                    every.set(moved.place, moved);
                }
                orphan.end();
            }
        }
        if (!orphans.isEmpty()) {
            orphans.clear();
            presence.dropEnded();
        }
        unlistIdle();
    }

    /**
     * Ends the elements that only hold each other. It searches once the tracks have doubled, so
     * that each costs a few steps in all.
     */
    void endRings() {
        if (every.size() <= ringsAbove) {
            ringsAbove = Math.min(ringsAbove, 2 * every.size() + FEWEST_FOR_RINGS);
            return;
        }
        // The list of orphans is empty and has the room, so it serves as the queue.
        for (int index = 0; index < pinned.size(); index++) {
            reach(pinned.get(index));
        }
        for (int index = 0; index < orphans.size(); index++) {
            orphans.get(index).holdings.forEach((element, places) -> element.all.reach(element));
        }
        orphans.clear();
        for (int index = 0; index < every.size(); index++) {
            Track track = every.get(index);
            if (!track.isReached) {
                track.clear();
                track.release();
            }
            track.isReached = false;
        }
        endOrphans();
        ringsAbove = 2 * every.size() + FEWEST_FOR_RINGS;
    }

    static void cut(List<Track> some, int size) {
        while (some.size() > size) {
            some.remove(some.size() - 1);
        }
    }

    synchronized void noteChange(Track track) {
        track.isChanged = true;
        list(track);
    }

    synchronized void keepStray(Track track) {
        track.isStray = true;
        list(track);
    }

    void list(Track track) {
        if (!track.isListed && !track.isDead()) {
            listed.add(track);
            track.isListed = true;
        }
    }

    void noteLoss() {
        hasLoss = true;
    }

    /** Starts to take storage for a container, so that foreign code may run. */
    int startInterruption(AbstractContainer<?> container, boolean isReadable) {
        interruptions.incrementAndGet();
        return Tracking.freeze(container, isReadable);
    }

    void endInterruption(AbstractContainer<?> container, int state) {
        Tracking.unfreeze(container, state);
        interruptions.decrementAndGet();
    }

    private Track trackOfObject(Object object, Copier copier) {
        if (object instanceof Composite<?> composite && !copier.hasFunction()) {
            CompositeTrack track = new CompositeTrack(this, composite, copier);
            add(track);
            track.listInnerParts(composite, true);
            return track;
        }
        return add(new ObjectTrack(this, object, copier));
    }

    private Track add(Track track) {
        // No later step, such as a write to the object, may need room in these.
        orphans.ensureCapacity(every.size() + 1);
        listed.ensureCapacity(every.size() + 1);
        every.ensureCapacity(every.size() + 1);
        presence.makeRoom(every.size() + 1);
        track.isOrphan = true;
        orphans.add(track);
        track.place = every.size();
        every.add(track);
        list(track);
        byObject.put(track.live(), track);
        return track;
    }

    private void unlistIdle() {
        int kept = 0;
        for (int index = 0; index < listed.size(); index++) {
            Track track = listed.get(index);
            track.isListed = !track.isDead() && (track.isChanged || track.isStray);
            if (track.isListed) {
                listed.set(kept++, track);
            }
        }
        cut(listed, kept);
    }

    private void reach(Track track) {
        if (!track.isReached) {
            track.isReached = true;
            orphans.add(track);
        }
    }
}
