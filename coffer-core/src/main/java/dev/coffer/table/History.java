package dev.coffer.table;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Checksum;
import dev.coffer.Restorable;
import dev.coffer.Stateful;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import dev.coffer.internal.history.Copier;
import dev.coffer.internal.history.FrameRing;
import dev.coffer.internal.history.Timeline;
import dev.coffer.internal.history.Track;
import dev.coffer.internal.history.Tracks;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.platform.Backports;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.text.StringPool;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A ring of saved states, over tables, other containers and any {@link Restorable}. Choose it for
 * rollback netcode and for AI look-ahead. Each thing that it tracks is a <em>part</em>, numbered
 * from zero in the order of tracking.
 *
 * <p>A frame is any {@code long}, and there may be gaps. The frames held are one line of time:
 * {@link #save} drops the frames after its own, and {@link #restore} drops none. Restoring is in
 * place and exact, so a replay gives the same handles and the same order. A handle that was issued
 * after a frame is invalid once that frame is restored, which cannot be detected: keep handles in
 * tracked state.
 *
 * <p>Elements that are {@link Restorable}, as containers are, are rolled back in place. So are
 * those of a class that was passed to {@link #trackObjects}. <b>Other objects are shared</b>, so a
 * change inside one is not rolled back. A dropped frame keeps no object reachable.
 *
 * <p>Saving and restoring change every part or none. A container that has not changed costs
 * nothing. Tables, array lists, hash sets and maps, trees, slot maps, heaps, node pools and bit
 * sets cost what changed, or one {@code copyFrom} where that is cheaper. Any other part, such as a
 * segmented or off-heap container, costs one {@code copyFrom}. Nothing allocates once the history
 * has held logs and copies as large, and has met each element. Until then a write to a part may
 * allocate too; see {@link #reserve}. The allocator pays for the logs and copies, but not for the
 * objects that list them.
 *
 * <p>A history is for one thread at a time. {@link #release} one that you no longer need, since its
 * parts report their writes to it until then.
 */
@StaysBehind
@DefaultSerializer(KryoForm.class)
@SuppressWarnings("serial") // No serializer makes one, so it needs no constructor for them.
public final class History implements Stateful, Portable {
    private static final long serialVersionUID = 1;

    /** What {@link #firstDifference} returns when all parts agree. */
    public static final int NO_DIFFERENCE = -1;

    /** A message lists no more runs of frames than this, however deep the ring. */
    private static final int RUNS_IN_MESSAGE = 8;

    private final ArrayList<Track> parts = new ArrayList<>();

    /** By identity, since two equal containers are two parts. */
    private final Set<Restorable<?>> tracked = Collections.newSetFromMap(new IdentityHashMap<>());

    /** Each gives another history one of the parts or copiers that this one was given. */
    private final List<Consumer<History>> declarations = new ArrayList<>();

    private final FrameRing ring;
    private final Tracks tracks;
    private final Timeline timeline;
    private final MemorySource allocator;
    private boolean busy;
    private @Nullable SelfTest selfTest;

    /** The frame that was last saved or restored, which the live state comes from. */
    private long origin;

    /** Makes a history of at most so many frames, on plain, uncounted arrays. */
    public History(int depth) {
        this(depth, ArrayAllocator.plain());
    }

    /** Makes a history of at most so many frames, whose logs and copies come from an allocator. */
    public History(int depth, MemorySource allocator) {
        if (depth < 1) {
            throw new IllegalArgumentException(
                    "a History needs a depth of at least 1, not " + depth);
        }
        this.allocator = Objects.requireNonNull(allocator, "allocator");
        this.ring = new FrameRing(depth);
        this.tracks = new Tracks(depth);
        this.timeline = new Timeline(ring, tracks, History.class);
    }

    /**
     * Tracks a container, and returns it. To track linked lists or trees, track their pool.
     *
     * @throws IllegalArgumentException if it is tracked already
     * @throws IllegalStateException if any frame is held, since that would lack the new part
     */
    public <C extends Container<C>> C track(C container) {
        return add(container, null, allocator);
    }

    /** Tracks a string pool as {@link #track(Container)} does a container, and returns it. */
    public StringPool track(StringPool pool) {
        return add(pool, null, allocator);
    }

    /**
     * Tracks any state as {@link #track(Container)} does a container, and returns it.
     *
     * @param factory makes a new, blank object of the state's class at each call. The first save
     *     calls it {@code depth + 1} times. A dropped frame is overwritten with the last of those
     *     objects, and that copy must not fail. For a container or a string pool it is called once,
     *     now, for its allocator and any fixed capacity, which {@link #reserve} makes room for.
     */
    @SuppressWarnings("ReferenceEquality")
    public <T extends Restorable<T>> T track(T state, Supplier<? extends T> factory) {
        Objects.requireNonNull(factory, "factory");
        if (state instanceof Container || state instanceof StringPool) {
            T sample = Objects.requireNonNull(factory.get(), "a History's factory returned null");
            MemorySource own =
                    sample instanceof StringPool pool
                            ? pool.allocator()
                            : ((Container<?>) sample).allocator();
            int fixed = sample instanceof Container<?> one && one.isFixed() ? one.capacity() : 0;
            if (sample != state) {
                sample.release();
            }
            add(state, null, own);
            parts.get(parts.size() - 1).promise(fixed);
            return state;
        }
        return add(state, new Copier(factory, null), allocator);
    }

    /**
     * Rolls back, in place, each object of exactly this class that a tracked container holds. Use
     * it for a mutable class that is not {@link Restorable}, such as an entity system's component.
     * Every save copies every such object, since their changes cannot be seen. For checksums, the
     * class must also be {@code Checksummed}, or be passed to {@code Checksum.define}.
     *
     * <pre>{@code
     * history.trackObjects(Vector2.class, Vector2::new, Vector2::set);
     * }</pre>
     *
     * @param factory makes a new, blank object at each call
     * @param copy gives its first argument the state of its second, and must not fail
     * @throws IllegalStateException if any frame is held
     */
    public <T> void trackObjects(
            Class<T> type, Supplier<? extends T> factory, BiConsumer<? super T, ? super T> copy) {
        Objects.requireNonNull(copy, "copy");
        setCopier(
                type,
                factory,
                (target, source) -> copy.accept(type.cast(target), type.cast(source)));
    }

    /**
     * Says how to make the copies of elements of a {@link Restorable} class. One that has a
     * constructor without arguments needs no such call, unless that has an effect, such as taking
     * the next id from a counter.
     *
     * @throws IllegalStateException if any frame is held
     */
    public <T extends Restorable<T>> void trackObjects(
            Class<T> type, Supplier<? extends T> factory) {
        setCopier(type, factory, null);
    }

    /**
     * Saves every part as a frame. That replaces a frame of the same number and drops all later
     * ones, which came from a past that is no more. If the ring is still full, it drops the oldest.
     *
     * <p>If a budget or a part refuses, every frame stays as it was. The history keeps any storage
     * that it got before the refusal.
     *
     * @throws ConcurrentModificationException if a part is in the middle of an operation
     * @throws DesyncException if a {@linkplain #startSelfTest self-test} finds a difference
     */
    public void save(long frame) {
        begin();
        try {
            if (selfTest != null && origin < frame && holds(origin)) {
                selfTest.save(origin, frame);
            } else {
                saveWhileBusy(frame);
            }
        } finally {
            busy = false;
        }
    }

    /**
     * Puts every part back as it was in a frame, and invalidates its cursors. All frames stay, the
     * later ones too. If a budget or a part refuses, no part's contents change.
     *
     * @throws NoSuchElementException if the frame is not held
     * @throws ConcurrentModificationException if a part is in the middle of an operation
     */
    public void restore(long frame) {
        begin();
        try {
            restoreWhileBusy(frame);
        } finally {
            busy = false;
        }
    }

    /**
     * Takes now the storage for the worst case: a whole copy of each part and each known element as
     * it is, for every frame, and room for logs and checksums. Nothing then allocates unless the
     * parts gain elements. It changes no frame.
     */
    public void reserve() {
        begin();
        try {
            timeline.reserve();
        } finally {
            busy = false;
        }
    }

    /** Drops the frames before this one, which need not be held, and keeps their storage. */
    public void dropBefore(long frame) {
        begin();
        try {
            timeline.dropBefore(frame);
        } finally {
            busy = false;
        }
    }

    /** Drops every frame and keeps the storage. The parts stay tracked and unchanged. */
    public void clear() {
        begin();
        try {
            timeline.clear(false);
        } finally {
            busy = false;
        }
    }

    /**
     * Drops every frame and gives all storage back. The parts stay tracked and unchanged, and the
     * next save makes new copies, with the rules that the parts have then.
     */
    public void release() {
        begin();
        try {
            timeline.clear(true);
        } finally {
            busy = false;
        }
    }

    /** Returns the most frames that this holds at once. */
    public int depth() {
        return ring.depth();
    }

    /** Returns the number of frames held. */
    public int size() {
        return ring.size();
    }

    /** Returns whether no frame is held. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** Returns whether a frame can be restored. */
    public boolean holds(long frame) {
        return ring.slotOf(frame) >= 0;
    }

    /** Returns the frame at an index below {@link #size()}, counted from the oldest. */
    public long frameAt(int index) {
        return ring.frameAt(Objects.checkIndex(index, size()));
    }

    /** Returns the earliest frame held, or throws {@link NoSuchElementException}. */
    public long oldestFrame() {
        checkNotEmpty();
        return ring.frameAt(0);
    }

    /** Returns the latest frame held, or throws {@link NoSuchElementException}. */
    public long newestFrame() {
        checkNotEmpty();
        return ring.frameAt(size() - 1);
    }

    /**
     * Returns the latest frame held that is not after this one: where a replay must start when not
     * every frame is saved.
     *
     * @throws NoSuchElementException if there is none
     */
    public long frameAtOrBefore(long frame) {
        if (holds(frame)) {
            return frame;
        }
        int earlier = ring.countBefore(frame);
        if (earlier == 0) {
            throw notHeld("at or before " + frame);
        }
        return ring.frameAt(earlier - 1);
    }

    /**
     * Returns a checksum of the live parts, in the order of tracking. It reads objects as {@link
     * Checksum#addObject} does. The first call walks the parts. Later ones read only what a log
     * says has changed, and any objects that can change in place.
     */
    public long checksum() {
        return checksumIn(false, 0);
    }

    /**
     * Returns what {@link #checksum()} was when a frame was saved. It is computed now, from the
     * logs and copies, unless it is known already.
     *
     * @throws NoSuchElementException if the frame is not held
     */
    public long checksum(long frame) {
        return checksumIn(true, held(frame));
    }

    /** Returns the number of parts. */
    public int partCount() {
        return parts.size();
    }

    /** Returns a part itself: the object that was tracked. */
    public Restorable<?> part(int part) {
        return (Restorable<?>) parts.get(part).live();
    }

    /** Returns the name of a part: a container's own, or else that of its class. */
    public String partName(int part) {
        return Track.nameOf(part(part));
    }

    /**
     * Returns the checksum of one part in a frame. Peers whose frames differ exchange these to
     * learn where.
     *
     * @throws NoSuchElementException if the frame is not held
     */
    public long partChecksum(long frame, int part) {
        return tracks.checksum(parts.get(part), true, held(frame));
    }

    /**
     * Returns the first part whose live checksum is not the one in a frame, or {@link
     * #NO_DIFFERENCE}. After a replay up to that frame, it names the part that went another way.
     *
     * @throws NoSuchElementException if the frame is not held
     */
    public int firstDifference(long frame) {
        held(frame);
        for (int part = 0; part < parts.size(); part++) {
            if (partChecksum(frame, part) != tracks.checksum(parts.get(part), false, 0)) {
                return part;
            }
        }
        return NO_DIFFERENCE;
    }

    /**
     * Says where the live state first differs from a frame: the path down to a container, the row
     * and column, key, index or handle there, and both values. It returns null exactly when {@link
     * #firstDifference} finds none. It needs no codec, and copies each container on that path to
     * the heap.
     *
     * @throws NoSuchElementException if the frame is not held
     */
    public @Nullable Difference describeDifference(long frame) {
        return describeDifference(frame, "now");
    }

    /**
     * Makes each save also test that its frame can be replayed, which finds state that is not
     * tracked. The save restores the frame that was last saved or restored, runs the replay, and
     * throws a {@link DesyncException} if the result differs. It tests nothing if that frame is not
     * held, or is not an earlier one.
     *
     * <p>Whether the replay agrees, differs or throws, the frame is saved and the parts are
     * restored to it, which invalidates their cursors. Whatever is not tracked has run twice. If a
     * budget refuses that restore, the parts stay as the replay left them, and the frame is saved
     * only if the ring has room for it beside the earlier one.
     */
    public void startSelfTest(Replay replay) {
        checkIdle();
        selfTest = new SelfTest(this, Objects.requireNonNull(replay, "replay"));
    }

    /** Ends any self-test. */
    public void stopSelfTest() {
        checkIdle();
        selfTest = null;
    }

    /** Returns whether a self-test's replay is running, which should skip sounds and saves. */
    public boolean isReplaying() {
        return selfTest != null && selfTest.isReplaying;
    }

    /**
     * Returns the bytes that the logs and copies hold, without the live parts and any object
     * elements.
     */
    public long storageBytes() {
        return tracks.storageBytes();
    }

    /** Returns where the storage comes from. */
    public MemorySource allocator() {
        return allocator;
    }

    /**
     * Returns whether this is in the middle of an operation, so that another would throw. A
     * budget's handler asks this before it releases a history.
     */
    public boolean isBusy() {
        return busy || tracks.isInterrupted();
    }

    /** Returns a summary, as {@code History of [units, Dice], depth 8, frames [3..6, 9]}. */
    @Override
    public String toString() {
        List<String> names =
                parts.stream().map(part -> Track.nameOf(part.live())).collect(Backports.toList());
        return "History of " + names + ", depth " + depth() + ", frames " + ring.describe(depth());
    }

    void saveWhileBusy(long frame) {
        checkNoLoss();
        timeline.save(frame);
        origin = frame;
    }

    void restoreWhileBusy(long frame) {
        timeline.restore(held(frame));
        origin = frame;
    }

    PastFrame past(long frame) {
        return new PastFrame(tracks, parts, held(frame));
    }

    @Nullable Difference describeDifference(long frame, String inPresent) {
        int part = firstDifference(frame);
        return part == NO_DIFFERENCE ? null : past(frame).differenceOf(part, inPresent);
    }

    /** Returns a new history of the same parts, for one frame. */
    History spare() {
        History spare = new History(1, allocator);
        declarations.forEach(declaration -> declaration.accept(spare));
        return spare;
    }

    private <T extends Restorable<T>> T add(T state, @Nullable Copier copier, MemorySource from) {
        checkIdle();
        if (tracked.contains(Objects.requireNonNull(state, "state"))) {
            throw new IllegalArgumentException(
                    Track.nameOf(state) + " is tracked already: track each part once");
        }
        checkNoFrame("a part tracked now");
        parts.ensureCapacity(parts.size() + 1);
        Consumer<History> declaration = to -> to.parts.add(to.tracks.addPart(state, copier, from));
        try {
            tracked.add(state);
            declarations.add(declaration);
            declaration.accept(this);
        } catch (OutOfMemoryError heapIsFull) {
            tracked.remove(state);
            declarations.remove(declaration);
            throw heapIsFull;
        }
        state.placedAt(0, parts.size() - 1);
        return state;
    }

    private void setCopier(
            Class<?> type, Supplier<?> factory, @Nullable BiConsumer<Object, Object> copy) {
        Objects.requireNonNull(factory, "factory");
        checkIdle();
        if (Modifier.isAbstract(type.getModifiers()) && !type.isArray()) {
            throw new IllegalArgumentException(
                    type.getName()
                            + " is the class of no object: pass each class that implements it");
        }
        checkNoFrame("the objects of " + type.getSimpleName());
        Copier copier = new Copier(factory, copy);
        declarations.add(to -> to.tracks.setCopier(type, copier));
        tracks.setCopier(type, copier);
    }

    private void checkNoFrame(String lacking) {
        if (ring.size() > 0) {
            throw new IllegalStateException(
                    "the frames "
                            + ring.describe(RUNS_IN_MESSAGE)
                            + " would lack "
                            + lacking
                            + ": clear() the History first");
        }
    }

    private long checksumIn(boolean isPast, long frame) {
        long sum = Checksum.START;
        for (int part = 0; part < parts.size(); part++) {
            sum = Checksum.add(sum, tracks.checksum(parts.get(part), isPast, frame));
        }
        return sum;
    }

    /** Returns a frame after checking that it is held. */
    private long held(long frame) {
        checkNoLoss();
        if (!holds(frame)) {
            throw notHeld(Long.toString(frame));
        }
        return frame;
    }

    private void checkNoLoss() {
        if (tracks.hasLoss()) {
            timeline.clear(false);
            throw new IllegalStateException(
                    "the heap ran out while this History logged a write, so it has dropped its"
                        + " frames. The parts are sound. reserve() takes the storage beforehand");
        }
    }

    private NoSuchElementException notHeld(String frame) {
        return new NoSuchElementException(
                "no frame "
                        + frame
                        + " is held by this History, which has the frames "
                        + ring.describe(RUNS_IN_MESSAGE)
                        + ": holds() tells without throwing");
    }

    private void checkNotEmpty() {
        if (isEmpty()) {
            throw new NoSuchElementException("the History holds no frame: save one first");
        }
    }

    private void begin() {
        checkIdle();
        busy = true;
    }

    private void checkIdle() {
        if (isBusy()) {
            throw new ConcurrentModificationException(
                    "a History cannot be changed from a callback of one of its own operations:"
                            + " change it after that returns. "
                            + (isReplaying()
                                    ? "A self-test's replay can ask isReplaying()"
                                    : "A budget's handler can ask isBusy()"));
        }
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
