package dev.coffer.linked;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Handle;
import dev.coffer.memory.Budget;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class LinkedWalkTest {
    private final IntNodePool pool = new IntNodePool();
    private final IntLinkedList doubly = new IntLinkedList(pool);
    private final IntSinglyLinkedList singly = new IntSinglyLinkedList(pool);
    private final IntForest forest = pool.forest();

    @Test
    void aListIsReadFromItsFront() {
        assertTrue(singly.isEmpty());
        for (int value : new int[] {7, 8}) {
            doubly.addLast(value);
            singly.addLast(value);
        }
        assertFalse(singly.isEmpty());
        assertEquals(7, doubly.getFirst());
        assertEquals(7, singly.getFirst());
        assertEquals(Handle.NONE, singly.find(9));
        List<Integer> seen = new ArrayList<>();
        singly.forEach(seen::add);
        assertEquals(List.of(7, 8), seen);
    }

    @Test
    void removeIfSaysWhenItRemovedNothing() {
        doubly.addLast(1);
        singly.addLast(1);
        assertFalse(doubly.removeIf(value -> value == 2));
        assertFalse(singly.removeIf(value -> value == 2));
    }

    @Test
    void movingAllOfAnEmptyListChangesNothing() {
        IntLinkedList target = new IntLinkedList(pool);
        doubly.moveAll(target, target.addLast(1));
        assertEquals("[1]", target.toString());
    }

    @Test
    void aTreeIsReadFromItsFirstChild() {
        long root = forest.addRoot(1);
        forest.addLastChild(root, 2);
        long child = forest.addFirstChild(root, 3);
        assertEquals(child, forest.firstChild(root));
        assertEquals(Handle.NONE, forest.firstChild(child));
        assertEquals(3, forest.set(child, 4));
        assertEquals("1(4, 2)", forest.toString(root));
        assertTrue(forest.isInSubtree(child, child));
    }

    @Test
    void aCallbackMayNotChangeItsList() {
        doubly.addLast(1);
        singly.addLast(1);
        assertNoticed(() -> singly.forEach(singly::addLast));
        assertNoticed(() -> singly.removeIf(value -> singly.addLast(value) == Handle.NONE));
        assertNoticed(() -> doubly.removeIf(value -> doubly.addLast(value) == Handle.NONE));
    }

    @Test
    void aWalkOfThePoolNoticesAnyChangeOfLinks() {
        doubly.addLast(1);
        long child = forest.addLastChild(forest.addRoot(1), 2);
        assertNoticed(() -> pool.forEach(node -> doubly.reverse()));
        assertNoticed(() -> pool.forEach(node -> forest.detach(child)));
    }

    @Test
    void aWalkOfATreeNoticesAnAdditionAndAMoveTogether() {
        long root = forest.addRoot(1);
        assertNoticed(
                () -> forest.forEachInPreorder(root, node -> forest.detach(forest.addRoot(2))));
    }

    @Test
    void aBudgetsHandlerMayNotChangeThePoolThatIsGrowing() {
        Budget budget = Budget.root("test");
        IntLinkedList list = new IntLinkedList(new IntNodePool(budget));
        long node = list.addLast(1);
        list.addLast(2);
        list.addLast(3);
        list.removeLast();
        budget.setLimit(0);
        List<Runnable> changes =
                List.of(
                        () -> list.set(node, 9),
                        () -> list.addLast(9),
                        list::removeFirst,
                        list::reverse);
        for (Runnable change : changes) {
            budget.onExhausted((full, missing) -> change.run());
            assertRefused(
                    ConcurrentModificationException.class,
                    "from a callback",
                    () -> list.pool().setCapacity(100));
            assertEquals("[1, 2]", list.toString());
        }
    }

    private static void assertNoticed(Executable walk) {
        assertRefused(ConcurrentModificationException.class, "during a walk", walk);
    }
}
