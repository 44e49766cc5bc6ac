package dev.coffer.internal.storage;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.memory.MemorySource;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** What the author of a container whose arrays lie elsewhere can rely on. */
class ExternalStorageTest {
    private final List<String> calls = new ArrayList<>();
    private final Tally tally = new Tally();

    @Test
    void theStorageIsAskedToMoveTheBytesAndThenToFreeTheOld() {
        tally.setCapacity(10);
        assertEquals(List.of("resize Tally to 20", "free", "arrange 10"), calls);
        assertEquals(80, tally.storageBytes());
        calls.clear();
        tally.setCapacity(4);
        assertEquals(List.of("resize Tally to 8", "arrange 4", "free", "arrange 4"), calls);
    }

    @Test
    void theStorageSeesItsContainerAndHearsOfItsAllocator() {
        assertSame(tally, tally.counter.owner());
        assertSame(tally.array(0), tally.counter.array(0));
        tally.setAllocator(Budget.root("test"));
        assertEquals(List.of("use budget test"), calls);
    }

    @Test
    void aMoveVoidsCursorsEvenIfNoElementChanges() {
        int stamp = tally.stamp;
        tally.reserve(10);
        assertNotEquals(stamp, tally.stamp);
    }

    @Test
    void aSwapExchangesTheMemory() {
        Tally other = new Tally();
        tally.setCapacity(10);
        other.setCapacity(1);
        tally.swap(other);
        assertEquals(List.of(8L, 80L), List.of(tally.storageBytes(), other.storageBytes()));
    }

    @Test
    void anEvictedContainerRefusesEveryUseUntilItIsReleased() {
        tally.add(3);
        int stamp = tally.stamp;
        calls.clear();
        evict();
        assertEquals(List.of("forget"), calls);
        assertEquals(0, tally.storageBytes());
        assertFalse(tally.isBusy());
        assertLost(tally::size);
        assertLost(tally::checksum);
        assertLost(tally::clear);
        assertLost(() -> tally.checkStamp(stamp));
        assertLost(() -> new Tally().copyFrom(tally));

        tally.release();
        assertFalse(tally.counter.isEvicted());
        assertEquals(3, tally.highWaterMark());
        tally.add(1);
        assertEquals(1, tally.size());
    }

    @Test
    void anEvictionFromACallbackFailsTheOperationThatRanIt() {
        tally.lock();
        evict();
        assertTrue(tally.isBusy());
        assertLost(tally::release);
        assertLost(tally::unlock);
        assertFalse(tally.isBusy());
        tally.release();
        assertEquals(0, tally.size());
    }

    private void evict() {
        tally.counter.evictOwner("the frame ended");
    }

    private static void assertLost(Executable use) {
        assertRefused(IllegalStateException.class, "lost its memory, because the frame ended", use);
    }

    /** Counts bytes, and holds none. */
    private final class Counter extends ExternalStorage {
        private long bytes;

        Counter(Tally owner) {
            super(owner);
        }

        @Override
        protected MemorySource openScratch(List<Runnable> cleanUps) {
            throw new AssertionError("a tally is never loaded");
        }

        @Override
        protected void useAllocator(MemorySource allocator) {
            calls.add("use " + allocator);
        }

        @Override
        protected long bytes() {
            return bytes;
        }

        @Override
        protected void moveTo(int capacity) {
            calls.add("resize " + ownerName() + " to " + lengthAt(0, capacity));
            packFor(capacity);
            bytes = layout().blockBytesFor(capacity);
        }

        @Override
        protected void freeReplaced() {
            calls.add("free");
        }

        @Override
        protected void exchange(ExternalStorage other) {
            long mine = bytes;
            bytes = other.bytes();
            ((Counter) other).bytes = mine;
        }
    }

    /** Counts elements, and holds none. */
    private final class Tally extends AbstractContainer<Tally> {
        final Counter counter = new Counter(this);

        Tally() {
            super(ArrayAllocator.plain());
            keepOffHeap(counter, ArrayAllocator.plain());
            calls.clear();
        }

        void add(int count) {
            makeRoomFor(count);
            size += count;
        }

        @Override
        public Tally emptyCopy(ArrayAllocator allocator) {
            return new Tally();
        }

        @Override
        protected StorageLayout layout() {
            return StorageLayout.of(0, 100).plus(ArrayType.INT, capacity -> 2 * capacity);
        }

        @Override
        protected void arrange(int capacity) {
            calls.add("arrange " + capacity);
        }

        @Override
        protected void forgetArrangement() {
            calls.add("forget");
        }

        @Override
        protected Object array(int part) {
            return ArrayType.INT.empty();
        }

        @Override
        protected void setArray(int part, Object array) {}

        @Override
        protected void clearElements() {}

        @Override
        protected void copyElements(Tally source) {}

        @Override
        protected long addToChecksum(long checksum) {
            return checksum;
        }

        @Override
        protected void validateElements() {}
    }
}
