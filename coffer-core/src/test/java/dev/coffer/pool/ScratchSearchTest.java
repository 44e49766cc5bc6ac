package dev.coffer.pool;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.IntLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.ordered.FloatAddressableHeap;
import dev.coffer.ordered.IntAddressableHeap;
import dev.coffer.ordered.IntHeap;
import dev.coffer.ordered.ObjectHeap;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.IntDeque;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

/** The heaps and bit sets that a search borrows. */
@SuppressWarnings("try") // A scope is not named in its body.
class ScratchSearchTest {
    private static final int FRAMES = 150;

    @Test
    void aComparatorLastsForOneLoan() {
        Scratch scratch = new Scratch();
        for (int frame = 0; frame < FRAMES; frame++) {
            boolean reversed = frame % 3 == 0;
            IntHeap ints = reversed ? scratch.intHeap((a, b) -> b - a) : scratch.intHeap();
            ObjectHeap<String> words =
                    scratch.objectHeap(reversed ? Comparator.<String>reverseOrder() : null);
            ints.addAll(new int[] {2, 3, 1});
            words.addAll(new String[] {"b", "c", "a"});
            assertEquals(reversed ? "3c" : "1a", ints.getFirst() + words.getFirst());
            scratch.reset();
            assertNull(ints.comparator());
        }
    }

    @Test
    void handlesAreThoseOfANewHeapWhateverEarlierBorrowersDid() {
        Budget budget = Budget.root("frame");
        Scratch scratch = new Scratch(budget);
        for (int frame = 0; frame < 5 * FRAMES; frame++) {
            IntAddressableHeap lent = scratch.intAddressableHeap();
            IntAddressableHeap fresh = new IntAddressableHeap(budget);
            setApart(lent, frame);
            setApart(fresh, frame);
            for (int entry = 0; entry < 1 + frame % 7; entry++) {
                assertEquals(fresh.add(entry, 0), lent.add(entry, 0));
            }
            lent.removeFirst();
            scratch.reset();
        }
    }

    private static void setApart(IntAddressableHeap heap, int frame) {
        switch (frame % 5) {
            case 0 -> heap.seedHandles(frame);
            case 1 -> heap.setName("open");
            case 2 -> new History(2).track(heap);
            default -> {}
        }
    }

    @Test
    void bitsAndHandlesAreLoudAfterTheirScope() {
        Scratch scratch = new Scratch();
        Bits closed;
        FloatAddressableHeap open;
        long handle;
        try (Scratch.Scope scope = scratch.scope()) {
            closed = scratch.bits();
            closed.set(0, 5000);
            open = scratch.floatAddressableHeap();
            handle = open.add(1, 2);
        }
        assertRefused(IllegalStateException.class, "Scratch", () -> closed.get(3));
        assertRefused(IllegalStateException.class, "Scratch", () -> open.isLive(handle));
        assertRefused(IllegalStateException.class, "Scratch", () -> open.setPriority(handle, 0));
        Bits next = scratch.bits();
        assertTrue(next.capacity() >= 5000 && next.isEmpty());
        assertFalse(next.get(3));
    }

    @Test
    void warmSearchesMakeNoGarbage() {
        Garbage.assertNone(
                () -> {
                    Scratch scratch = new Scratch(Budget.root("frame"));
                    scratch.rehearse(3, () -> search(scratch));
                    return () -> {
                        for (int frame = 0; frame < FRAMES; frame++) {
                            for (int count = 0; count < 3; count++) {
                                try (Scratch.Scope scope = scratch.scope()) {
                                    search(scratch);
                                }
                            }
                            scratch.reset();
                        }
                    };
                });
    }

    private static void search(Scratch scratch) {
        FloatAddressableHeap open = scratch.floatAddressableHeap(Float::compare);
        IntLongMap handles = scratch.intLongMap();
        Bits closed = scratch.bits();
        IntDeque path = scratch.intDeque();
        for (int cell = 0; cell < 100; cell++) {
            handles.put(cell, open.add(cell, cell));
        }
        open.setPriority(handles.get(70), -1);
        while (!open.isEmpty()) {
            path.addFirst((int) open.removeFirst());
            closed.set(path.getFirst());
        }
        assertTrue(path.getLast() == 70 && closed.count() == 100);
    }
}
