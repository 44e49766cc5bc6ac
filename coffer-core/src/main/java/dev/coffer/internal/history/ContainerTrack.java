package dev.coffer.internal.history;

import dev.coffer.Restorable;
import dev.coffer.internal.Failures;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Containers;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.internal.strings.Pools;
import dev.coffer.internal.sums.Sums;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.MemorySource;
import dev.coffer.text.StringPool;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The past of a container or a string pool. It hears of the first write after a save, so one that
 * has not changed costs nothing. A version has a copy, a log from the one before, or both.
 *
 * <p>Every version can be reached by logs from a copy, or from the live container. Two rules see to
 * that: where there is no log between two versions, both have a copy; and if the base has no copy,
 * the {@link Journal} is logging.
 */
@SuppressWarnings("ReferenceEquality")
final class ContainerTrack extends Track {
    /** Block sums follow the capacity. At so many times the contents, they outweigh a copy. */
    private static final int SPARSEST_TO_SUM = 16;

    /** The container itself, or the one inside a string pool. */
    final AbstractContainer<?> core;

    final MemorySource allocator;
    final Journal journal;
    final Logging logging;

    /** Whether it has held an object that can change in place, and so may sum otherwise unseen. */
    boolean hasLooseObjects;

    /** Set once a past checksum has needed a copy. Each save then sums, so that no more do. */
    private boolean sumsEachVersion;

    /** The capacity of the fixed containers that the user's factory makes, or zero. */
    private int promisedCapacity;

    private boolean isReserving;
    private Object[] copyArrays = {};
    private boolean isWatching;
    private @Nullable String storageName;

    /** The version that has a copy only while it is being read, and how many reads are open. */
    private @Nullable Version lent;

    private int reads;

    /** The version whose copy the restore under way starts from; null to start from the base. */
    private @Nullable Version source;

    ContainerTrack(Tracks all, Restorable<?> live, MemorySource allocator) {
        super(all, live, new Copier(() -> emptyCopy(live, allocator), null));
        this.core = coreOf(live);
        this.allocator = allocator;
        this.logging = Tracking.loggingOf(core);
        this.journal = new Journal(this, core);
    }

    static AbstractContainer<?> coreOf(Object state) {
        return state instanceof StringPool pool
                ? Pools.tableOf(pool)
                : (AbstractContainer<?>) state;
    }

    @Override
    public void promise(int capacity) {
        promisedCapacity = Math.max(promisedCapacity, capacity);
    }

    /** Lets reports tell a history's bytes from those of the live state. */
    String storageName() {
        if (storageName == null) {
            storageName = nameOf(live()) + " (history)";
        }
        return storageName;
    }

    /** An element may have gone back to its {@code Scratch} while old frames still hold it. */
    @Override
    boolean isSuspended() {
        return !isPinned && Tracking.isWithdrawn(core);
    }

    @Override
    boolean prepareVersion(Version version, long oldest) {
        checkSavable();
        watch();
        logging.settle(core);
        forgetPlan(version);
        weigh(version);
        if (version.isLoggable) {
            journal.prepareStart(1);
        }
        version.log = predecessor == null ? null : logFrom(predecessor);
        if (version.log == null && version.frame == oldest) {
            predecessor = null;
        }
        boolean tookStorage = false;
        if (version.log == null && predecessor != null && predecessor.copy == null) {
            Rebuilding.giveCopy(this, predecessor, false);
            tookStorage = true;
        }
        if (version.log == null
                && (predecessor != null || !version.isLoggable || journal.expectsOverflow())) {
            tookStorage |= planCopy(version, oldest);
        }
        findElements(version);
        return tookStorage;
    }

    @Override
    void abandon() {
        if (pending != null) {
            forgetPlan(pending);
        }
        super.abandon();
    }

    @Override
    void countElements(Version version) {
        holdings.addAll(version.gained(), predecessor == null);
    }

    @Override
    void sealLog(Version version) {
        if (version.log != null) {
            journal.close(version.log);
        }
    }

    @Override
    void arriveAt(Version version) {
        base = version;
        if (version.isLoggable) {
            journal.start(version.copy == null);
        } else {
            journal.stop();
        }
        isChanged = !Tracking.arm(core);
    }

    @Override
    boolean prepareRestore(Version version) {
        source = null;
        if (version == base && !isChanged) {
            return false;
        }
        Guards.checkWritable(core);
        logging.settle(core);
        long records = recordsFromLive(version);
        if (records >= Paths.BROKEN || (version.copy != null && records > journal.limit())) {
            source = Objects.requireNonNull(Paths.nearestCopy(version));
        }
        if (source == null && version.span <= core.capacity()) {
            // The open log is there to start again, and the arrays are large enough.
            return false;
        }
        long before = Copier.extent(live());
        if (source != null) {
            copier.prepare(live(), Objects.requireNonNull(source.copy));
        }
        if (version.isLoggable) {
            journal.prepareStart(0);
            // Logs count on the layout, which a table that is too small would not mirror.
            Tracking.reserve(core, Math.max(version.span, source == null ? 0 : source.span));
        }
        return Copier.extent(live()) != before;
    }

    @Override
    void restore(Version version) {
        if (version == base && !isChanged) {
            Tracking.endWalks(core);
            return;
        }
        Version from = source;
        if (from == null) {
            from = Objects.requireNonNull(base);
            Tracking.beforeRestore(core);
        } else {
            journal.stop();
            copier.copy(live(), Objects.requireNonNull(from.copy));
        }
        if (source == null || from != version) {
            followLogs(from, version);
        }
        if (version.isLoggable) {
            journal.weigh(version.span);
        }
        source = null;
        arriveAt(version);
    }

    @Override
    long checksumOf(@Nullable Version version) {
        Version known = version == null && !isChanged ? base : version;
        if (known != null && known.hasChecksum) {
            return known.checksum;
        }
        if (version == null || (version == base && !isChanged)) {
            return remember(known, checksumOfLive());
        }
        sumsEachVersion |= version.copy == null;
        return remember(version, super.checksumOf(version));
    }

    /** The live container is never taken back for a read, since other threads may be reading it. */
    @Override
    Object enter(@Nullable Version version) {
        if (version == null || (version == base && !isChanged)) {
            reads++;
            return live();
        }
        if (version.copy == null) {
            Rebuilding.giveCopy(this, version, true);
            lent = version;
        }
        reads++;
        return super.enter(version);
    }

    @Override
    void leave(@Nullable Version version) {
        Version read = --reads == 0 ? lent : null;
        if (read != null) {
            lent = null;
            // A budget's handler may have ended the logging, and so made the copy needed.
            if (read != base || journal.isLogging()) {
                Object copy = read.copy;
                dropCopy(read);
                if (sumsEachVersion && !hasLooseObjects && !journal.isReserved()) {
                    Copier.release(copy);
                }
            }
        }
    }

    @Override
    void afterSave() {
        if (sumsEachVersion && !hasLooseObjects && base != null && base.copy == null) {
            try {
                checksumOf(null);
            } catch (RuntimeException unreadable) {
                // The frame is saved. Whoever asks for its checksum will meet the same.
                sumsEachVersion = false;
            }
        }
    }

    private long checksumOfLive() {
        if (core.isBusy() || !journal.isLogging() || logging.lanes(core) == 0) {
            return ((Restorable<?>) live()).checksum();
        }
        logging.settle(core);
        BlockSums sums = journal.sums;
        if (sums == null || !sums.isValid()) {
            // Where whole copies have been needed, the sums would not last.
            sums = base != null && (base.copy == null || base.log != null) ? newSums() : null;
            if (sums == null || !journal.isLogging()) {
                return core.checksum();
            }
            Elements.mayBeIn(this, journal.log(), journal.arrays(), 0);
        }
        journal.markStale();
        long version = Guards.versionOf(core);
        long total = sums.total(hasLooseObjects);
        Guards.checkVersion(core, version);
        return Sums.ofTerms(core.size(), total);
    }

    private long remember(@Nullable Version version, long checksum) {
        if (version != null && !hasLooseObjects) {
            version.checksum = checksum;
            version.hasChecksum = true;
        }
        return checksum;
    }

    /** Sees that the base has a copy, since the journal is about to stop. No budget can refuse. */
    void keepBase() {
        if (base != null && base.copy == null) {
            int state = all.startInterruption(core, false);
            try {
                synchronized (all) {
                    Rebuilding.giveCopy(this, base, true);
                }
            } finally {
                all.endInterruption(core, state);
            }
        }
    }

    /** Returns how many records lead from the live container to a version, or else BROKEN. */
    long recordsFromLive(Version version) {
        return base == null || !journal.isLogging()
                ? Paths.BROKEN
                : journal.log().count() + Paths.records(base, version);
    }

    @Override
    boolean reserve(int versions) {
        checkSavable();
        watch();
        isReserving = true;
        try {
            return super.reserve(versions);
        } finally {
            isReserving = false;
        }
    }

    /** Logs only save time, so a budget that has no room for them leaves whole copies. */
    @Override
    void reserveLogs(int versions) {
        if (logging == Logging.NONE
                || !journal.weigh(Math.max(logging.span(core), promisedCapacity))) {
            return;
        }
        journal.reserve(versions);
        journal.prepareStart(0);
        if (copyArrays.length != Tracking.partCount(core)) {
            copyArrays = new Object[Tracking.partCount(core)];
        }
        for (int index = 0; index < spareCopies.size(); index++) {
            logging.layOutLike(coreOf(spareCopies.get(index)), core);
        }
        if (logging.lanes(core) > 0 && (journal.sums == null || !journal.sums.isValid())) {
            newSums();
        }
    }

    @Override
    Version newVersion() {
        Version version = new Version();
        if (logging != Logging.NONE) {
            version.scalars = new Scalars();
            version.scalars.saveFrom(core);
        }
        return version;
    }

    @Override
    Object newCopy() {
        if (blank == null && (Tracking.holdsObjects(core) || logging != Logging.NONE)) {
            blank = copier.make();
        }
        Object copy = copier.make();
        coreOf(copy).setName(storageName());
        return copy;
    }

    /** Returns a copy's arrays, in a list that the next call overwrites. */
    Object[] arraysOf(AbstractContainer<?> copy) {
        copyArrays = Journal.arraysOf(copy, copyArrays);
        return copyArrays;
    }

    /** Returns an empty copy that is not from the history's own allocator. */
    AbstractContainer<?> copyOn(ArrayAllocator other) {
        return coreOf(emptyCopy((Restorable<?>) live(), other));
    }

    @Override
    boolean prepareCopy(Object copy) {
        long before = Copier.extent(copy);
        logging.reserveAhead(coreOf(copy), core);
        copier.prepare(copy, live());
        if (logging != Logging.NONE && (journal.weigh(logging.span(core)) || journal.isLogging())) {
            Tracking.reserve(coreOf(copy), logging.span(core));
        }
        if (isReserving && promisedCapacity > 0) {
            logging.layOutLike(coreOf(copy), core);
            Tracking.reserve(coreOf(copy), promisedCapacity);
        }
        return Copier.extent(copy) != before;
    }

    @Override
    boolean needsBase() {
        return true;
    }

    @Override
    void dropLog(Version version) {
        if (version.log != null) {
            journal.recycle(version.log);
            version.log = null;
        }
    }

    @Override
    void clear() {
        super.clear();
        holdings.clear();
        journal.stop();
        hasLooseObjects = false;
    }

    @Override
    void release() {
        super.release();
        journal.release();
        storageName = null;
        if (isWatching) {
            Tracking.unwatch(core, journal);
            isWatching = false;
        }
    }

    @Override
    long storageBytes() {
        long bytes = super.storageBytes() + journal.storageBytes();
        for (Version version = first; version != null; version = version.next) {
            bytes += Copier.storageBytes(version.log);
        }
        return bytes;
    }

    private void watch() {
        if (!isWatching) {
            Tracking.watch(core, journal);
            isWatching = true;
        }
    }

    private void checkSavable() {
        // A busy container can be read, but is half way through an operation.
        if (core.isBusy()) {
            throw Failures.savedWhileBusy(nameOf(live()));
        }
        Guards.checkReadable(core);
    }

    private void weigh(Version version) {
        version.isLoggable = false;
        if (logging != Logging.NONE) {
            version.span = logging.span(core);
            version.isLoggable = journal.weigh(version.span) || journal.isLogging();
        }
        if (version.isLoggable) {
            if (version.scalars == null) {
                version.scalars = new Scalars();
            }
            version.scalars.saveFrom(core);
        }
    }

    private void forgetPlan(Version version) {
        if (version.log != null) {
            journal.forget(version.log);
        }
        version.log = null;
        version.copy = null;
        holdings.dropUncounted(version.gained());
        version.forgetElements();
    }

    /** Returns a log from a version to the live container, or null if a copy is needed. */
    private @Nullable ChangeLog logFrom(Version version) {
        long records = recordsFromLive(version);
        if (version == base && records < Paths.BROKEN) {
            return journal.log();
        }
        if (records >= Paths.BROKEN || !journal.mayGrow((int) records)) {
            return null;
        }
        ChangeLog joined = journal.spareLog((int) records);
        if (recordsFromLive(version) != records) {
            // A budget's handler has changed the container.
            return null;
        }
        Paths.gather(version, Objects.requireNonNull(base), joined);
        joined.addAll(journal.log(), ChangeLog.BEFORE);
        return joined;
    }

    private void findElements(Version version) {
        ChangeLog log = version.log;
        if (log == null) {
            Object old = predecessor == null ? null : predecessor.copy;
            Elements.compare(this, version, old == null ? null : coreOf(old));
        } else if (Elements.mayBeIn(this, log, journal.arrays(), 0)) {
            journal.dropRepeats(log);
            Elements.compare(this, version, log, journal.arrays());
        }
    }

    private void followLogs(Version from, Version to) {
        Object[] arrays = journal.arrays();
        AbstractContainer<?> watched = Tracking.hasSeveralWatchers(core) ? core : null;
        ChangeLog open = journal.pause();
        if (open != null) {
            open.apply(arrays, ChangeLog.BEFORE, watched);
            if (journal.sums != null) {
                journal.sums.markStale(open, 0);
            }
        }
        Paths.follow(from, to, arrays, watched, journal.sums);
        journal.resume(open);
        Objects.requireNonNull(to.scalars).restoreTo(core);
        Tracking.endWalks(core);
    }

    /** Returns null if they are too large, or get no storage. A walk gives the same checksum. */
    private @Nullable BlockSums newSums() {
        if (core.capacity() / SPARSEST_TO_SUM > Math.max(logging.span(core), promisedCapacity)) {
            return null;
        }
        if (journal.sums == null) {
            journal.sums = new BlockSums(journal.allocator(), storageName(), core);
        }
        BlockSums sums = journal.sums;
        int state = all.startInterruption(core, true);
        try {
            sums.layOut();
            return sums;
        } catch (BudgetExceededException refused) {
            return null;
        } finally {
            all.endInterruption(core, state);
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"}) // A container's type argument is its own class.
    private static Object emptyCopy(Restorable<?> state, MemorySource allocator) {
        return state instanceof StringPool pool
                ? pool.emptyCopy(Containers.onHeap(pool.name(), allocator))
                : Containers.emptyCopy((AbstractContainer) state, allocator);
    }
}
