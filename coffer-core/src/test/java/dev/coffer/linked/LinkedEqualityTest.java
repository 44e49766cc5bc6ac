package dev.coffer.linked;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinkedEqualityTest {
    @Test
    void listsAreEqualByTheirValuesInOrder() {
        IntLinkedList list = listOf(new IntNodePool(), 4, 5, 6);
        assertEquals(list, listOf(list.pool(), 4, 5, 6));
        assertEquals(List.of(4, 5, 6).hashCode(), list.hashCode());
        assertNotEquals(list, listOf(list.pool(), 4, 5, 7));
        assertNotEquals(list, listOf(list.pool(), 4, 5, 6, 7));
        assertNotEquals(list, null);
    }

    @Test
    void poolsDifferByAnyValueHandleOrLink() {
        assertNotEquals(poolOf(pool -> listOf(pool, 1)), null);
        assertDiffer(pool -> listOf(pool, 1), pool -> listOf(pool, 1, 2));
        assertDiffer(pool -> listOf(pool, 1, 2), pool -> listOf(pool, 1, 3));
        assertDiffer(pool -> listOf(pool, 1, 1), pool -> listOf(pool, 1, 1).reverse());
        assertDiffer(
                pool -> pool.forest().addRoot(1),
                pool -> {
                    pool.forest().remove(pool.forest().addRoot(1));
                    pool.forest().addRoot(1);
                });
    }

    @Test
    void poolsDifferByTheKindOfAList() {
        assertDiffer(IntLinkedList::new, IntLinkedList::circular);
        assertDiffer(IntLinkedList::new, IntSinglyLinkedList::new);
    }

    @Test
    void poolsDifferByANodesParent() {
        assertDiffer(
                pool -> pool.forest().addLastChild(pool.forest().addRoot(1), 2),
                pool -> List.of(1, 2).forEach(pool.forest()::addRoot));
    }

    @Test
    void changesThatCancelOutLeaveAPoolEqual() {
        IntLinkedList list = listOf(new IntNodePool(), 1, 2);
        list.rotate();
        list.rotate();
        IntNodePool untouched = poolOf(pool -> listOf(pool, 1, 2));
        assertEquals(untouched, list.pool());
        assertEquals(untouched.hashCode(), list.pool().hashCode());
        assertEquals(untouched.checksum(), list.pool().checksum());
    }

    @Test
    void aFullPoolPrintsAndHashesItsValuesAlone() {
        IntNodePool pool = IntNodePool.fixed(5);
        IntLinkedList list = listOf(pool, 1, 20, 300);
        pool.forest().addRoot(4000);
        list.remove(list.find(20));
        assertEquals("[1, 300, 4000]", pool.toString());
        assertEquals(4301, pool.hashCode());
    }

    private static void assertDiffer(Consumer<IntNodePool> one, Consumer<IntNodePool> other) {
        assertEquals(poolOf(one), poolOf(one));
        assertNotEquals(poolOf(one), poolOf(other));
        assertNotEquals(poolOf(other), poolOf(one));
        assertNotEquals(poolOf(one).checksum(), poolOf(other).checksum());
    }

    private static IntNodePool poolOf(Consumer<IntNodePool> filling) {
        IntNodePool pool = new IntNodePool();
        filling.accept(pool);
        return pool;
    }

    private static IntLinkedList listOf(IntNodePool pool, int... values) {
        IntLinkedList list = new IntLinkedList(pool);
        IntStream.of(values).forEach(list::addLast);
        return list;
    }
}
