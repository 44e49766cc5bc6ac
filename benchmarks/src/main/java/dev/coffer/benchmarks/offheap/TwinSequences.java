package dev.coffer.benchmarks.offheap;

import dev.coffer.memory.Container;
import dev.coffer.offheap.Allocator;
import dev.coffer.offheap.OffHeapIntDeque;
import dev.coffer.offheap.OffHeapIntList;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import org.jspecify.annotations.Nullable;

/**
 * A list and a deque, on the heap or off it. A JVM sees only one implementation, so these calls
 * inline.
 */
interface TwinSequences {
    static TwinSequences on(@Nullable Allocator allocator) {
        return allocator == null
                ? new Heap(new IntList(), new IntDeque())
                : new OffHeap(new OffHeapIntList(allocator), new OffHeapIntDeque(allocator));
    }

    Container<?> list();

    /** Adds the values below count to the list. */
    void append(int count);

    int get(int index);

    void enqueue(int[] values);

    /** Removes so many elements from the deque's front, and returns their sum. */
    int dequeue(int count);

    record OffHeap(OffHeapIntList list, OffHeapIntDeque deque) implements TwinSequences {
        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.get(index);
        }

        @Override
        public void enqueue(int[] values) {
            var target = deque;
            for (int value : values) {
                target.addLast(value);
            }
        }

        @Override
        public int dequeue(int count) {
            var source = deque;
            int sum = 0;
            for (int taken = 0; taken < count; taken++) {
                sum += source.removeFirst();
            }
            return sum;
        }
    }

    record Heap(IntList list, IntDeque deque) implements TwinSequences {
        @Override
        public void append(int count) {
            var target = list;
            for (int value = 0; value < count; value++) {
                target.add(value);
            }
        }

        @Override
        public int get(int index) {
            return list.get(index);
        }

        @Override
        public void enqueue(int[] values) {
            var target = deque;
            for (int value : values) {
                target.addLast(value);
            }
        }

        @Override
        public int dequeue(int count) {
            var source = deque;
            int sum = 0;
            for (int taken = 0; taken < count; taken++) {
                sum += source.removeFirst();
            }
            return sum;
        }
    }
}
