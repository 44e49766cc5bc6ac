<#import "/testing.ftl" as t>
package dev.coffer.sequence;

<@t.imports/>
import static org.junit.jupiter.api.Assertions.assertSame;
import org.junit.jupiter.api.Test;

class IdentitySearchTest {
    private final Item one = new Item(1);
    private final Item twin = new Item(1);
    private final Item absent = new Item(1);

<#list {"List": "new ObjectList<>()", "Deque": "wrapped()", "SegmentedList": "new ObjectSegmentedList<>(2, ArrayAllocator.plain())"} as kind, made>
    @Test
    void a${kind}TellsEqualObjectsApart() {
        Object${kind}<Item> items = ${made};
        Collections.addAll(items, one, twin, null, one, twin);

        assertEquals(1, items.indexOfIdentical(twin));
        assertEquals(3, items.lastIndexOfIdentical(one));
        assertEquals(2, items.indexOfIdentical(null));
        assertEquals(-1, items.lastIndexOfIdentical(absent));
        assertTrue(items.containsIdentical(one));
        assertFalse(items.containsIdentical(absent));
        assertFalse(items.removeIdentical(absent));
        assertTrue(items.removeIdentical(twin));
        assertEquals(4, items.size());
        assertSame(one, items.get(0));
        assertEquals(3, items.indexOfIdentical(twin));
        items.validate();
    }

    @Test
    void a${kind}SearchesByIdentityWithNoGarbage() {
        Object${kind}<Item> items = ${made};
        Collections.addAll(items, one, twin);
        Garbage.assertNone(() -> () -> {
            assertTrue(items.containsIdentical(twin) && items.lastIndexOfIdentical(absent) < 0);
            assertTrue(items.removeIdentical(twin));
            items.add(twin);
        });
    }

</#list>
    /** Returns an empty deque whose next elements wrap round its array. */
    private ObjectDeque<Item> wrapped() {
        ObjectDeque<Item> deque = ObjectDeque.withCapacity(6);
        deque.addFirst(absent);
        deque.addFirst(absent);
        deque.removeLast();
        deque.removeLast();
        return deque;
    }
}
