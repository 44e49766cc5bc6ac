package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ReusedBufferTest {
    private static final StructLayout POINT =
            MemoryLayout.structLayout(
                    ValueLayout.JAVA_INT.withName("x"), ValueLayout.JAVA_INT.withName("y"));
    private static final IntField X = IntField.of(POINT, "x");

    private final Budget budget = Budget.root("test");
    private final LinearAllocator frame = new LinearAllocator(budget, 1 << 16);
    private final PageAllocator pages = new PageAllocator(budget);

    @AfterEach
    void close() {
        frame.close();
        pages.reset();
        pages.close();
        assertEquals(0, budget.bytes());
    }

    private static StructList holding(int x, Allocator allocator) {
        StructList list = new StructList(POINT, allocator);
        list.set(list.append(), X, x);
        return list;
    }

    @Test
    void framesOfAnySizeWithinTheCapacityMakeNoGarbage() {
        for (Allocator allocator : List.of(frame, pages)) {
            Garbage.assertNone(
                    () -> {
                        StructList list = StructList.fixed(POINT, 100, allocator);
                        list.reusedBuffer();
                        return () -> {
                            for (int count = 100; count > 0; count--) {
                                list.clear();
                                list.append(count);
                                list.set(count - 1, X, count);
                                ByteBuffer upload = list.reusedBuffer();
                                assertTrue(upload.remaining() == 8 * count);
                                assertTrue(upload.getInt(8 * count - 8) == count);
                            }
                        };
                    });
        }
    }

    @Test
    void eachCallUndoesWhatTheLastUserDidToTheBuffer() {
        StructList list = holding(7, frame);
        ByteBuffer buffer = list.reusedBuffer();
        buffer.order(ByteOrder.BIG_ENDIAN).position(3).limit(4);
        assertSame(buffer, list.reusedBuffer());
        assertEquals(list.buffer(), buffer);
        assertEquals(7, buffer.getInt());
    }

    @Test
    void aBufferThrowsOnceTheStructsHaveMovedAndTheNextOneShowsThem() {
        for (Allocator allocator : List.of(frame, pages)) {
            List<Consumer<StructList>> moves =
                    List.of(
                            list -> list.append(100),
                            list -> list.setCapacity(1),
                            list -> list.swap(holding(1, allocator)),
                            list -> holding(1, allocator).swap(list),
                            StructList::release);
            for (Consumer<StructList> move : moves) {
                StructList list = holding(7, allocator);
                ByteBuffer old = list.reusedBuffer();
                move.accept(list);
                assertThrows(IllegalStateException.class, () -> old.getInt(0));
                assertEquals(list.buffer(), list.reusedBuffer());
                list.set(list.append(), X, 9);
                assertEquals(9, list.reusedBuffer().getInt(8 * list.size() - 8));
            }
        }
    }

    @Test
    void aResetAndACloseEndTheBuffer() {
        LinearAllocator brief = new LinearAllocator(budget, 1 << 12);
        StructList list = holding(7, brief);
        for (Runnable end : List.<Runnable>of(brief::reset, brief::close)) {
            list.append();
            ByteBuffer old = list.reusedBuffer();
            end.run();
            assertThrows(IllegalStateException.class, () -> old.putInt(0, 1));
            assertThrows(IllegalStateException.class, list::reusedBuffer);
            list.release();
            assertEquals(0, list.reusedBuffer().remaining());
        }
    }

    @Test
    void aListWhoseAddressIsOutGetsItsOwnBufferAfterASwap() {
        StructList list = holding(7, frame);
        list.address();
        ByteBuffer old = list.reusedBuffer();
        list.swap(holding(1, frame));
        assertNotSame(old, list.reusedBuffer());
        assertEquals(1, list.reusedBuffer().getInt(0));
    }

    @Test
    void aRefusedMoveChangesNothing() {
        StructList list = holding(7, frame);
        budget.setLimit(budget.bytes());
        assertThrows(BudgetExceededException.class, list::reusedBuffer);
        budget.setLimit(Long.MAX_VALUE);
        assertEquals(7, list.reusedBuffer().getInt(0));
    }

    @Test
    void aWriteThroughTheBufferIsRolledBack() {
        History history = new History(2, pages);
        StructList list = history.track(holding(7, frame));
        ByteBuffer buffer = list.reusedBuffer();
        history.save(0);
        buffer.putInt(0, 8);
        history.restore(0);
        assertEquals(7, list.reusedBuffer().getInt(0));
        history.release();
    }
}
