package dev.coffer.table;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.Checksum;
import dev.coffer.Restorable;
import dev.coffer.Stateful;
import dev.coffer.internal.foreign.KryoForm;
import dev.coffer.internal.foreign.Portable;
import dev.coffer.internal.history.FrameRing;
import dev.coffer.internal.history.Snapshots;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.storage.Containers;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A ring of snapshots over tables, other containers and any {@link Restorable}. Choose it for
 * rollback netcode and for AI look-ahead. Each thing that it tracks is a <em>part</em>, numbered
 * from zero in the order of tracking.
 *
 * <p>A frame is any {@code long}, and there may be gaps. The frames held are one line of time:
 * {@link #save} drops the frames after its own, and {@link #restore} drops none. Restoring is in
 * place and exact, so a replay gives the same handles and the same order. A handle that was issued
 * after a frame is invalid once that frame is restored, which cannot be detected: keep handles in
 * tracked state.
 *
 * <p><b>Objects are shared, not copied.</b> A snapshot holds the same references as its container,
 * so a change inside such an object is not rolled back. A dropped frame keeps no object reachable.
 *
 * <p>Saving and restoring change every part or none, and cost one {@code copyFrom} for each.
 * Neither allocates once every slot of the ring has held a state as large; {@link #reserve} gets
 * there at once. The allocator pays for the snapshots' storage, but not for the ring's few objects.
 *
 * <p>A history is for one thread at a time.
 */
@StaysBehind
@DefaultSerializer(KryoForm.class)
@SuppressWarnings("serial") // No serializer makes one, so it needs no constructor for them.
public final class History implements Stateful, Portable {
    private static final long serialVersionUID = 1;

    /** What {@link #firstDifference} returns when all parts agree. */
    public static final int NO_DIFFERENCE = -1;

    /** Stands for the live state where a slot is expected. */
    private static final int LIVE = -1;

    /** A message lists no more runs of frames than this, however deep the ring. */
    private static final int RUNS_IN_MESSAGE = 8;

    private final List<Snapshots<?>> parts = new ArrayList<>();

    /** By identity, since two equal containers are two parts. */
    private final Set<Restorable<?>> tracked = Collections.newSetFromMap(new IdentityHashMap<>());

    private final FrameRing ring;
    private final MemorySource allocator;
    private boolean busy;

    /** Makes a history of at most so many frames, on plain, uncounted arrays. */
    public History(int depth) {
        this(depth, ArrayAllocator.plain());
    }

    /** Makes a history of at most so many frames, whose snapshots come from an allocator. */
    public History(int depth, MemorySource allocator) {
        if (depth < 1) {
            throw new IllegalArgumentException(
                    "a History needs a depth of at least 1, not " + depth);
        }
        this.allocator = Objects.requireNonNull(allocator, "allocator");
        this.ring = new FrameRing(depth);
    }

    /**
     * Tracks a container, and returns it. To track linked lists or trees, track their pool.
     *
     * @throws IllegalArgumentException if it is tracked already
     * @throws IllegalStateException if any frame is held, since that would lack the new part
     */
    public <C extends Container<C>> C track(C container) {
        return track(container, () -> Containers.emptyCopy(container, allocator));
    }

    /** Tracks a string pool as {@link #track(Container)} does a container, and returns it. */
    public StringPool track(StringPool pool) {
        return track(pool, () -> pool.emptyCopy(Containers.onHeap(pool.name(), allocator)));
    }

    /**
     * Tracks any state as {@link #track(Container)} does a container, and returns it.
     *
     * @param factory makes a new, blank object of the state's class at each call. The first save
     *     calls it {@code depth + 1} times. A dropped frame is overwritten with the last of those
     *     objects, and that copy must not fail.
     */
    public <T extends Restorable<T>> T track(T state, Supplier<? extends T> factory) {
        Objects.requireNonNull(state, "state");
        Objects.requireNonNull(factory, "factory");
        checkIdle();
        Snapshots<T> part = new Snapshots<>(state, factory, depth(), History::reserveAhead);
        if (tracked.contains(state)) {
            throw new IllegalArgumentException(
                    part.name() + " is tracked already: track each part once");
        }
        if (ring.size() > 0) {
            throw new IllegalStateException(
                    "the frames "
                            + ring.describe(RUNS_IN_MESSAGE)
                            + " would lack a part tracked now: clear() the History first");
        }
        try {
            tracked.add(state);
            parts.add(part);
        } catch (OutOfMemoryError heapIsFull) {
            tracked.remove(state);
            throw heapIsFull;
        }
        state.placedAt(0, parts.size() - 1);
        return state;
    }

    /**
     * Saves every part as a frame. That replaces a frame of the same number and drops all later
     * ones, which came from a past that is no more. If the ring is still full, it drops the oldest.
     *
     * <p>If a budget or a part refuses, every frame stays as it was. Snapshots keep any storage
     * that they got before the refusal.
     *
     * @throws ConcurrentModificationException if a part is in the middle of an operation
     */
    public void save(long frame) {
        begin();
        try {
            int position = ring.countBefore(frame);
            int slot = ring.slotAt(position);
            prepare(slot, true);
            dropFrom(position + 1);
            if (position < ring.size()) {
                ring.removeNewest();
            } else if (position == depth()) {
                ring.removeOldest();
            }
            write(slot);
            ring.addNewest(frame);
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
            int slot = slotOf(frame);
            prepare(slot, false);
            for (int part = 0; part < parts.size(); part++) {
                parts.get(part).restore(slot);
            }
        } finally {
            busy = false;
        }
    }

    /**
     * Takes now the storage that every slot of the ring needs for the parts as they are, so that
     * saves allocate only if the parts gain elements. It changes no frame.
     */
    public void reserve() {
        begin();
        try {
            for (int slot = 0; slot < depth(); slot++) {
                prepare(slot, true);
            }
        } finally {
            busy = false;
        }
    }

    /** Drops the frames before this one, which need not be held, and keeps their storage. */
    public void dropBefore(long frame) {
        begin();
        try {
            for (int count = ring.countBefore(frame); count > 0; count--) {
                blank(ring.removeOldest());
            }
        } finally {
            busy = false;
        }
    }

    /** Drops every frame and keeps the storage. The parts stay tracked and unchanged. */
    public void clear() {
        begin();
        try {
            dropFrom(0);
        } finally {
            busy = false;
        }
    }

    /**
     * Drops every frame and gives the snapshots' storage back. The parts stay tracked and
     * unchanged, and the next save makes new snapshots, with the rules that the parts have then.
     */
    public void release() {
        begin();
        try {
            while (ring.size() > 0) {
                ring.removeNewest();
            }
            parts.forEach(Snapshots::release);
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
     * Returns a checksum of the live parts, in the order of tracking. It walks them all, and reads
     * objects as {@link Checksum#addObject} does.
     */
    public long checksum() {
        return checksumIn(LIVE);
    }

    /**
     * Returns what {@link #checksum()} was when a frame was saved. It is computed now, by a walk.
     *
     * @throws NoSuchElementException if the frame is not held
     */
    public long checksum(long frame) {
        return checksumIn(slotOf(frame));
    }

    /** Returns the number of parts. */
    public int partCount() {
        return parts.size();
    }

    /** Returns a part itself: the object that was tracked. */
    public Restorable<?> part(int part) {
        return parts.get(part).live();
    }

    /** Returns the name of a part: a container's own, or else that of its class. */
    public String partName(int part) {
        return parts.get(part).name();
    }

    /**
     * Returns the checksum of one part in a frame. Peers whose frames differ exchange these to
     * learn where.
     *
     * @throws NoSuchElementException if the frame is not held
     */
    public long partChecksum(long frame, int part) {
        return parts.get(part).copyIn(slotOf(frame)).checksum();
    }

    /**
     * Returns the first part whose live checksum is not the one in a frame, or {@link
     * #NO_DIFFERENCE}. After a replay up to that frame, it names the part that went another way.
     *
     * @throws NoSuchElementException if the frame is not held
     */
    public int firstDifference(long frame) {
        int slot = slotOf(frame);
        for (int part = 0; part < parts.size(); part++) {
            if (checksumIn(slot, part) != checksumIn(LIVE, part)) {
                return part;
            }
        }
        return NO_DIFFERENCE;
    }

    /**
     * Returns the bytes that the snapshots hold, without the live parts and any object elements.
     */
    public long storageBytes() {
        long bytes = 0;
        for (int part = 0; part < parts.size(); part++) {
            bytes += parts.get(part).storageBytes();
        }
        return bytes;
    }

    /** Returns where the snapshots' storage comes from. */
    public MemorySource allocator() {
        return allocator;
    }

    /**
     * Returns whether this is in the middle of an operation, so that another would throw. A
     * budget's handler asks this before it releases a history.
     */
    public boolean isBusy() {
        return busy;
    }

    /** Returns a summary, as {@code History of [units, Dice], depth 8, frames [3..6, 9]}. */
    @Override
    public String toString() {
        List<String> names = parts.stream().map(Snapshots::name).toList();
        return "History of " + names + ", depth " + depth() + ", frames " + ring.describe(depth());
    }

    /**
     * Readies every part for a copy into or out of a slot. Taking storage may run a budget's
     * handler, which may change a part that was ready. So only a round that took none proves that
     * all are.
     */
    private void prepare(int slot, boolean saving) {
        for (int round = 0; round <= parts.size() + 1; round++) {
            boolean tookStorage = false;
            for (int index = 0; index < parts.size(); index++) {
                Snapshots<?> part = parts.get(index);
                tookStorage |= saving ? part.prepareSave(slot) : part.prepareRestore(slot);
            }
            if (!tookStorage) {
                return;
            }
        }
        throw new IllegalStateException(
                "the parts of a History never have their storage all at once: a budget's handler"
                    + " keeps changing one to make room for another. Raise the limit, or have the"
                    + " handler leave the parts alone");
    }

    private static void reserveAhead(Object copy, Object live) {
        if (live instanceof Table table && copy instanceof Table snapshot) {
            snapshot.parts.reserveToFollow(table);
        }
    }

    /** Fills a slot that is not listed, so a part that fails after all leaves no torn frame. */
    private void write(int slot) {
        boolean written = false;
        try {
            for (int part = 0; part < parts.size(); part++) {
                parts.get(part).save(slot);
            }
            written = true;
        } finally {
            if (!written) {
                blank(slot);
            }
        }
    }

    private void dropFrom(int position) {
        while (ring.size() > position) {
            blank(ring.removeNewest());
        }
    }

    private void blank(int slot) {
        for (int part = 0; part < parts.size(); part++) {
            parts.get(part).blank(slot);
        }
    }

    private long checksumIn(int slot) {
        long sum = Checksum.START;
        for (int part = 0; part < parts.size(); part++) {
            sum = Checksum.add(sum, checksumIn(slot, part));
        }
        return sum;
    }

    private long checksumIn(int slot, int part) {
        Snapshots<?> snapshots = parts.get(part);
        return slot == LIVE ? snapshots.live().checksum() : snapshots.copyIn(slot).checksum();
    }

    private int slotOf(long frame) {
        int slot = ring.slotOf(frame);
        if (slot < 0) {
            throw notHeld(Long.toString(frame));
        }
        return slot;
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
        if (busy) {
            throw new ConcurrentModificationException(
                    "a History cannot be changed from a callback of one of its own operations:"
                            + " change it after that returns. A budget's handler can ask isBusy()");
        }
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
