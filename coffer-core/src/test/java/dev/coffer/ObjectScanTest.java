package dev.coffer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.linked.ObjectLinkedList;
import dev.coffer.linked.ObjectNodePool;
import dev.coffer.ordered.ObjectHeap;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.sequence.ObjectList;
import dev.coffer.sequence.ObjectSegmentedList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Scans for an object match by {@code equals}, and take null on either side. */
class ObjectScanTest {
    @Test
    void sequencesFindWhatAnArrayListFinds() {
        List<Long> model = new ArrayList<>();
        ObjectList<Long> list = new ObjectList<>();
        ObjectDeque<Long> deque = new ObjectDeque<>();
        ObjectSegmentedList<Long> segmented = new ObjectSegmentedList<>();
        ObjectLinkedList<Long> linked = new ObjectLinkedList<>(new ObjectNodePool<>());
        List<Long> nodes = new ArrayList<>();
        for (Long value : Arrays.asList(1000L, null, 2000L)) {
            model.add(value);
            list.add(value);
            deque.addLast(value);
            segmented.add(value);
            nodes.add(linked.addLast(value));
            for (Long sought : Arrays.asList(1000L, null, 2000L, 3000L)) {
                int index = model.indexOf(sought);
                assertEquals(index, list.indexOf(sought));
                assertEquals(index, deque.indexOf(sought));
                assertEquals(index, segmented.indexOf(sought));
                assertEquals(index < 0 ? Handle.NONE : nodes.get(index), linked.find(sought));
            }
        }
    }

    @Test
    void aHeapFindsAnEqualObjectAndNoNull() {
        ObjectHeap<Long> heap = new ObjectHeap<>();
        heap.add(1000L);
        assertTrue(heap.contains(1000L));
        assertFalse(heap.contains(2000L));
        assertFalse(heap.contains(null));
    }
}
