package dev.coffer.internal.history;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Containers;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.internal.storage.Watcher;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.BudgetExceededException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the open log of one container in one history: what has been overwritten since its base
 * version. When that log would cost more than a copy, or can get no storage, its track takes one.
 */
final class Journal implements Watcher {
    /** Copying so many bytes takes about as long as writing, sealing and undoing one record. */
    private static final int BYTES_PER_RECORD = 96;

    /** A smaller container is always copied. */
    static final int LEAST_BYTES = 4096;

    private static final int LEAST_RECORDS = 16;

    /** The most frames that are copied, after logs that overflowed, before another is tried. */
    private static final int LONGEST_WAIT = 32;

    private static final Object[] NO_ARRAYS = {};

    private final ContainerTrack track;
    private final AbstractContainer<?> container;
    private final ArrayList<ChangeLog> spareLogs = new ArrayList<>(0);
    private @Nullable PlaceSet seen;

    /** Null while nothing is logged. */
    private @Nullable ChangeLog log;

    /** The container's arrays, which stay the same as long as there is a log. */
    private Object[] arrays = NO_ARRAYS;

    /** The records that the log can take without any decision; zero with no log. */
    private int room;

    /** The most records that are cheaper than a copy. */
    private int limit;

    private int weighedSpan = -1;
    private long bytes;

    /** The records before this one have been shown to the sums. */
    private int marked;

    private int logs;
    private int wait;
    private int nextWait;

    /** Set by {@link #reserve}, after which no log grows. */
    private boolean isReserved;

    private int reservedRecords;

    @Nullable BlockSums sums;

    Journal(ContainerTrack track, AbstractContainer<?> container) {
        this.track = track;
        this.container = container;
    }

    @Override
    public void noteChange() {
        track.all.noteChange(track);
    }

    @Override
    public boolean isLogging() {
        return log != null;
    }

    @Override
    public void touch(int part, int index) {
        ChangeLog open = log;
        if (open != null && (open.count() < room || makeRoom(open, 1))) {
            open.add(arrays[part], part, index);
        }
    }

    @Override
    public void touch(int part, int from, int to) {
        ChangeLog open = log;
        if (open != null && (to - from <= room - open.count() || makeRoom(open, to - from))) {
            for (int index = from; index < to; index++) {
                open.add(arrays[part], part, index);
            }
        }
    }

    @Override
    public void stopLogging() {
        if (log != null) {
            track.keepBase();
            stop();
        }
    }

    ChangeLog log() {
        return Objects.requireNonNull(log);
    }

    /** Returns the container's arrays. They are read anew unless there is a log. */
    Object[] arrays() {
        if (log == null) {
            arrays = arraysOf(container, arrays);
        }
        return arrays;
    }

    /** Lists a container's arrays, in an old list if that has the right length. */
    static Object[] arraysOf(AbstractContainer<?> container, Object[] old) {
        int parts = Tracking.partCount(container);
        Object[] arrays = old.length == parts ? old : new Object[parts];
        for (int part = 0; part < parts; part++) {
            arrays[part] = Tracking.array(container, part);
        }
        return arrays;
    }

    int limit() {
        return limit;
    }

    /** Returns whether the container, at a span, is large enough to be worth a log. */
    boolean weigh(int span) {
        if (log == null || Math.abs(span - weighedSpan) > weighedSpan / 8) {
            weighedSpan = span;
            bytes = Tracking.bytesFor(container, span);
            limit = (int) Math.min(Math.max(bytes / BYTES_PER_RECORD, LEAST_RECORDS), 1 << 28);
        }
        return bytes >= LEAST_BYTES;
    }

    /** Returns whether recent logs have overflowed, so that the next frame is best copied. */
    boolean expectsOverflow() {
        return wait > 0;
    }

    /** Makes the objects that {@link #start} needs after so many logs have gone to versions. */
    void prepareStart(int taken) {
        while (spareLogs.size() + (log == null ? 0 : 1) <= taken) {
            addSpareLog();
        }
        if (log == null) {
            Arrays.fill(arrays(), NO_ARRAYS);
        }
    }

    /**
     * Starts an empty log at a version, unless it need not and recent ones have overflowed.
     *
     * @param isNeeded whether the version can only be reached by a log
     */
    void start(boolean isNeeded) {
        if (!isNeeded && wait > 0) {
            wait--;
            stop();
            return;
        }
        if (log == null) {
            arrays();
            marked = 0;
            log = spareLogs.remove(spareLogs.size() - 1);
        }
        markStale();
        log.cutTo(0);
        marked = 0;
        room = Math.min(log.capacity(), limit);
    }

    /** Logs nothing from here on. The sums would miss the writes. */
    void stop() {
        if (log != null) {
            recycle(log);
        }
        log = null;
        room = 0;
        Arrays.fill(arrays, NO_ARRAYS);
        if (sums != null) {
            sums.invalidate();
        }
    }

    /** Hides the log from the container's writes while the track itself makes them. */
    @Nullable ChangeLog pause() {
        ChangeLog open = log;
        log = null;
        return open;
    }

    /** Ends a pause in which the log was undone, and so is spent. */
    void resume(@Nullable ChangeLog open) {
        if (open != null) {
            open.cutTo(0);
        }
        log = open;
    }

    /** Seals the open log, or a spare one that includes it, for a version. A spare is then open. */
    void close(ChangeLog closed) {
        markStale();
        closed.seal(arrays);
        nextWait = 0;
        if (closed.equals(log)) {
            log = spareLogs.remove(spareLogs.size() - 1);
        } else {
            spareLogs.remove(closed);
        }
    }

    /** Returns an empty spare log with room for so many records, or throws. */
    ChangeLog spareLog(int records) {
        ChangeLog spare = spareLogs.get(spareLogs.size() - 1);
        spare.cutTo(0);
        if (records > spare.capacity()) {
            spare.take(Math.max(records, Math.min(2 * spare.capacity(), mostRecords())));
        }
        return spare;
    }

    /** Empties a spare log that a save had filled in vain. */
    void forget(ChangeLog unused) {
        if (!unused.equals(log)) {
            unused.cutTo(0);
        }
    }

    void recycle(ChangeLog dropped) {
        dropped.cutTo(0);
        spareLogs.add(dropped);
    }

    /** Shows the sums the records that they have not seen. */
    void markStale() {
        if (log != null && sums != null && sums.isValid()) {
            Elements.mayBeIn(track, log, arrays, marked);
            sums.markStale(log, marked);
            marked = log.count();
        }
    }

    /** Keeps only the first record of each place, or throws if that needs storage. */
    void dropRepeats(ChangeLog some) {
        if (seen == null) {
            seen = new PlaceSet(allocator(), track.storageName());
        }
        seen.start(some.count());
        if (some.equals(log)) {
            // The last records may be for writes that are still to come, so all are looked at
            // again.
            markStale();
            marked = 0;
        }
        some.dropRepeats(seen);
    }

    /** Takes the logs for so many versions, each for a quarter of what a log may hold. */
    void reserve(int versions) {
        int records = Math.max(limit / 4, LEAST_RECORDS);
        int count = spareLogs.size();
        for (Version version = track.first; version != null; version = version.next) {
            count += version.log == null ? 0 : 1;
        }
        for (; count <= versions + 1; count++) {
            addSpareLog();
        }
        if (seen == null) {
            seen = new PlaceSet(allocator(), track.storageName());
        }
        try {
            spareLogs.forEach(spare -> spare.take(records));
            seen.start(records);
            reservedRecords = records;
        } catch (BudgetExceededException refused) {
            shed();
            reservedRecords = 0;
        }
        isReserved = true;
    }

    boolean isReserved() {
        return isReserved;
    }

    boolean mayGrow(int records) {
        return records <= mostRecords();
    }

    ArrayAllocator allocator() {
        return Containers.onHeap(container.name(), track.allocator);
    }

    long storageBytes() {
        long bytes =
                Copier.storageBytes(log) + Copier.storageBytes(seen) + Copier.storageBytes(sums);
        for (int index = 0; index < spareLogs.size(); index++) {
            bytes += spareLogs.get(index).storageBytes();
        }
        return bytes;
    }

    /** Gives back the storage of all that is idle. Each takes it again when it is needed. */
    void shed() {
        spareLogs.forEach(ChangeLog::release);
        Copier.release(seen);
        if (sums != null) {
            sums.invalidate();
            sums.release();
        }
    }

    void release() {
        stop();
        spareLogs.forEach(ChangeLog::release);
        spareLogs.clear();
        logs = 0;
        Copier.release(seen);
        Copier.release(sums);
        seen = null;
        sums = null;
        isReserved = false;
        wait = 0;
        nextWait = 0;
    }

    private int mostRecords() {
        return isReserved ? Math.min(reservedRecords, limit) : limit;
    }

    private void addSpareLog() {
        ChangeLog spare =
                new ChangeLog(allocator(), track.storageName(), Tracking.holdsObjects(container));
        spareLogs.ensureCapacity(++logs);
        spareLogs.add(spare);
    }

    /** Runs in the middle of a write, and so never throws. Returns false if logging has stopped. */
    private boolean makeRoom(ChangeLog open, int records) {
        if (records <= limit && tryToGrow(open, records)) {
            room = Math.min(open.capacity(), limit);
            return true;
        }
        wait = nextWait;
        nextWait = Math.min(2 * nextWait + 1, LONGEST_WAIT);
        try {
            track.keepBase();
        } catch (OutOfMemoryError heapIsFull) {
            track.all.noteLoss();
        }
        stop();
        Tracking.review(container);
        return false;
    }

    private boolean tryToGrow(ChangeLog open, int records) {
        int state = track.all.startInterruption(container, false);
        try {
            synchronized (track.all) {
                if (open.count() > 0) {
                    dropRepeats(open);
                }
                // A log that stays nearly full would soon be searched for repeats again.
                int needed = open.count() + records + open.count() / 8;
                int wanted = Math.max(needed + open.count(), LEAST_RECORDS);
                if (wanted > open.capacity() && mayGrow(needed)) {
                    open.take(Math.min(Math.max(wanted, 2 * open.capacity()), mostRecords()));
                }
                return needed <= Math.min(open.capacity(), limit);
            }
        } catch (RuntimeException | OutOfMemoryError refused) {
            return false;
        } finally {
            track.all.endInterruption(container, state);
        }
    }
}
