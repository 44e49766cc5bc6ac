package dev.coffer;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.LongList;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import org.junit.jupiter.api.Test;

class CompositeTest {
    private static final class Pair extends Composite<Pair> {
        final IntList left;
        final IntList right;

        Pair(ArrayAllocator allocator, int leftSize, int rightSize) {
            left = part(new IntList(allocator));
            right = part(new IntList(allocator));
            left.resize(leftSize, 1);
            right.resize(rightSize, 2);
        }

        void declareAnother() {
            part(new LongList());
        }
    }

    private final Budget budget = Budget.root("test");

    @Test
    void everyPartIsCopiedCountedAndReleased() {
        Pair source = new Pair(ArrayAllocator.plain(), 3, 5);
        Pair copy = new Pair(budget, 9, 0);
        copy.copyFrom(source);
        assertEquals(source.left, copy.left);
        assertEquals(source.right, copy.right);
        assertEquals(source.checksum(), copy.checksum());
        copy.right.set(4, 7);
        assertNotEquals(source.checksum(), copy.checksum());
        assertEquals(copy.left.storageBytes() + copy.right.storageBytes(), copy.storageBytes());
        copy.release();
        assertEquals(0, budget.bytes());
    }

    @Test
    void aRefusalOfTheLastPartChangesNone() {
        Pair copy = new Pair(budget, 2, 2);
        long before = copy.checksum();
        budget.setLimit(2000);
        Pair source = new Pair(ArrayAllocator.plain(), 3, 5000);
        assertThrows(BudgetExceededException.class, () -> copy.copyFrom(source));
        assertEquals(before, copy.checksum());
    }

    @Test
    void aHandlerThatTradesOnePartForAnotherCannotHangACopy() {
        Pair copy = new Pair(budget, 0, 0);
        budget.setLimit(6000);
        budget.onExhausted(
                (full, missing) -> (copy.left.isBusy() ? copy.right : copy.left).release());
        Pair source = new Pair(ArrayAllocator.plain(), 1000, 1000);
        assertRefused(IllegalStateException.class, "all at once", () -> copy.copyFrom(source));
    }

    @Test
    void otherPartsAreRefused() {
        Pair longer = new Pair(budget, 1, 1);
        longer.declareAnother();
        Pair copy = new Pair(budget, 0, 0);
        assertRefused(IllegalArgumentException.class, "same parts", () -> copy.copyFrom(longer));
        assertRefused(IllegalArgumentException.class, "same parts", () -> longer.copyFrom(copy));
    }

    @Test
    void itRollsBackWithNoGarbage() {
        History history = new History(2);
        Pair pair = history.track(new Pair(budget, 3, 5), () -> new Pair(budget, 0, 0));
        history.reserve();
        long before = pair.checksum();
        Garbage.assertNone(
                () ->
                        () -> {
                            history.save(0);
                            pair.left.removeLast();
                            history.restore(0);
                        });
        assertEquals(before, pair.checksum());
    }
}
