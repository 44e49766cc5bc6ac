package dev.coffer.internal.ordered;

import static dev.coffer.internal.ordered.HeapShape.parent;

import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.view.ScannedQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A {@link ValueHeap} as a {@code java.util.Queue}. */
@SuppressWarnings("exports") // Users see only a Queue.
public final class HeapView<E> extends ScannedQueue<E> {
    private final ValueHeap<?> heap;

    public HeapView(ValueHeap<?> heap) {
        this.heap = heap;
    }

    @Override
    public int size() {
        return heap.size();
    }

    @Override
    public boolean add(E value) {
        heap.addBoxed(Objects.requireNonNull(value));
        return true;
    }

    @Override
    public boolean offer(E value) {
        Objects.requireNonNull(value);
        return !heap.refusesOffer() && add(value);
    }

    /** Refuses a null, or more than fits, before it adds any. */
    @Override
    public boolean addAll(Collection<? extends E> values) {
        List<E> copy = List.copyOf(values);
        heap.prepareAddAll(copy.size());
        copy.forEach(heap::addBoxed);
        return !copy.isEmpty();
    }

    @Override
    public @Nullable E peek() {
        return isEmpty() ? null : get(0);
    }

    @Override
    public @Nullable E poll() {
        E first = peek();
        if (first != null) {
            heap.removePosition(0);
        }
        return first;
    }

    @Override
    public void clear() {
        heap.clear();
    }

    @Override
    public Iterator<E> iterator() {
        return new Walk();
    }

    @SuppressWarnings("unchecked") // Each heap makes views of its own boxed type.
    private E get(int position) {
        return (E) heap.getBoxed(position);
    }

    private final class Walk implements Iterator<E> {
        /**
         * The positions of the elements that a removal lifted into the part already walked. They
         * come last.
         */
        private final List<Integer> lifted = new ArrayList<>();

        /** The inverse of {@link #lifted}, by which later removals keep it up to date. */
        private final Map<Integer, Integer> turnByPosition = new HashMap<>();

        private int next;
        private int nextLifted;
        private boolean removable;
        private int seen = Guards.stampOf(heap);

        /** After a change this says yes, so that a loop goes on to {@link #next} and fails. */
        @Override
        public boolean hasNext() {
            return seen != Guards.stampOf(heap) || next < size() || nextLifted < lifted.size();
        }

        @Override
        public E next() {
            Guards.checkStamp(heap, seen);
            if (!hasNext()) {
                throw new NoSuchElementException(
                        "the iterator is at the end of the heap: ask hasNext() first");
            }
            removable = true;
            return next < size() ? get(next++) : get(lifted.get(nextLifted++));
        }

        @Override
        public void remove() {
            if (!removable) {
                throw new IllegalStateException("call next() first");
            }
            Guards.checkStamp(heap, seen);
            if (nextLifted > 0) {
                removeAndFollow(lifted.get(nextLifted - 1));
            } else {
                int current = next - 1;
                int destination = removeAndFollow(current);
                if (destination < current) {
                    turnByPosition.put(destination, lifted.size());
                    lifted.add(destination);
                } else {
                    next = current;
                }
            }
            removable = false;
            seen = Guards.stampOf(heap);
        }

        /** Removes an element, and retraces the moves that fill its hole. */
        private int removeAndFollow(int hole) {
            int destination = heap.removePosition(hole);
            turnByPosition.remove(hole);
            Integer carried = turnByPosition.remove(size());
            int position = hole;
            for (; position > destination; position = parent(position)) {
                place(turnByPosition.remove(parent(position)), position);
            }
            for (position = destination; position > hole; position = parent(position)) {
                Integer displaced = turnByPosition.remove(position);
                place(carried, position);
                carried = displaced;
            }
            place(carried, position);
            return destination;
        }

        private void place(@Nullable Integer turn, int position) {
            if (turn != null) {
                turnByPosition.put(position, turn);
                lifted.set(turn, position);
            }
        }
    }
}
