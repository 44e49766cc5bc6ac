package dev.coffer.ordered;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.hash.IntSet;
import dev.coffer.internal.Handles;
import dev.coffer.internal.storage.Wear;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.testing.Damage;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The handles of addressable heaps, which work alike for every type of priority. */
class HeapHandleTest {
    @Test
    void aRemovalCanLiftItsReplacement() {
        IntAddressableHeap heap = new IntAddressableHeap();
        // The last entry, 4, lies under 1, and replaces a child of 50.
        for (int priority : new int[] {0, 50, 1, 2, 3, 51, 52, 53, 54, 4}) {
            heap.add(priority, priority);
        }
        heap.remove(heap.findPayload(52));
        assertEquals(List.of(0L, 1L, 2L, 3L, 4L, 50L, 51L, 53L, 54L), drain(heap));
    }

    @Test
    void eachBadHandleIsRefusedWithItsCause() {
        IntAddressableHeap heap = filled(3);
        heap.setName("timers");
        long stale = heap.firstHandle();
        heap.remove(stale);
        assertRefused(heap, stale, NoSuchElementException.class, "stale");
        long reused = heap.add(0, 0);
        assertEquals(Handles.slot(stale), Handles.slot(reused));
        assertRefused(heap, stale, NoSuchElementException.class, "stale");
        assertRefused(heap, Handle.NONE, NoSuchElementException.class, "Handle.NONE");

        IntSet set = new IntSet();
        set.add(1);
        assertRefused(heap, set.firstCursor(), IllegalArgumentException.class, "cursor");
        assertRefused(heap, reused | 1L << 32, IllegalArgumentException.class, "cursor");

        IntAddressableHeap other = filled(9);
        assertRefused(heap, other.findPayload(8), IllegalArgumentException.class, "never gave");
        other.remove(other.findPayload(1));
        assertRefused(heap, other.add(1, 1), IllegalArgumentException.class, "never gave");
        assertRefused(heap, 1, IllegalArgumentException.class, "never gave");
        assertRefused(heap, Handles.of(-1, 1), IllegalArgumentException.class, "never gave");
        assertEquals(List.of(0L, 1L, 2L), drain(heap));
    }

    @Test
    void nothingRevivesAHandle() {
        List<Consumer<IntAddressableHeap>> resets =
                List.of(
                        IntAddressableHeap::clear,
                        IntAddressableHeap::release,
                        heap -> {
                            drain(heap);
                            heap.setCapacity(2);
                        });
        IntAddressableHeap heap = new IntAddressableHeap();
        List<Long> old = new ArrayList<>();
        for (int round = 0; round < 7; round++) {
            fill(heap, 5);
            old.forEach(
                    handle -> assertRefused(heap, handle, NoSuchElementException.class, "stale"));
            heap.forEach(old::add);
            resets.get(round % 3).accept(heap);
        }
    }

    @Test
    void shrinkingStopsAtTheHighestLiveSlot() {
        Budget budget = Budget.root("test");
        IntAddressableHeap heap = fill(new IntAddressableHeap(budget), 100);
        long survivor = heap.findPayload(60);
        heap.removeIf(handle -> handle != survivor);
        long bytes = budget.bytes();
        assertEquals(61, heap.leastCapacity());
        assertThrows(IllegalArgumentException.class, () -> heap.setCapacity(60));
        assertEquals(bytes, budget.bytes());
        heap.setCapacity(61);
        fill(heap, 60).validate();
        assertEquals(IntAddressableHeap.bytesFor(61), budget.bytes());
        assertEquals(60, heap.payload(survivor));
    }

    @Test
    void aSlotRetiresAfterItsLastGeneration() {
        IntAddressableHeap heap = fill(IntAddressableHeap.fixed(3), 2);
        long first = heap.findPayload(1);
        long last = wearOut(heap, first);
        long next = heap.add(5, 5);
        heap.validate();
        assertNotEquals(Handles.slot(last), Handles.slot(next));
        String message =
                assertThrows(ContainerFullException.class, () -> heap.add(6, 6)).getMessage();
        assertTrue(message.contains("retired"), message);

        IntAddressableHeap copy = new IntAddressableHeap();
        copy.copyFrom(heap);
        assertNotEquals(Handles.slot(last), Handles.slot(copy.add(6, 6)));

        heap.clear();
        fill(heap, 3).validate();
        for (long handle : new long[] {first, last, next}) {
            assertRefused(heap, handle, NoSuchElementException.class, "stale");
        }
    }

    @Test
    void anEmptyHeapOutlivesItsSlots() {
        List<Consumer<IntAddressableHeap>> pauses =
                List.of(heap -> {}, IntAddressableHeap::release);
        for (Consumer<IntAddressableHeap> pause : pauses) {
            IntAddressableHeap heap = IntAddressableHeap.fixed(1);
            List<Long> old = new ArrayList<>();
            for (int round = 0; round < 3; round++) {
                long handle = heap.add(0, 0);
                assertEquals(firstGeneration(), Handles.generation(handle));
                old.forEach(stale -> assertFalse(heap.isLive(stale)));
                old.addAll(List.of(handle, wearOut(heap, handle)));
                pause.accept(heap);
                heap.validate();
            }
        }
    }

    @Test
    void shrinkingDoesNotPassAWornSlotsAgeOn() {
        IntAddressableHeap heap = filled(2);
        wearOut(heap, heap.findPayload(1));
        heap.setCapacity(heap.leastCapacity());
        assertEquals(firstGeneration(), Handles.generation(heap.add(2, 2)));
    }

    @Test
    void equalPrioritiesLeaveInOneOrderAtAnyCapacity() {
        for (IntAddressableHeap heap :
                List.of(
                        new IntAddressableHeap(),
                        IntAddressableHeap.fixed(7),
                        IntAddressableHeap.fixed(999))) {
            LongStream.range(0, 7).forEach(payload -> heap.add(0, payload));
            assertEquals(List.of(0L, 6L, 5L, 4L, 3L, 2L, 1L), drain(heap));
        }
    }

    @Test
    void clearTouchesOnlyThePrioritiesInUse() {
        ObjectAddressableHeap<String> heap = ObjectAddressableHeap.fixed(1000);
        LongStream.range(0, 1000).forEach(payload -> heap.add("x", payload));
        heap.clear();
        Object[] keys = Damage.get(heap, "keys");
        keys[1] = "beyond the size";
        heap.add("y", 0);
        heap.clear();
        assertEquals("beyond the size", keys[1]);
    }

    @Test
    void aPriorityChangedInPlaceCanBeReported() {
        ObjectAddressableHeap<StringBuilder> heap = new ObjectAddressableHeap<>();
        StringBuilder moving = new StringBuilder("a");
        long handle = heap.add(moving, 0);
        heap.add(new StringBuilder("b"), 1);
        moving.setCharAt(0, 'c');
        assertThrows(IllegalStateException.class, heap::validate);
        heap.setPriority(handle, moving);
        assertEquals(1, heap.removeFirst());
    }

    @Test
    void changingAPriorityDuringAWalkThrows() {
        IntAddressableHeap heap = filled(3);
        heap.forEach(handle -> heap.setPayload(handle, 0));
        assertThrows(
                ConcurrentModificationException.class,
                () -> heap.forEach(handle -> heap.setPriority(handle, 9)));
    }

    /** Skips an entry's slot ahead to its last generation, and returns that handle, removed. */
    private static long wearOut(IntAddressableHeap heap, long handle) {
        Wear.toLastButOne(heap, handle, heap::remove);
        long last = heap.add(9, 9);
        assertEquals(Handles.of(Handles.slot(handle), Handles.LAST_GENERATION), last);
        assertEquals(9, heap.remove(last));
        return last;
    }

    private static void assertRefused(
            IntAddressableHeap heap,
            long handle,
            Class<? extends RuntimeException> type,
            String cause) {
        assertFalse(heap.isLive(handle));
        List<LongConsumer> uses =
                List.of(
                        heap::remove,
                        heap::priority,
                        heap::payload,
                        bad -> heap.setPriority(bad, 0),
                        bad -> heap.setPayload(bad, 0));
        for (LongConsumer use : uses) {
            String message = assertThrows(type, () -> use.accept(handle)).getMessage();
            assertTrue(message.contains(cause) && message.contains(heap.name()), message);
        }
    }

    private static IntAddressableHeap filled(int count) {
        return fill(new IntAddressableHeap(), count);
    }

    private static IntAddressableHeap fill(IntAddressableHeap heap, int count) {
        for (int id = 0; id < count; id++) {
            heap.add(id, id);
        }
        return heap;
    }

    private static List<Long> drain(IntAddressableHeap heap) {
        heap.validate();
        return LongStream.generate(heap::removeFirst).limit(heap.size()).boxed().toList();
    }

    private static int firstGeneration() {
        return Handles.generation(new IntAddressableHeap().add(0, 0));
    }
}
