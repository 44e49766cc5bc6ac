package dev.coffer.offheap;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.StructLayout;
import java.nio.ByteBuffer;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

/** A view of a list shows that list's elements, or throws. */
class StaleViewTest {
    private static final StructLayout CELL = MemoryLayout.structLayout(JAVA_INT.withName("value"));
    private static final IntField VALUE = IntField.of(CELL, "value");

    private final Budget budget = Budget.root("test");

    private enum Ending {
        GROWTH,
        SHRINK,
        RELEASE,
        SWAP,
        SWAP_BY_THE_OTHER,
        RESET
    }

    private record Lists<C extends Container<C>>(
            Function<Allocator, C> maker, ObjIntConsumer<C> add, Function<C, ByteBuffer> view) {
        C filled(Allocator allocator, int value) {
            C list = maker.apply(allocator);
            for (int count = 0; count < 5; count++) {
                add.accept(list, value);
            }
            return list;
        }

        void assertViewEnds(Allocator allocator, Ending ending) {
            C list = filled(allocator, 1);
            C other = filled(allocator, 2);
            ByteBuffer stale = view.apply(list);
            stale.putInt(0, 7);
            long contents = list.checksum();
            switch (ending) {
                case GROWTH -> list.ensureCapacity(100);
                case SHRINK -> list.setCapacity(5);
                case RELEASE -> list.release();
                case SWAP -> list.swap(other);
                case SWAP_BY_THE_OTHER -> other.swap(list);
                case RESET -> allocator.reset();
            }
            assertThrows(IllegalStateException.class, () -> stale.putInt(0, -1), ending.name());
            if (ending != Ending.RELEASE && ending != Ending.RESET) {
                C heir = ending == Ending.GROWTH || ending == Ending.SHRINK ? list : other;
                assertEquals(contents, heir.checksum());
                assertEquals(7, view.apply(heir).getInt(0));
            }
            list.release();
            other.release();
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = Mode.EXCLUDE,
            names = {"OFFSET", "COMPACTING"})
    void aViewThrowsOnceItsListHasLeftTheBlock(Kind kind) {
        var ints = new Lists<>(OffHeapIntList::new, OffHeapIntList::add, OffHeapIntList::buffer);
        var structs =
                new Lists<StructList>(
                        allocator -> new StructList(CELL, allocator),
                        (list, value) -> list.set(list.append(), VALUE, value),
                        StructList::buffer);
        try (Kind.Stack stack = kind.open()) {
            for (Ending ending : Ending.values()) {
                ints.assertViewEnds(stack.top(), ending);
                structs.assertViewEnds(stack.top(), ending);
            }
        }
    }

    @Test
    void aRewindANewFrameAndAResetBeneathEndViewsToo() {
        try (var level = new LinearAllocator(budget, 1 << 16);
                var frames = new FrameAllocator(level, 1024)) {
            long mark = level.mark();
            MemorySegment rewound = listOf(level).segment();
            level.rewind(mark);
            assertFalse(rewound.scope().isAlive());

            MemorySegment older = listOf(frames).segment();
            frames.nextFrame();
            MemorySegment newer = listOf(frames).segment();
            assertEquals(3, older.get(JAVA_INT, 0));
            frames.nextFrame();
            assertFalse(older.scope().isAlive());
            level.reset();
            assertFalse(newer.scope().isAlive());
        }
        assertEquals(0, budget.bytes());
    }

    @Test
    void viewsAreChargedOnceAndLeaveNothingBehind() {
        try (var heap = new GeneralAllocator(budget, 4096)) {
            long idle = budget.bytes();
            for (int round = 0; round < 300; round++) {
                OffHeapIntList list = listOf(heap);
                MemorySegment first = list.segment();
                list.set(0, round);
                assertEquals(first, list.segment());
                assertEquals(round, first.get(JAVA_INT, 0));
                assertEquals(idle + list.storageBytes(), budget.bytes());
                list.release();
            }
            assertEquals(idle, budget.bytes());
        }
    }

    @Test
    void aViewThatTheBudgetRefusesChangesNothingAndPagesNeedNoRoom() {
        try (var heap = new GeneralAllocator(budget, 4096);
                var pages = new PageAllocator(budget)) {
            OffHeapIntList list = listOf(heap);
            OffHeapIntList paged = listOf(pages);
            budget.setLimit(budget.bytes());
            assertThrows(BudgetExceededException.class, list::buffer);
            assertEquals(List.of(3, 1, 2), list.asList());
            assertEquals(3, paged.buffer().getInt());

            budget.onExhausted(
                    (asked, missing) -> {
                        list.release();
                        paged.release();
                    });
            assertEquals(0, list.buffer().capacity());
        }
        assertEquals(0, budget.bytes());
    }

    @Test
    void anAddressStaysGoodThroughViewsAndSwaps() {
        try (var heap = new GeneralAllocator(budget, 4096)) {
            OffHeapIntList list = listOf(heap);
            OffHeapIntList other = listOf(heap);
            long address = list.address();
            assertEquals(address, list.segment().address());
            long moved = other.segment().address();
            assertEquals(moved, other.address());
            list.swap(other);
            assertEquals(List.of(moved, address), List.of(list.address(), other.address()));
            assertTrue(list.segment().scope().isAlive());
            heap.reset();
        }
        assertEquals(0, budget.bytes());
    }

    @Test
    void aSortsComparatorCannotMoveTheElements() {
        try (var frame = new LinearAllocator(budget, 4096)) {
            OffHeapIntList list = listOf(frame);
            assertThrows(
                    ConcurrentModificationException.class,
                    () -> list.sort((left, right) -> list.buffer().getInt()));
        }
    }

    private static OffHeapIntList listOf(Allocator allocator) {
        OffHeapIntList list = new OffHeapIntList(allocator);
        list.addAll(new int[] {3, 1, 2});
        return list;
    }
}
