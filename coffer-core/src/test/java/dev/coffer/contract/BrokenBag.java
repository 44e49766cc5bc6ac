package dev.coffer.contract;

import dev.coffer.Checksum;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.StorageLayout;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Item;
import dev.coffer.testing.Samples;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A bag of objects that keeps every promise but for one chosen fault. */
final class BrokenBag extends AbstractContainer<BrokenBag> {
    private static final StorageLayout LAYOUT =
            StorageLayout.of(80, ArrayType.MAX_LENGTH).plus(ArrayType.OBJECT, capacity -> capacity);

    private final Fault fault;
    private Object[] items = ArrayType.OBJECT.empty();
    private Object uncounted;
    private int sharedPosition;

    /** Picks which element a removal takes, so that the order has state to copy. */
    private int removals;

    private BrokenBag(Fault fault, ArrayAllocator allocator) {
        super(fault == Fault.IGNORES_ALLOCATOR ? ArrayAllocator.plain() : allocator);
        this.fault = fault;
    }

    private void add(Object item) {
        checkWritable();
        if (fault == Fault.LOSES_ROOM && isFixed() && size + removals / 10 >= refusesAbove()) {
            throw new ContainerFullException("full of tombstones");
        }
        if (size == reserved) {
            if (fault == Fault.DROPS_WHEN_FULL && isFixed()) {
                return;
            }
            if (fault == Fault.WRITES_BEFORE_GROWING && size > 0) {
                items[0] = item;
            }
            grow(size + 1L);
        }
        if (fault == Fault.HIDES_STORAGE && size == 999) {
            uncounted = new int[200];
        }
        int end = size;
        if (fault == Fault.HASHES_WITH_STALE_SIZE) {
            uncounted = item.hashCode();
        }
        items[end] = item;
        size = end + 1;
        changed();
    }

    private void addAndHash(Object item) {
        add(item);
        if (fault == Fault.HASHES_AFTER_WRITING) {
            uncounted = item.hashCode();
        }
    }

    private void removeIf(Predicate<Object> test) {
        int seen = stamp;
        for (int index = 0; index < size; index++) {
            Object item = items[index];
            if (fault == Fault.SWEEP_TEARS) {
                items[index] = items[size - 1];
            }
            boolean doomed = test.test(item);
            checkStamp(seen);
            items[index] = item;
            if (doomed) {
                beforeRemoval();
                seen = stamp;
                items[index] = items[--size];
                items[size] = fault == Fault.SWEEP_KEEPS_REMOVED ? item : null;
                index -= fault == Fault.SWEEP_SKIPS ? 0 : 1;
                index = fault == Fault.SWEEP_STARTS_OVER ? -1 : index;
            }
        }
    }

    private void removeOne() {
        if (fault != Fault.REMOVE_UNGUARDED) {
            beforeRemoval();
        }
        int skew = fault == Fault.ORDER_FOLLOWS_ARRAY_LENGTH ? items.length : 0;
        items[(++removals + skew) % size] = items[--size];
        if (fault != Fault.KEEPS_REMOVED) {
            items[size] = null;
        }
        if (fault == Fault.REMOVE_ALLOCATES && removals % 1000 == 0) {
            uncounted = new Object();
        }
        if (fault == Fault.SHRINKS && size < reserved / 4) {
            setCapacity(reserved / 2);
        }
    }

    private void walk(Consumer<Object> visitor) {
        if (fault == Fault.WALK_ALLOCATES) {
            uncounted = new Object();
        }
        int seen = stamp;
        if (fault == Fault.WALKS_SHARE_POSITION) {
            sharedPosition = 0;
        }
        for (int index = 0;
                (fault == Fault.WALKS_SHARE_POSITION ? sharedPosition++ : index) < size;
                index++) {
            if (fault == Fault.WALK_STAYS_LOCKED) {
                lock();
            }
            visitor.accept(items[index]);
            unlock();
            if (fault != Fault.WALK_UNCHECKED) {
                checkStamp(seen);
            }
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BrokenBag that
                && Arrays.equals(items, 0, size, that.items, 0, that.size);
    }

    @Override
    public int hashCode() {
        return size;
    }

    @Override
    public BrokenBag emptyCopy(ArrayAllocator allocator) {
        BrokenBag bag =
                new BrokenBag(
                        fault,
                        fault == Fault.EMPTY_COPY_KEEPS_ALLOCATOR
                                ? (ArrayAllocator) allocator()
                                : allocator);
        if (fault == Fault.EMPTY_COPY_IS_FIXED && isFixed()) {
            bag.fix(fixedCapacity(), Overflow.REFUSE);
        }
        return bag;
    }

    @Override
    protected long addToChecksum(long checksum) {
        if (fault == Fault.CHECKSUM_ALLOCATES) {
            uncounted = new Object();
        }
        long sum = Checksum.add(checksum, fault == Fault.CHECKSUM_COUNTS_CAPACITY ? reserved : 0);
        for (int index = 0; index < size && fault != Fault.CHECKSUM_SKIPS_CONTENTS; index++) {
            sum = Checksum.add(sum, ((Item) items[index]).id());
        }
        return sum;
    }

    @Override
    protected void prepareCopy(BrokenBag source) {
        if (fault == Fault.PREPARE_CLEARS) {
            clear();
        }
        if (fault != Fault.COPY_GROWS_LATE) {
            super.prepareCopy(source);
        }
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return items;
    }

    @Override
    protected void setArray(int part, Object array) {
        items = (Object[]) array;
    }

    @Override
    protected void clearElements() {
        Arrays.fill(items, 0, fault == Fault.CLEARS_CAPACITY ? items.length : size, null);
    }

    @Override
    protected void copyElements(BrokenBag source) {
        if (fault == Fault.COPY_GROWS_LATE) {
            reserve(source.size);
        }
        System.arraycopy(
                fault == Fault.COPY_ALLOCATES ? source.items.clone() : source.items,
                0,
                items,
                0,
                source.size);
        if (fault != Fault.COPY_FORGETS_STATE) {
            removals = source.removals;
        }
    }

    @Override
    protected void saveState(Encoder out) {
        if (fault == Fault.SAVE_ALLOCATES) {
            uncounted = new Object();
        }
        out.begin("bag").putInt("removals", removals);
        out.putInt("spare", fault == Fault.SAVE_COUNTS_CAPACITY ? reserved : 0);
        out.rows("items", size, 1).column("item", CellType.OBJECT);
        for (int index = 0; index < size; index++) {
            out.cell(items[index], Saving.valueCodec(this));
        }
    }

    @Override
    protected void loadState(SavedNode in, BrokenBag target) {
        if (fault == Fault.LOAD_CLEARS_TARGET) {
            target.clear();
        }
        SavedColumn saved = in.expect("bag").rows("items").column("item", CellType.OBJECT);
        Saving.makeRoom(in, target, this, saved.count);
        for (; size < saved.count; size++) {
            items[size] = saved.keyAt(size, Saving.valueCodec(target));
        }
        removals = fault == Fault.LOAD_FORGETS_STATE ? 0 : in.getInt("removals", 0, 1 << 20);
    }

    @Override
    protected void swapState(BrokenBag other) {
        if (fault != Fault.SWAP_FORGETS_STATE) {
            int mine = removals;
            removals = other.removals;
            other.removals = mine;
        }
    }

    @Override
    protected void startAfresh() {
        if (fault != Fault.RELEASE_KEEPS_STATE) {
            removals = 0;
        }
    }

    @Override
    protected long preferredCapacity(int needed) {
        return fault == Fault.GROWS_BY_ONE ? needed : super.preferredCapacity(needed);
    }

    @Override
    protected void validateElements() {}

    /** Drives bags that have one fault. */
    record Driver(Fault fault) implements Subject<BrokenBag>, Serializable {
        @Override
        public BrokenBag growable(MemorySource allocator) {
            BrokenBag bag = new BrokenBag(fault, (ArrayAllocator) allocator);
            if (fault == Fault.STARTS_WITH_STORAGE) {
                bag.ensureCapacity(8);
            }
            return bag;
        }

        @Override
        public BrokenBag fixed(int capacity, MemorySource allocator, Overflow overflow) {
            BrokenBag bag = new BrokenBag(fault, (ArrayAllocator) allocator);
            bag.fix(
                    fault == Fault.ACCEPTS_NEGATIVE_CAPACITY ? Math.max(capacity, 0) : capacity,
                    overflow);
            if (fault == Fault.FIXED_LAZILY) {
                bag.release();
            }
            return bag;
        }

        @Override
        public BrokenBag withCapacity(int capacity, MemorySource allocator) {
            if (fault == Fault.WITH_CAPACITY_IS_FIXED) {
                return fixed(capacity, allocator, Overflow.REFUSE);
            }
            BrokenBag bag = growable(allocator);
            bag.setCapacity(capacity);
            return bag;
        }

        @Override
        public BrokenBag copy(BrokenBag bag) {
            if (fault != Fault.COPY_IS_GROWABLE && fault != Fault.REFUSED_COPY_LEAKS) {
                return bag.copy();
            }
            BrokenBag copy = bag.emptyCopy();
            copy.ensureCapacity(1);
            copy.copyFrom(bag);
            return copy;
        }

        @Override
        public long bytesFor(int capacity) {
            return LAYOUT.bytesFor(capacity) - (fault == Fault.MISQUOTES_BYTES ? 16 : 0);
        }

        @Override
        public void add(BrokenBag bag, int id) {
            bag.addAndHash(Samples.ofObject(id));
        }

        @Override
        public void remove(BrokenBag bag, int id) {
            bag.removeOne();
        }

        @Override
        public List<Walk<BrokenBag>> walks() {
            return List.of(BrokenBag::walk);
        }

        @Override
        public List<Walk<BrokenBag>> filters() {
            return List.of(
                    (bag, visitor) ->
                            bag.removeIf(
                                    item -> {
                                        visitor.accept(item);
                                        return false;
                                    }));
        }

        @Override
        public List<Sweep<BrokenBag>> sweeps() {
            return List.of(BrokenBag::removeIf);
        }

        @Override
        public void exercise(BrokenBag bag, BrokenBag spare) {
            bag.walk(Object::hashCode);
        }

        @Override
        public boolean holdsObjects() {
            return true;
        }
    }
}
